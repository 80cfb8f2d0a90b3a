// Several streams in, one stream out.
import type { Exercise } from '../exercise.ts';

const OUTCOME = 'src/model/outcome.ts';
const OUTCOME_TESTS = 'test/model/outcome.test.ts';

const CELL = `interface Cell {
  /** A mine, or how many mines touch the cell. */
  content: 'mine' | number;
  /** Emits at once whether the cell is open, and again when it opens. */
  clicked$: Observable<boolean>;
}`;

const IN_TREE =
  'The game’s own `combineLatest(streams).pipe(map(decide), distinctUntilChanged())`, made fast for large boards. You may use it, and will write it in “The tree”.';

export const face: Exercise = {
  name: 'face',
  title: 'A cell’s face',
  text: [
    'What a cell looks like, its face, follows from three streams: whether it is open, how it is marked, and how the game ended. Each emits its current value as soon as it is subscribed to, and again at each change. The plain function `faceOf` already knows which face goes with which values.',
    'Write `facesOf`. It emits the face at once, and again whenever one of the three streams emits. Mind that `cell.content` is 0 until the mines are laid, which happens later, at the first click.',
  ],
  terms: {
    'combineLatest([a$, b$])':
      'A stream of arrays, `[a, b]`, with the latest value of each stream. It emits once all have emitted, and then whenever any one does. It is a function and not an operator, so write `combineLatest([…]).pipe(…)`.',
  },
  starter: `import { combineLatest, map, NEVER, type Observable } from 'rxjs';
import type { Content, Face, Mark, Outcome } from './cell.ts';

interface Cell {
  content: Content;
  clicked$: Observable<boolean>;
  mark$: Observable<Mark>;
  outcome$: Observable<Outcome | null>;
}

type FaceOf = (content: Content, clicked: boolean, mark: Mark, outcome: Outcome | null) => Face;

export function facesOf(cell: Cell, faceOf: FaceOf): Observable<Face> {
  return NEVER;
}
`,
  hints: [
    'Combine the three streams, and then `map` each array to a face.',
    'Begin with `combineLatest([cell.clicked$, cell.mark$, cell.outcome$])`.',
    'Read `cell.content` inside the function: `map(([clicked, mark, outcome]) => faceOf(cell.content, …))`.',
  ],
  play: 'Every cell is painted by your stream. Lose a game, to see the mines.',
  seam: {
    file: 'src/model/cell.ts',
    name: 'facesOf',
    args: 'this, faceOf',
    in: 'face$',
    self: 'cell.',
  },
  tests: { file: 'test/model/cell.test.ts', names: /^the face/ },
};

export const win: Exercise = {
  name: 'win',
  title: 'The win',
  text: [
    'No code checks for a win after each move. One stream says, once and for all, what a win is: every safe cell is open. The mines and the flags play no part.',
    'Write `winOf`. The mines are laid by the time that it is called. It emits at once whether the game is won, and after that only when the answer changes.',
  ],
  terms: {
    'combineLatest(streams)':
      'Takes an array of any length, and emits an array of their latest values.',
    'combineInTree(streams, decide)': IN_TREE,
  },
  starter: `import { combineLatest, distinctUntilChanged, map, NEVER, type Observable } from 'rxjs';
import { combineInTree } from './outcome.ts';

${CELL}

export function winOf(cells: readonly Cell[]): Observable<boolean> {
  return NEVER;
}
`,
  hints: [
    '`cells` is a plain array. Use its own `filter` and `map` to get the `clicked$` of each safe cell.',
    '`combineLatest(clicks)` emits an array of booleans. The game is won if `every` one is true.',
    '`combineLatest(clicks).pipe(map((values) => values.every(Boolean)), …)` repeats its false. One more operator stops that.',
  ],
  play: 'Your stream decides when the game is won. Try `some` for `every`, and win in one click.',
  seam: { file: OUTCOME, name: 'winOf', args: 'cells' },
  tests: { file: OUTCOME_TESTS, names: /^a win/ },
};

export const loss: Exercise = {
  name: 'loss',
  title: 'The loss',
  text: [
    'The game is lost when any mine is open. Write `lossOf`, which emits at once whether it is, and after that only when the answer changes.',
    'There is a trap. A custom board may have no mines at all, and the game must still hear that it is not lost.',
  ],
  terms: {
    'combineLatest([])': 'With no streams to combine, it never emits.',
    'of(value)': 'A stream that emits this one value, and completes.',
    'combineInTree(streams, decide)': IN_TREE,
  },
  starter: `import { combineLatest, distinctUntilChanged, map, NEVER, of, type Observable } from 'rxjs';
import { combineInTree } from './outcome.ts';

${CELL}

export function lossOf(cells: readonly Cell[]): Observable<boolean> {
  return NEVER;
}
`,
  hints: [
    'It mirrors the win: the mines for the safe cells, and `some` for `every`.',
    'Then look at the test for a board with no mines. What does `combineLatest` get there?',
    'Before combining, add `if (clicks.length === 0) return of(false);`.',
  ],
  play: 'Your stream decides when the game is lost. Step on a mine.',
  seam: { file: OUTCOME, name: 'lossOf', args: 'cells' },
  tests: { file: OUTCOME_TESTS, names: /^a loss|no mines/ },
};

