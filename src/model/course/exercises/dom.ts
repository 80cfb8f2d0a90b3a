// What the exercises share that run live beside the editor, on the sandbox's small DOM.
import type { Exercise } from '../exercise.ts';

type Words = Pick<Exercise, 'title' | 'text' | 'terms' | 'starter' | 'hints' | 'play'>;

/** The student's module takes the place of the solution's whole file. */
export function onDom(name: string, exported: string, words: Words, columns = 6): Exercise {
  return {
    name,
    ...words,
    dom: { columns },
    seam: { file: `src/view/course/answers/${name}.ts`, name: exported, args: '' },
    tests: {
      file: `test/view/course/${name === 'whole-game' ? name : 'pieces'}.test.ts`,
      names: new RegExp(name === 'whole-game' ? '' : `^${exported} `),
    },
  };
}

export const ALL = {
  'all.add(subscription)':
    'Make `const all = new Subscription()`, and add others to it. `all.unsubscribe()` ends them all. `add` returns nothing, so return `all` itself.',
};
