import { expect, test } from 'vitest';
import { Sandbox } from '../../../src/controller/services/sandbox/sandbox.ts';
import { subjectsOf } from '../../../src/model/tests/subjects.ts';

const { files, tests } = new Sandbox().sources;
const subjectsFor = (file) =>
  subjectsOf(files, { file, source: files[file], from: 1, to: Infinity }).map(({ file }) => file);

test('a test that plays a game is about its namesake, and then about the game', () => {
  expect(subjectsFor('test/model/rules.test.ts').slice(0, 2)).toEqual([
    'src/model/rules.ts',
    'src/model/game.ts',
  ]);
  expect(subjectsFor('test/release/3b064dd/won.test.ts')[0]).toBe('src/model/game.ts');
});

test.each(tests)('%s has a subject that is no tool for drawing marbles', (file) => {
  expect(subjectsFor(file)[0]).toMatch(/^src\/(?!model\/marbles\/letters)/);
});