export const glitch: Exercise = {
  name: 'glitch',
  title: 'Cure the glitch',
  text: [
    'One move can open many cells, one after another. If it opens the last safe cell and then a mine, this code announces a win, and then a loss. Such a state, which nobody was meant to see, is a glitch.',
    '`settled$` emits when a move has written its last cell. Mend `outcomeOf` so that it speaks only then, and so that a loss outranks a win. Leave the `switchMap` line alone: it only waits for the mines to be laid, and you will write one later.',
  ],
  terms: {
    'sample(signal$)':
      'Holds values back. Each time that `signal$` emits, it lets the latest one through, if there is a new one.',
  },
  starter: `import { combineLatest, distinctUntilChanged, map, sample, switchMap, type Observable } from 'rxjs';
import type { Cell } from './cell.ts';
import { lossOf, winOf } from './outcome.ts';

export function outcomeOf(
  laid$: Observable<readonly Cell[]>,
  settled$: Observable<unknown>,
): Observable<'won' | 'lost' | null> {
  return laid$.pipe(
    switchMap((cells) => combineLatest({ won: winOf(cells), lost: lossOf(cells) })),
    map(({ won, lost }) => (won ? 'won' : lost ? 'lost' : null)),
    distinctUntilChanged(),
  );
}
`,
  hints: [
    'There are two faults: when it emits, and what it emits if `won` and `lost` are both true.',
    'Add `sample(settled$),` as a new line after the `switchMap`.',
    'In the `map`, ask about `lost` first.',
  ],
  play: 'Your stream ends the game. The glitch needs a chord on a wrong flag at the very end, which is why a test finds it and play does not.',
  seam: { file: OUTCOME, name: 'outcomeOf', args: 'laid$, settled$' },
  tests: { file: OUTCOME_TESTS, names: /^the outcome/ },
};

export const status: Exercise = {
  name: 'status',
  title: 'The status',
  text: [
    'A game is `ready` at first. After each effect it is `lost` if `lost$` last said true, or else `won` if `won$` did. Otherwise `pause` makes it `paused`, `open` and `resume` make it `playing`, and any other effect leaves it as it was.',
    'Write `statusOf`, which emits `ready` at once and then each change. Only an effect may move it on: `won$` and `lost$` are to be consulted, and must not set it off.',
  ],
  terms: {
    'withLatestFrom(b$, c$)':
      'An operator that turns each value into `[value, b, c]`, with the latest of the other streams. Unlike `combineLatest`, it stays quiet when they emit, and takes them with no array around them.',
  },
  starter: `import { distinctUntilChanged, NEVER, scan, startWith, withLatestFrom, type Observable } from 'rxjs';

type Status = 'ready' | 'playing' | 'paused' | 'won' | 'lost';
type Effect = { kind: 'open' | 'mark' | 'pause' | 'resume' | 'wasted' | 'refused' };

export function statusOf(
  effect$: Observable<Effect>,
  won$: Observable<boolean>,
  lost$: Observable<boolean>,
): Observable<Status> {
  return NEVER;
}
`,
  hints: [
    'It has the shape of “Mines left”, with one more operator at the top.',
    'Begin with `effect$.pipe(withLatestFrom(won$, lost$), …)`.',
    "Go on with `scan((status, [effect, won, lost]) => …, 'ready')`, an `if` for each rule, and then `startWith` and `distinctUntilChanged`.",
  ],
  play: 'Your status runs the clock, the pause and the end.',
  seam: { file: 'src/model/status.ts', name: 'statusOf', args: 'effect$, won$, lost$' },
  tests: { file: 'test/model/status.test.ts', names: /^(?!mines left)/ },
};

export const tree: Exercise = {
  name: 'tree',
  title: 'The tree',
  text: [
    'This code gives the right answers, but it hands every cell’s value to `decide` each time that one changes. On a large board a flood takes seconds.',
    'Make it a tree, so that `decide` never gets more than `width` values. Combine the sources in groups of `width`, and then combine the groups’ answers in the same way. That is sound, because `decide` is `every` or `some`.',
  ],
  terms: {
    'inRows(items, width)': 'Cuts an array into arrays of at most `width` items.',
  },
  starter: `import { combineLatest, distinctUntilChanged, map, of, type Observable } from 'rxjs';
import { inRows } from './grid.ts';

export function combineInTree(
  sources: readonly Observable<boolean>[],
  decide: (values: boolean[]) => boolean,
  width = 16,
): Observable<boolean> {
  if (sources.length === 0) return of(decide([]));
  return combineLatest([...sources]).pipe(map(decide), distinctUntilChanged());
}
`,
  hints: [
    'Recursion does it. The code that is there is the case of `width` sources or fewer.',
    'A group’s answer is itself a stream of booleans: `combineInTree(group, decide, width)`.',
    'Map `inRows(sources, width)` to those streams, and hand the array to `combineInTree` once more.',
  ],
  play: 'Both the win and the loss climb your tree.',
  seam: { file: OUTCOME, name: 'combineInTree', args: 'sources, decide, width' },
  tests: { file: OUTCOME_TESTS, names: /^a tree/ },
};
