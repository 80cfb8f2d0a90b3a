// Runs in the sandbox: an exercise's own tests, and then the one that all exercises share.
import { isObservable, type Observable, type OperatorFunction } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { Cell, type Content } from '../cell.ts';
import { BOOLEANS, STATUSES, type Letters } from '../marbles/letters.ts';
import type { Recorder } from '../marbles/recorder.ts';
import type { TestRequest } from '../marbles/reports.ts';
import type { Host } from '../marbles/sandbox/loader.ts';
import { answer as runTests } from '../marbles/sandbox/tests.sandbox.ts';
import { textOf } from '../marbles/text.ts';
import { call } from './checks.sandbox.ts';
import { ANSWER, RELEASE_TEST, type Exercise } from './exercise.ts';

export interface JudgeRequest extends TestRequest {
  readonly seam: Exercise['seam'];
}

type Input = (name: string, marbles: string, values?: Letters) => Observable<unknown>;

/** The frame in which the output is unsubscribed from. */
const END = 5;
const OPEN = { kind: 'open', cells: [0] };
const turns = (input: Input, name = 'turn$'): unknown =>
  input(name, '--o----o', { o: { effect: OPEN } });
const effects = (input: Input): unknown => input('effect$', '--o----o', { o: OPEN });
const clicks = (input: Input, name: string): unknown => input(name, 'f------t', BOOLEANS);
const statuses = (input: Input): unknown => input('status$', 'r-p----w', STATUSES);
const cells = (input: Input): unknown => [
  cellOf(1, { clicked$: clicks(input, 'safe.clicked$') }),
  cellOf('mine', { clicked$: clicks(input, 'mine.clicked$') }),
];
const slowWork = (input: Input, name = 'position$'): unknown[] => {
  const work$ = input('work$', '-------a');
  return [input(name, '--1'), () => work$];
};

/** For each function that a student writes, arguments that are still in use in the frame `END`. */
const ARGUMENTS: Readonly<Record<string, (input: Input) => unknown[]>> = {
  openedOf: (input) => [turns(input)],
  changesIn: (input) => [turns(input)],
  totalOf: (input) => [input('count$', '--3----1', { 1: 1, 3: 3 })],
  minesLeftOf: (input) => [effects(input), 2],
  facesOf: (input) => [
    cellOf(1, {
      clicked$: clicks(input, 'clicked$'),
      mark$: input('mark$', 'n', { n: 'none' }),
      outcome$: input('outcome$', 'n', { n: null }),
    }),
    () => 'covered',
  ],
  winOf: (input) => [cells(input)],
  lossOf: (input) => [cells(input)],
  outcomeOf: (input) => [input('laid$', 'm', { m: cells(input) }), input('settled$', '--s----s')],
  statusOf: (input) => [effects(input), clicks(input, 'won$'), clicks(input, 'lost$')],
  ticksOf: (input) => [statuses(input), input('interval$', '----t-t')],
  secondsOf: (input) => [statuses(input), () => 0],
  turnsOf: (input) => [
    input('game$', 'a--b', {
      a: { turn$: turns(input, 'a.turn$') },
      b: { turn$: turns(input, 'b.turn$') },
    }),
  ],
  bindLatest: (input) => {
    const face$ = input('face$', '-');
    return [() => face$.subscribe()];
  },
  gestureOf: (input) => [input('byFinger$', '-------t', { t: 'tap' }), 9, 0],
  combineInTree: (input) => [
    ['first$', 'second$', 'third$'].map((name) => clicks(input, name)),
    (values: boolean[]) => values.every(Boolean),
    2,
  ],
  hintsOf: slowWork,
  answersOf: slowWork,
  deliveryOf: (input) => [input('request$', '-------r'), 2],
  restsOf: (input) => [input('position$', '----1--2'), 2],
  repliesOf: (input) => slowWork(input, 'press$'),
  savesOf: slowWork,
};

export function answer(request: JudgeRequest, host: Host): Promise<void> {
  // With no inputs there is nothing to release.
  if (request.seam.args === '') return runTests(request, host);
  const run = (recorder: Recorder): void =>
    checkRelease(host.require(ANSWER) as Record<string, unknown>, request.seam, recorder);
  return runTests(request, host, { name: RELEASE_TEST, line: 1, run });
}

/** Unsubscribes from the student's stream, and expects every subscription to an input to end too. */
function checkRelease(
  written: Record<string, unknown>,
  { name, isOperator }: Exercise['seam'],
  recorder: Recorder,
): void {
  const held = new Set<string>();
  // The assertion is the one below, which can say more than that two logs differ.
  new TestScheduler(() => undefined).run((helpers) => {
    const inputs = new Map<string, ReturnType<typeof helpers.hot>>();
    const input: Input = (name, marbles, values) => {
      recorder.nextName = name;
      return inputs.set(name, helpers.hot(marbles, values)).get(name)!;
    };
    const made = call(written, name, ARGUMENTS[name]!(input), isOperator);
    const output$ = isObservable(made)
      ? made
      : input('game$', 'a--b').pipe(made as OperatorFunction<unknown, never>);
    recorder.nextName = 'output';
    helpers.expectObservable(output$, `^ ${END - 1}ms !`);
    helpers.flush();

    for (const [name, { subscriptions }] of inputs) {
      if (subscriptions.some(({ unsubscribedFrame }) => unsubscribedFrame > END)) held.add(name);
      const expected = subscriptions
        .filter(({ subscribedFrame }) => subscribedFrame <= END)
        .map(({ subscribedFrame, unsubscribedFrame }) => [
          { letter: '^', frame: subscribedFrame },
          { letter: '!', frame: Math.min(unsubscribedFrame, END) },
        ]);
      helpers.expectSubscriptions(subscriptions).toBe(expected.map((ends) => textOf(ends, 0)!));
    }
  });
  if (held.size === 0) return;
  const message = `Your stream was unsubscribed from in frame ${END}, but your code is still subscribed to ${[...held].join(' and ')}. That is a leak. Return one pipe, with no subscribe and no Subject of your own, and RxJS lets go for you.`;
  throw Object.assign(new Error(message), { name: 'AssertionError' });
}

function cellOf(content: Content, streams: object): Cell {
  const cell = new Cell();
  cell.lay(content);
  return Object.assign(cell, streams);
}
