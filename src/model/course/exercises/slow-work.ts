// State that is written to, and work that takes time or fails.
import type { Exercise } from '../exercise.ts';

const FILE = 'src/model/course/slow-work.ts';
const TESTS = 'test/model/course/slow-work.test.ts';

export const subject: Exercise = {
  name: 'subject',
  title: 'State that can be written',
  text: [
    'Operators make one stream from another, and the first has to come from somewhere. As on the first page, a cell keeps its mark in a `BehaviorSubject`, which its own methods write to, and everyone else only reads.',
    'Write `createMark`. Its `mark$` starts at `none`, and each call of `cycle()` moves it on, as `NEXT` says. A view that subscribes late must get the present mark at once. Each cell has a mark of its own.',
  ],
  terms: {
    'new BehaviorSubject(first)':
      'A stream that holds a value, and gives it to each new subscriber at once. A plain `Subject` holds nothing, so whoever comes late has missed it.',
    'subject.next(value)': 'Sets the value, and emits it to every subscriber.',
    'subject.value': 'The present value.',
    'subject.asObservable()': 'The same stream without `next`, to be handed to readers.',
  },
  starter: `import { BehaviorSubject, NEVER, type Observable } from 'rxjs';

type Mark = 'none' | 'flag' | 'question';

const NEXT: Record<Mark, Mark> = { none: 'flag', flag: 'question', question: 'none' };

export function createMark(): { mark$: Observable<Mark>; cycle: () => void } {
  return { mark$: NEVER, cycle: () => {} };
}
`,
  hints: [
    'Make the subject inside the function, or all cells would share one.',
    "Begin with `const mark = new BehaviorSubject<Mark>('none');`, and hand it out as `mark$`.",
    '`cycle` is `() => mark.next(NEXT[mark.value])`.',
  ],
  seam: {
    file: 'src/model/course/warm-ups.ts',
    name: 'createMark',
    args: '',
    keys: ['mark$', 'cycle'],
  },
  tests: { file: 'test/model/course/warm-ups.test.ts', names: /^createMark/ },
};

export const share: Exercise = {
  name: 'share',
  title: 'Hot and cold',
  text: [
    '`solve(position)` is cold: it does nothing until it is subscribed to, and then searches for a hint, once for each subscriber. `position$` is hot: the player moves whether or not anyone listens, and all subscribers hear the same moves.',
    'A hint is both drawn and spoken, so this stream has two subscribers, and every search runs twice: see the two `^` in the marbles. Make it run once. Someone who subscribes late must not be told an old hint.',
  ],
  terms: {
    'share()':
      'Makes all that comes before it in the `pipe` hot. The first subscriber starts it, later ones join in, and it stops when the last one leaves.',
    'shareReplay({ bufferSize: 1, refCount: true })':
      'The same, but it tells a newcomer the latest value. That suits state, and not events.',
  },
  starter: `import { share, shareReplay, switchMap, type Observable } from 'rxjs';

export function hintsOf(
  position$: Observable<number>,
  solve: (position: number) => Observable<string>,
): Observable<string> {
  return position$.pipe(switchMap(solve));
}
`,
  hints: [
    'Each subscriber runs the whole `pipe` for itself, and so has a `switchMap` of its own.',
    'Only what comes before `share()` is shared.',
    'The pipe is `switchMap(solve), share()`.',
  ],
  play: 'Two subscribers listen, and the searches are numbered. Both should hear of the same one.',
  seam: { file: FILE, name: 'hintsOf', args: 'position$, solve' },
  tests: { file: TESTS, names: /^hintsOf/ },
};

export const catchErrors: Exercise = {
  name: 'catch',
  title: 'Survive an error',
  text: [
    'A search can fail, which is `#` in the marbles. An error ends a stream for good, and every stream that is made from it. Here one failed search ends the hints for the rest of the game.',
    "Mend `answersOf`, so that a failed search gives `'no hint'`, and the next position is searched as usual. Where you catch the error decides what survives it.",
  ],
  terms: {
    'catchError(() => other$)':
      'If its source fails, goes on with `other$` in its place. The source itself is over.',
    'of(value)': 'A stream that emits this value at once, and completes.',
  },
  starter: `import { catchError, of, switchMap, type Observable } from 'rxjs';

export function answersOf(
  position$: Observable<number>,
  solve: (position: number) => Observable<string>,
): Observable<string> {
  return position$.pipe(switchMap((position) => solve(position)));
}
`,
  hints: [
    "The operator is `catchError(() => of('no hint'))`. Try it after the `switchMap`, and see what becomes of the next position.",
    'Catch the error before it reaches the outer stream. Then only that one search is over.',
    'Give the search a pipe of its own: `solve(position).pipe(…)`.',
  ],
  play: 'Every second search fails. The hints should go on.',
  seam: { file: FILE, name: 'answersOf', args: 'position$, solve' },
  tests: { file: TESTS, names: /^answersOf/ },
};

