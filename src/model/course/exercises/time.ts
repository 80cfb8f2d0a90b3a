// Streams that start other streams, and stop them.
import type { Exercise } from '../exercise.ts';

const TIMER = 'src/model/timer.ts';
const TIMER_TESTS = 'test/model/timer.test.ts';
const STATUS = "type Status = 'ready' | 'playing' | 'paused' | 'won' | 'lost';";

export const timer: Exercise = {
  name: 'timer',
  title: 'Gate the timer',
  text: [
    '`interval$` is a clock that starts afresh for whoever subscribes to it, and stops when they unsubscribe. So nobody has to start or stop the game’s timer: it is enough to be subscribed at the right times.',
    'Write `ticksOf`, which passes on the ticks of `interval$` while the status is `playing`, and is not subscribed to it at any other time. In the marbles, `^` is a subscription and `!` is its end.',
  ],
  terms: {
    'switchMap((value) => inner$)':
      'Turns each value into a stream, and emits what that stream emits. At the next value it unsubscribes from that stream, and switches to the new one.',
    EMPTY: 'A stream with no values.',
  },
  starter: `import { EMPTY, NEVER, switchMap, type Observable } from 'rxjs';

${STATUS}

export function ticksOf(
  status$: Observable<Status>,
  interval$: Observable<unknown>,
): Observable<unknown> {
  return NEVER;
}
`,
  hints: [
    'Turn each status into the stream that should be heard during it.',
    'Do not `filter` the statuses first: `switchMap` has to hear of a pause, or it will not let go.',
    'For `playing` that stream is `interval$`, and for any other status it is `EMPTY`.',
  ],
  play: 'Your ticks move the clock above the board. Pause, and resume.',
  seam: { file: TIMER, name: 'ticksOf', args: 'status$, interval$' },
  tests: { file: TIMER_TESTS, names: /interval/ },
};

export const seconds: Exercise = {
  name: 'seconds',
  title: 'Read the clock',
  text: [
    'Counting ticks would be a poor way to tell the time, since a hidden tab gets few of them. A tick is only a reason to look at the clock, `elapsed()`, which gives the milliseconds played.',
    'Write `secondsOf`. It looks at the clock at each tick, and also at each status, so that it is right at the start and at the end. It emits the whole seconds, rounded down, and only when they change.',
  ],
  terms: {
    'merge(a$, b$)':
      'One stream with the values of both, each as it comes. Like `combineLatest`, it is a function and not an operator, but its streams have no array around them.',
    'ticksOf(status$)':
      'Your answer to “Gate the timer”, with an `interval$` built in: a tick every 100 ms while the game is being played.',
  },
  starter: `import { distinctUntilChanged, map, merge, NEVER, type Observable } from 'rxjs';
import { ticksOf } from './timer.ts';

${STATUS}

export function secondsOf(status$: Observable<Status>, elapsed: () => number): Observable<number> {
  return NEVER;
}
`,
  hints: [
    'Two streams say when to look. What they emit does not matter.',
    'Begin with `merge(status$, ticksOf(status$))`.',
    'Then `map(() => Math.floor(elapsed() / 1000))`, and drop the repeats.',
  ],
  play: 'The clock above the board is your stream.',
  seam: { file: TIMER, name: 'secondsOf', args: 'status$, elapsed' },
  tests: { file: TIMER_TESTS, names: /clock/ },
};

export const restart: Exercise = {
  name: 'restart',
  title: 'Follow the current game',
  text: [
    'A game is never reset. `game$` emits a new one, which has a `turn$` of its own. Sound and saving should not have to care: they want one stream of turns, for ever.',
    'Write `turnsOf`, which emits the turns of the latest game, and none from a game that was left. Three operators flatten a stream of streams, and only one is right here.',
  ],
  terms: {
    'mergeMap((value) => inner$)': 'Stays subscribed to every inner stream.',
    'concatMap((value) => inner$)':
      'Waits for one inner stream to complete before it starts the next. A game’s `turn$` never completes.',
    'switchMap((value) => inner$)': 'Lets go of one inner stream as it starts the next.',
  },
  starter: `import { concatMap, mergeMap, NEVER, switchMap, type Observable } from 'rxjs';
import type { Turn } from './turn.ts';

interface Game {
  turn$: Observable<Turn>;
}

export function turnsOf(game$: Observable<Game>): Observable<Turn> {
  return NEVER;
}
`,
  hints: [
    'The inner stream is `game.turn$`.',
    'Try all three in `game$.pipe(…Map((game) => game.turn$))`, and compare their marbles.',
    'The old game has to be let go, which is what `switchMap` does.',
  ],
  play: 'Play, press “New board”, and play on. Your stream should follow.',
  seam: {
    file: 'src/model/session.ts',
    name: 'turnsOf',
    args: 'this.game$',
    in: 'turn$',
  },
  tests: { file: 'test/model/session.test.ts', names: /game that was left|latest game/ },
};

