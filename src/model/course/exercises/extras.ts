// The folders of exercises/ that need only the model. The task, the starter and the tests are there.
import type { Exercise } from '../exercise.ts';

type Help = Pick<Exercise, 'title' | 'terms' | 'hints'>;

function fromCheckout(name: string, exported: string, help: Help): Exercise {
  return {
    name,
    ...help,
    text: [
      `The workshop shows the files of \`src/model\`. In a checkout, this is \`npm run exercise ${name}\`.`,
    ],
    seam: { file: `exercises/${name}/${name}.ts`, name: exported, args: '' },
    tests: { file: `exercises/${name}/acceptance.test.ts`, names: /^/ },
    solution: `test/guide/solutions/${name}/${name}.ts`,
  };
}

const TURNS = { turn$: 'Emits `{ move, effect, status }` once a move has changed everything.' };

export const EXTRAS: readonly Exercise[] = [
  fromCheckout('wasted-clicks', 'wastedClicksOf', {
    title: 'Wasted clicks',
    terms: TURNS,
    hints: [
      'Keep only the turns whose `effect.kind` is `wasted`.',
      'Count them with `scan`. It emits nothing before the first, so add `startWith`.',
    ],
  }),
  fromCheckout('cells-left', 'cellsLeftOf', {
    title: 'Cells left',
    terms: TURNS,
    hints: [
      'Combine every cell’s `clicked$`, and read the contents at each emission, not beforehand.',
      'A flood emits once for each cell. `sample(game.turn$)` keeps the last.',
      'End with `startWith` and `distinctUntilChanged`.',
    ],
  }),
  fromCheckout('idle-pause', 'idlePausesOf', {
    title: 'Pause when idle',
    terms: { ...TURNS, 'timer(ms)': 'Emits once, after that long.' },
    hints: [
      'Each turn cancels the wait before it, which is what `switchMap` does.',
      'Switch to a `timer` if the turn’s `status` is `playing`, and to `EMPTY` if not.',
    ],
  }),
  fromCheckout('mines-from-cells', 'minesLeftOf', {
    title: 'Mines left, from the cells',
    terms: { 'inRows(list, 16)': 'Cuts a list into lists of 16. It is in `./grid.ts`.' },
    hints: [
      'Map each `mark$` to 1 for a flag, and to 0 for anything else.',
      'Write a function that sums up to 16 streams. Given more, it sums the sums of their rows.',
    ],
  }),
  fromCheckout('auto-flag', 'flagsOf', {
    title: 'Flag the certain mines',
    terms: { ...TURNS, 'neighboursOf(game.field, index)': 'The indexes of the cells around one.' },
    hints: [
      'After each turn of a game that is `playing`, look for a proven mine that has no flag.',
      'A second `mark` takes a flag off again, and each of your moves causes a turn of its own.',
      'Emit just one flag for a turn. That flag’s turn then finds the next.',
    ],
  }),
];