export const retry: Exercise = {
  name: 'retry',
  title: 'Try again',
  text: [
    'A win is sent to the ranking over a network that sometimes fails. `request$` is cold, so each subscription sends it afresh, and to try again is to subscribe again.',
    "Write `deliveryOf`, which emits the reply. After a failure it waits `ms` and tries again, three tries in all. If the third fails too, it emits `'unsent'` at once, and completes.",
  ],
  terms: {
    'retry({ count, delay })':
      'If its source fails, waits `delay` ms and subscribes to it again, at most `count` times. After that it lets the error through.',
    'catchError, of': 'As in “Survive an error”.',
  },
  starter: `import { catchError, of, retry, type Observable } from 'rxjs';

export function deliveryOf(request$: Observable<string>, ms: number): Observable<string> {
  return request$;
}
`,
  hints: [
    'The first try is not a retry, so `count` is 2.',
    '`retry` never sees an error that was caught before it.',
    "The order is `retry({ count: 2, delay: ms })`, then `catchError(() => of('unsent'))`.",
  ],
  play: 'Each move sends a request, and only every fourth try gets through.',
  seam: { file: FILE, name: 'deliveryOf', args: 'request$, ms' },
  tests: { file: TESTS, names: /^deliveryOf/ },
};

export const debounce: Exercise = {
  name: 'debounce',
  title: 'Wait for a rest',
  text: [
    'A fast player makes five moves a second. Some work, such as working out each cell’s chance of a mine, is wasted on a position that is gone a moment later, so it waits until the player rests.',
    'Write `restsOf`. It emits a position once `ms` have passed with no newer one. Three operators thin out a stream by time, and only one is right here.',
  ],
  terms: {
    'throttleTime(ms)': 'Emits a value at once, and drops all others for the next `ms`.',
    'auditTime(ms)': 'At a value it waits `ms`, whatever comes meanwhile, and emits the latest.',
    'debounceTime(ms)':
      'Emits a value after `ms`, unless another comes first and starts the wait anew.',
  },
  starter: `import { auditTime, debounceTime, NEVER, throttleTime, type Observable } from 'rxjs';

export function restsOf(position$: Observable<number>, ms: number): Observable<number> {
  return NEVER;
}
`,
  hints: [
    'Try all three in `position$.pipe(…)`, and compare their marbles.',
    'While the moves keep coming, nothing may be emitted, however long that lasts.',
    'Each move has to start the wait anew, which is what `debounceTime(ms)` does.',
  ],
  play: 'Make some quick moves, and rest for a second. Only the number of the last should be emitted.',
  seam: { file: FILE, name: 'restsOf', args: 'position$, ms' },
  tests: { file: TESTS, names: /^restsOf/ },
};

export const exhaust: Exercise = {
  name: 'exhaust',
  title: 'Ignore a second press',
  text: [
    'The server is slow, so the player presses the button again. With `mergeMap`, as here, the request goes out twice. With `switchMap` it goes out twice too, and the first reply is lost.',
    'Mend `repliesOf`, so that a press is ignored while a request is out. Once that request has completed, the button works again.',
  ],
  terms: {
    'exhaustMap((value) => inner$)':
      'Starts an inner stream, and drops every value that comes before that stream has completed.',
  },
  starter: `import { exhaustMap, mergeMap, type Observable } from 'rxjs';

export function repliesOf(
  press$: Observable<number>,
  send: (press: number) => Observable<string>,
): Observable<string> {
  return press$.pipe(mergeMap((press) => send(press)));
}
`,
  hints: [
    'The flattening operators differ only in what they do with a value that comes while they are busy.',
    'A timer will not do, since nobody knows how long the server takes.',
    'Write `exhaustMap` for `mergeMap`.',
  ],
  play: 'Each move is a press, and a reply takes two seconds. The moves in between should get none.',
  seam: { file: FILE, name: 'repliesOf', args: 'press$, send' },
  tests: { file: TESTS, names: /^repliesOf/ },
};

export const concat: Exercise = {
  name: 'concat',
  title: 'Keep the order',
  text: [
    'The game is saved after each move, and a write may be slow. If a quick write overtakes a slow one, the older position is written last, and a reload loses a move.',
    'Write `savesOf`, which emits what each write emits. No position may be dropped, no write may be cut off, and a write starts only when the one before has completed.',
  ],
  terms: {
    mergeMap: 'While busy, it starts the new one too.',
    switchMap: 'While busy, it lets go of the old one.',
    exhaustMap: 'While busy, it drops the new one.',
    concatMap: 'While busy, it keeps the new one waiting in a queue.',
  },
  starter: `import { concatMap, exhaustMap, mergeMap, NEVER, switchMap, type Observable } from 'rxjs';

export function savesOf(
  position$: Observable<number>,
  write: (position: number) => Observable<string>,
): Observable<string> {
  return NEVER;
}
`,
  hints: [
    'Try all four in `position$.pipe(…Map((position) => write(position)))`, and compare their marbles.',
    'Two of them lose a write, and one lets the writes overlap.',
    'The writes have to queue, which is what `concatMap` does.',
  ],
  play: 'Make some quick moves. Every second write is slow, and still they should end in order.',
  seam: { file: FILE, name: 'savesOf', args: 'position$, write' },
  tests: { file: TESTS, names: /^savesOf/ },
};
