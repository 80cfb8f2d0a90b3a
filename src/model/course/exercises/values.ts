// One stream in, one stream out.
import type { Exercise } from '../exercise.ts';

const WARM_UPS = 'src/model/course/warm-ups.ts';
const WARM_UP_TESTS = 'test/model/course/warm-ups.test.ts';

export const map: Exercise = {
  name: 'map',
  title: 'Change each value',
  text: [
    'The model comes first. A stream, or `Observable`, is like an array whose values arrive one by one, over time. The game has one called `turn$`, which emits a turn after every move. A turn’s `effect` says what the move changed.',
    'Write `openedOf`. For each turn it emits how many cells that turn opened, which is 0 for any effect but `open`. You only describe the new stream and return it: whoever uses it will subscribe, which is to ask for its values.',
  ],
  terms: {
    'source$.pipe(a, b)':
      'A new stream: the values of `source$`, sent through the operators `a` and then `b`.',
    'map((value) => result)':
      'An operator that turns each value into another, like an array’s `map`.',
    NEVER: 'A stream that emits nothing. It only holds the place of your answer.',
  },
  starter: `import { map, NEVER, type Observable } from 'rxjs';

interface Turn {
  effect:
    | { kind: 'open'; cells: number[] }
    | { kind: 'mark' | 'pause' | 'resume' | 'wasted' | 'refused' };
}

export function openedOf(turn$: Observable<Turn>): Observable<number> {
  return NEVER;
}
`,
  hints: [
    'Every turn gives exactly one number, so one `map` is enough.',
    'The shape is `return turn$.pipe(map((turn) => …));`.',
    'If `turn.effect.kind` is `open`, the number is `turn.effect.cells.length`. Otherwise it is 0.',
  ],
  play: 'Open and flag some cells, and watch what your stream emits.',
  seam: { file: WARM_UPS, name: 'openedOf', args: 'turn$' },
  tests: { file: WARM_UP_TESTS, names: /opens/ },
};

export const filter: Exercise = {
  name: 'filter',
  title: 'Let some values through',
  text: [
    'Some moves change nothing. A click on a flag is `wasted`, and a click after the end is `refused`. Neither is worth saving or announcing, so the game listens to `changesIn(turn$)`.',
    'Write `changesIn`. It passes on every turn as it is, except those whose effect is `wasted` or `refused`.',
  ],
  terms: {
    'filter((value) => boolean)':
      'Lets a value through if the function returns true, like an array’s `filter`. Otherwise nothing is emitted.',
  },
  starter: `import { filter, NEVER, type Observable } from 'rxjs';

interface Turn {
  effect: { kind: 'open' | 'mark' | 'pause' | 'resume' | 'wasted' | 'refused' };
}

export function changesIn(turn$: Observable<Turn>): Observable<Turn> {
  return NEVER;
}
`,
  hints: [
    'The turns come out unchanged, so you need no `map`.',
    'The shape is `return turn$.pipe(filter((turn) => …));`.',
    'Keep a turn if `turn.effect.kind` is not `wasted` and is not `refused`.',
  ],
  play: 'Flag a cell and then click it. That turn should not be emitted.',
  seam: { file: 'src/model/shared/operators.ts', name: 'changesIn', args: 'turn$' },
  tests: { file: 'test/model/shared/operators.test.ts', names: /^changesIn/ },
};

export const total: Exercise = {
  name: 'total',
  title: 'Remember what came before',
  text: [
    '`map` and `filter` see one value at a time. To keep a score, a stream needs a memory, and that is `scan`: the state lives in the stream, and not in a variable. So each subscriber gets a score of its own.',
    '`count$` is the stream of your `openedOf`: how many cells each turn opens. Write `totalOf`, which emits 0 at once, and then the total so far after each count, even if that count is 0.',
  ],
  terms: {
    'scan((state, value) => next, seed)':
      'Like an array’s `reduce`, but it emits each new state. It does not emit the seed.',
    'startWith(value)': 'Emits this value at once, before any other.',
  },
  starter: `import { NEVER, scan, startWith, type Observable } from 'rxjs';

export function totalOf(count$: Observable<number>): Observable<number> {
  return NEVER;
}
`,
  hints: [
    'Begin with `scan`, and see which one marble is then missing.',
    'The state is the total, and its seed is 0: `scan((total, count) => …, 0)`.',
    'Put a second operator in the same `pipe`, after a comma: `startWith(0)`.',
  ],
  play: 'Your stream counts the open cells. At 71 the game is won.',
  seam: { file: WARM_UPS, name: 'totalOf', args: 'count$' },
  tests: { file: WARM_UP_TESTS, names: /total/ },
};

export const minesLeft: Exercise = {
  name: 'mines-left',
  title: 'Mines left',
  text: [
    'The counter above the board shows the mines less the flags, and can go below zero. Marking a cell takes it from `none` to `flag` to `question` and round again, and each `mark` effect says what it went `from` and `to`. Only flags count.',
    'Write `minesLeftOf`. It emits `mines` at once, and after that the new number, but only when it changes.',
  ],
  terms: {
    'distinctUntilChanged()':
      'Drops a value that is the same as the one just before it. Like any operator, it sees only what comes before it in the `pipe`.',
    'scan, startWith': 'As in the previous exercise: a state, and a first value.',
  },
  starter: `import { distinctUntilChanged, NEVER, scan, startWith, type Observable } from 'rxjs';

type Mark = 'none' | 'flag' | 'question';
type Effect =
  | { kind: 'mark'; from: Mark; to: Mark }
  | { kind: 'open' | 'pause' | 'resume' | 'wasted' | 'refused' };

export function minesLeftOf(effect$: Observable<Effect>, mines: number): Observable<number> {
  return NEVER;
}
`,
  hints: [
    'It is a running total again, whose seed is `mines`.',
    'A mark `to` a flag takes one away. A mark `from` a flag gives one back. Anything else leaves the number as it is.',
    'The order is `scan`, `startWith(mines)`, `distinctUntilChanged()`, so that a repeat of the first value is dropped too.',
  ],
  play: 'The mine counter above the board is your stream. Flag a cell, and mark it again.',
  seam: { file: 'src/model/status.ts', name: 'minesLeftOf', args: 'effect$, mines' },
  tests: { file: 'test/model/status.test.ts', names: /^mines left/ },
};
