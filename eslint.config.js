import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const layer = (name, message) => ({ regex: `(^|/)${name}/`, message });
const library = (name, message) => ({ regex: `^${name}(/|$)`, message });

const noNode = { regex: '^node:', message: 'Only the server runs on Node.' };
const noServer = layer('server', 'The page reaches the server over HTTP alone.');
const noView = layer('view', 'Only a controller knows the views.');
const noController = layer('controller', 'Nothing but main.ts knows the controllers.');
const noTone = library('tone', 'Tone.js belongs to view/sound/synth.ts alone.');
const noForage = library('localforage', 'localforage belongs to controller/storage/port.ts alone.');
const modelTypesOnly = {
  regex: '(^|/)model/(game|board|cell|session|records/replay)\\.ts$',
  allowTypeImports: true,
  message: 'A view reads the model that it is given; it builds none.',
};
const noRooms = {
  regex: '^(\\./|\\.\\./(model|view|controller)/)[^/]+/',
  message: 'The core imports no capability: main.ts plugs them in.',
};

const model = [noView, noController, noServer, noNode, noTone, noForage];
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
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },

  forbid(['src/model/**', 'src/index.ts'], model),
  forbid(['src/model/*.ts'], [...model, noRooms]),
  forbid(['src/view/**'], [...view, noTone]),
  forbid(['src/view/*.ts'], [...view, noTone, noRooms]),
  forbid(['src/view/sound/synth.ts'], view),
  forbid(['src/controller/**'], [...controller, noForage]),
  forbid(['src/controller/*.ts'], [...controller, noForage, noRooms]),
  forbid(['src/controller/storage/port.ts'], controller),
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
);
