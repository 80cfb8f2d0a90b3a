import { expect, test } from 'vitest';
import { withMarbles, withoutDragged } from '../../../../src/model/course/playground/code.ts';
import { marbles } from '../../../support/marbles.ts';

test(
  'code that a drag wrote is not run anew, unless it is typed again later',
  marbles(({ hot, expectObservable }) => {
    const dragged$ = hot('--b----');
    const code$ = hot('   a--b-cb');
    const toRun = '       a----cb';
    expectObservable(withoutDragged(code$, dragged$)).toBe(toRun);
  }),
);

test('of two inputs with the same marbles, the dragged one is rewritten', () => {
  const code = "const a$ = hot('-x');\nconst b$ = hot('  -x');";
  const lines = ['a$', 'b$'].map((name) => ({ key: name, name, text: '-x' }));
  expect(withMarbles(code, lines, { b$: '---x' })).toBe(
    "const a$ = hot('-x');\nconst b$ = hot('  ---x');",
  );
});