export const letGo: Exercise = {
  name: 'let-go',
  title: 'Let go',
  text: [
    'At the edge of the program, streams are subscribed to. `bind(game)` subscribes the views to a game, and returns a `Subscription`, whose `unsubscribe()` undoes that. The page does `game$.pipe(bindLatest(bind)).subscribe()`.',
    'This `bindLatest` leaks: it throws each `Subscription` away, so every old game stays bound. Mend it, so that a binding ends when the next value comes, when the source fails, and when the whole is unsubscribed from. It returns an operator, and emits nothing.',
  ],
  terms: {
    'new Observable(() => subscription)':
      'A stream of your own, here with no values. The function runs when the stream is subscribed to, and what it returns is unsubscribed when the stream is.',
    'pipe(a, b)': 'With no stream before it, `pipe` joins operators into one operator.',
    'tap, ignoreElements':
      'The first runs a function for each value, and the second drops all values. You will need neither.',
  },
  starter: `import { ignoreElements, Observable, pipe, switchMap, tap } from 'rxjs';
import type { OperatorFunction, Subscription } from 'rxjs';

export function bindLatest<T>(bind: (value: T) => Subscription): OperatorFunction<T, never> {
  return pipe(
    tap((value) => bind(value)),
    ignoreElements(),
  );
}
`,
  hints: [
    'You know an operator that lets go of the last thing at each new value. It lets go at the end, too.',
    '`switchMap` needs a stream. Wrap the binding in one: `new Observable(() => bind(value))`.',
    'The whole body is `return switchMap((value) => …);`.',
  ],
  play: 'Open a cell and press “New board”, a few times. Only one game should stay bound, or old clocks will fight over the display.',
  seam: { file: 'src/model/binding.ts', name: 'bindLatest', args: 'bind', isOperator: true },
  tests: { file: 'test/model/binding.test.ts', names: /^bindLatest/ },
};

export const touch: Exercise = {
  name: 'touch',
  title: 'Tap against long press',
  text: [
    'A finger has just come down on `cell`, and a race begins. `byFinger$` emits `tap` if the finger lifts, `null` if it slides away, and `long-press` if the phone itself reports one. It may emit several times. If `ms` pass first, it is a long press.',
    'Write `gestureOf`. Only the first thing to happen counts: emit it as `{ kind, cell }`, or emit nothing at all if it is `null`. The tests show the raw touches, from which the game makes `byFinger$`.',
  ],
  terms: {
    'timer(ms)': 'A stream that emits one value, 0, `ms` after it is subscribed to.',
    'take(1)': 'Lets one value through, and then completes and unsubscribes from its source.',
    'merge(a$, b$)': 'One stream with the values of both.',
  },
  starter: `import { filter, map, merge, NEVER, take, timer, type Observable } from 'rxjs';

type Kind = 'tap' | 'long-press';

export function gestureOf(
  byFinger$: Observable<Kind | null>,
  ms: number,
  cell: number,
): Observable<{ kind: Kind; cell: number }> {
  return NEVER;
}
`,
  hints: [
    "Make the other runner first: `timer(ms).pipe(map(() => 'long-press'))`.",
    '`merge` the two, and `take(1)`.',
    'Drop the `null` after `take(1)` and not before, or a slide would leave the timer running. Then `map` to `{ kind, cell }`.',
  ],
  play: 'Here the mouse is a finger too, and keys make no moves. Tap to open a cell, and hold to flag one.',
  seam: {
    file: 'src/model/shared/touch.ts',
    name: 'gestureOf',
    args: 'byFinger$, ms, cell',
    in: 'gestureAfter',
    from: 'byTimer$',
  },
  tests: { file: 'test/model/shared/touch.test.ts', names: / gives / },
};
