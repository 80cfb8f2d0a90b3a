import js from '@eslint/js';
import rxjs from 'eslint-plugin-rxjs-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';
import { architecture } from './scripts/lint-rules.js';

const layer = (name, message) => ({ regex: `(^|/)${name}/`, message });
const library = (name, message) => ({ regex: `^${name}(/|$)`, message });

const noNode = { regex: '^node:', message: 'Only the server runs on Node.' };
const noServer = layer('server', 'The page reaches the server over HTTP alone.');
const noView = layer('view', 'Only a controller knows the views.');
const noController = layer('controller', 'Nothing but main.ts knows the controllers.');
const noTone = library('tone', 'Tone.js belongs to view/sound/synth.ts alone.');
const noForage = library('localforage', 'localforage belongs to async-store.ts alone.');
const modelTypesOnly = {
  regex: '(^|/)model/(game|board|cell|session|records/replay)\\.ts$',
  allowTypeImports: true,
  message: 'A view reads the model that it is given; it builds none.',
};

const view = [noController, noServer, noNode, noForage, modelTypesOnly];
const controller = [noServer, noNode, noTone];

const forbid = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['dist', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // A rule that is wrong somewhere is changed here, for all to see.
    linterOptions: { noInlineConfig: true },
    plugins: { rxjs, architecture },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'rxjs/no-async-subscribe': 'error',
      'rxjs/no-nested-subscribe': 'error',
      'rxjs/no-exposed-subjects': 'error',
      'architecture/no-import-between-features': 'error',
      'architecture/no-module-state': 'error',
    },
  },

  forbid(
    ['src/model/**', 'src/index.ts'],
    [noView, noController, noServer, noNode, noTone, noForage],
  ),
  forbid(['src/view/**'], [...view, noTone]),
  forbid(['src/view/sound/synth.ts'], view),
  forbid(['src/controller/**'], [...controller, noForage]),
  forbid(['src/controller/services/storage/async-store.ts'], controller),
  forbid(['src/server/**'], [noView, noController, noTone, noForage]),
  {
    files: ['src/model/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is an input.' },
        { object: 'Date', property: 'now', message: 'The clock is an input.' },
      ],
    },
  },
  {
    files: ['src/view/**'],
    rules: {
      'no-restricted-globals': ['error', 'fetch', 'localStorage', 'sessionStorage', 'indexedDB'],
    },
  },
  // A stub does not use its parameters yet.
  { files: ['exercises/**'], rules: { '@typescript-eslint/no-unused-vars': 'off' } },
  // This cache of a pure function's results changes no answer, and the solver's speed needs it.
  { files: ['src/model/solver/neighbours.ts'], rules: { 'architecture/no-module-state': 'off' } },
  // Tagged code has no mount function to be handed its state by.
  { files: ['src/model/trace/tags.ts'], rules: { 'architecture/no-module-state': 'off' } },
  { files: ['src/controller/**', 'src/main.ts'], rules: { 'architecture/no-dom': 'error' } },
  {
    files: ['src/controller/**'],
    ignores: ['src/controller/services/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'session', property: 'game', message: 'Follow session.game$ instead.' },
      ],
    },
  },
  {
    // A model may subscribe to its own subjects, which go when it does. These two outlive a game.
    files: ['src/view/**', 'src/controller/**', 'src/main.ts'],
    rules: { 'rxjs/no-ignored-subscription': 'error' },
  },
);
