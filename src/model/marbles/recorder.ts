import { takeWhile, tap, type Observer, type Subscriber } from 'rxjs';
import { TestScheduler, type RunHelpers } from 'rxjs/testing';
import { named } from '../trace/tags.ts';
import { Tracer } from '../trace/tracer.ts';
import { eventOf } from '../trace/trace.ts';
import { resultOf, type Heard, type Reading, type Recorded } from './recorded.ts';
import type { Result, Texts, Traced } from './result.ts';
import { subscriptionsIn, type Marble } from './text.ts';

const MOST_MARBLES = 10_000;
const MOST_TIMERS = 100_000;
const MOST_EVENTS = 3000;

type Input = Pick<
  ReturnType<RunHelpers['hot']>,
  'subscriptions' | 'logSubscribedFrame' | 'logUnsubscribedFrame'
>;
type Log = Input['subscriptions'][number];

/** Listens to the inputs and outputs of one marble test or lesson, and swaps in edited marbles. */
export class Recorder {
  /** What the test's source calls the stream that is made next. */
  nextName: string | null = null;

  readonly #reading: Reading;
  readonly #edits: Texts;
  readonly #streams: Recorded[] = [];
  /** A stream by the list that `TestScheduler` hands to its assertion. */
  readonly #owners = new Map<unknown, Recorded>();
  /** For each step, its stream, and the id that its event has if the tracer heard it too. */
  readonly #steps: { stream: Recorded; id: number; isAhead: boolean }[] = [];
  #scheduler: TestScheduler | null = null;
  #tracer: Tracer | null = null;
  /** Why the test was stopped, if it met a limit. */
  #excess: string | null = null;

  constructor(reading: Reading, edits: Texts = {}) {
    this.#reading = reading;
    this.#edits = edits;
  }

  /** Null if there were no marbles. It has no lines if they were made outside `TestScheduler.run`. */
  get result(): Result | null {
    const hasMarbles = this.#scheduler !== null || this.nextName !== null;
    return hasMarbles ? resultOf(this.#streams, this.#reading, this.#traced) : null;
  }

  /** Traces a run. It keeps the first events and not the last, for the first difference is there. */
  trace<T>(run: () => T): T {
    const now = (): number => {
      if (tracer.lastId >= MOST_EVENTS) tracing.unsubscribe();
      return frameAt(this.#scheduler?.now() ?? 0);
    };
    const tracer: Tracer = (this.#tracer ??= new Tracer({ now }));
    const tracing = tracer.start();
    try {
      return tracer.hear(run);
    } finally {
      tracing.unsubscribe();
    }
  }

  get #traced(): Traced | undefined {
    const trace = this.#tracer?.trace;
    if (!trace) return undefined;
    const ids = this.#steps.map(({ stream, id, isAhead }) => {
      const event = eventOf(trace, id + Number(isAhead));
      return event && trace.lanes[event.lane]!.name === stream.laneName ? event.id : id + 0.5;
    });
    return { trace, ids, isCut: trace.events.length > MOST_EVENTS };
  }

  /** An input's marble is heard ahead of its event. */
  #step(stream: Recorded, isAhead: boolean): number {
    return this.#steps.push({ stream, id: this.#tracer?.lastId ?? -1, isAhead });
  }

  /** Gives the helpers of a run that report to this recorder. */
  listenTo(scheduler: TestScheduler, helpers: RunHelpers): RunHelpers {
    this.#scheduler = scheduler;
    this.#guard(scheduler);
    const listening: RunHelpers = {
      ...helpers,
      hot: (text, values, error) => {
        const stream = this.#input('hot', text, values);
        const hot = helpers.hot(stream.text ?? '', values, error);
        const own = {
          next: hot.next.bind(hot),
          error: hot.error.bind(hot),
          complete: hot.complete.bind(hot),
        };
        Object.assign(hot, this.#hearing(stream, scheduler, own));
        this.#hearSubscriptions(stream, scheduler, hot);
        return Object.assign(hot, { laneName: stream.laneName });
      },
      cold: <T>(text: string, values?: Record<string, T>, error?: unknown) => {
        const stream = this.#input('cold', text, values);
        const cold = helpers.cold(stream.text ?? '', values, error);
        const schedule = cold.scheduleMessages.bind(cold);
        cold.scheduleMessages = (subscriber: Subscriber<T>) => {
          const add = subscriber.add.bind(subscriber);
          schedule({ ...this.#hearing(stream, scheduler, subscriber), add } as Subscriber<T>);
        };
        this.#hearSubscriptions(stream, scheduler, cold);
        return Object.assign(cold, { laneName: stream.laneName });
      },
      expectObservable: (source$, subscription) => {
        const count = this.#streams.filter(({ kind }) => kind === 'output').length;
        const stream = this.#add(`output ${count + 1}`, this.#takeName('the stream'), 'output');
        const heard$ = (this.#tracer ? named(stream.laneName, source$) : source$).pipe(
          takeWhile(() => !this.#excess),
          tap(this.#hearing(stream, scheduler)),
        );
        const expectation = helpers.expectObservable(heard$, subscription);
        const check = pendingChecksOf(scheduler).at(-1);
        this.#owners.set(check?.actual, stream);
        return {
          ...expectation,
          toBe: (text, values, error) => {
            stream.text = this.#edits[stream.key] ?? text;
            stream.values = values;
            expectation.toBe(stream.text, values, error);
          },
        };
      },
      expectSubscriptions: (logs) => ({
        toBe: (texts) => {
          const stream = this.#owners.get(logs);
          const edit = stream && this.#edits[`${stream.key} ^`];
          const written = [texts].flat().map((text) => text.trimStart());
          if (stream) stream.subscriptionsText = edit ?? written.join(', ');
          helpers
            .expectSubscriptions(logs)
            .toBe(edit === undefined ? texts : subscriptionsIn(edit));
        },
      }),
    };
    // A test may call the scheduler itself, in place of the helpers.
    Object.assign(scheduler, {
      createHotObservable: listening.hot,
      createColdObservable: listening.cold,
      expectObservable: listening.expectObservable,
      expectSubscriptions: listening.expectSubscriptions,
    });
    return listening;
  }

  /** Stops an endless run, and notes all that is expected before the first assertion can throw. */
  #guard(scheduler: TestScheduler): void {
    const schedule = scheduler.schedule.bind(scheduler);
    let timers = 0;
    scheduler.schedule = (work, delay, state) => {
      if (++timers > MOST_TIMERS) this.#excess ??= `${MOST_TIMERS} timers had been started`;
      const action = schedule(work, delay, state);
      if (this.#excess) scheduler.actions.length = 0;
      return action;
    };
    const { assertDeepEqual } = scheduler;
    scheduler.assertDeepEqual = (actual, expected) => {
      for (const check of pendingChecksOf(scheduler)) {
        const stream = this.#owners.get(check.actual);
        if (!stream || !check.expected) continue;
        if (stream.kind !== 'output')
          stream.expectedSubscriptions = endsOf(check.expected as Log[]);
        else {
          const expected = check.expected as Heard[];
          stream.expected = expected.map((heard) => ({ ...heard, frame: frameAt(heard.frame) }));
        }
      }
      if (this.#excess) {
        throw new RangeError(
          `The test was stopped when ${this.#excess}. Perhaps a stream never ends.`,
        );
      }
      return assertDeepEqual(actual, expected);
    };
  }

  /** A `cold` that is made anew for each request is one line. */
  #input(kind: 'hot' | 'cold', text: string, values: unknown): Recorded {
    const name = this.#takeName(kind);
    const key = `${name} ${text.trim()}`;
    const twins = this.#streams.filter((other) => other.key.replace(/ ×\d+$/, '') === key);
    const same = twins.find((other) => other.kind === 'cold' && other.subscriptions.length > 0);
    if (same && kind === 'cold') return same;
    const stream = this.#add(twins.length > 0 ? `${key} ×${twins.length + 1}` : key, name, kind);
    return Object.assign(stream, { values, text: this.#edits[stream.key] ?? text });
  }

  #add(key: string, name: string, kind: Recorded['kind']): Recorded {
    const twins = this.#streams.filter((other) => other.name === name).length;
    const laneName = twins > 0 ? `${name} ${twins + 1}` : name;
    const stream = { key, name, laneName, kind, text: null, heard: [], subscriptions: [] };
    this.#streams.push(stream);
    return stream;
  }

  #takeName(otherwise: string): string {
    const name = this.nextName ?? otherwise;
    this.nextName = null;
    return name;
  }

  #hearing<T>(stream: Recorded, scheduler: TestScheduler, then?: Observer<T>): Observer<T> {
    const hear = (notification: Heard['notification']): void => {
      const frame = frameAt(scheduler.now());
      const count = this.#excess
        ? 0
        : stream.heard.push({
            frame,
            notification,
            step: this.#step(stream, stream.kind !== 'output'),
          });
      if (count >= MOST_MARBLES) this.#excess = `${stream.name} had emitted ${count} marbles`;
    };
    return {
      next: (value) => (hear({ kind: 'N', value }), then?.next(value)),
      error: (error: unknown) => (hear({ kind: 'E', error }), then?.error(error)),
      complete: () => (hear({ kind: 'C' }), then?.complete()),
    };
  }

  #hearSubscriptions(stream: Recorded, scheduler: TestScheduler, input: Input): void {
    this.#owners.set(input.subscriptions, stream);
    const hear = (letter: string): unknown =>
      stream.subscriptions.push({
        frame: frameAt(scheduler.now()),
        letter,
        step: this.#step(stream, false),
      });
    const start = input.logSubscribedFrame.bind(input);
    const stop = input.logUnsubscribedFrame.bind(input);
    input.logSubscribedFrame = () => (hear('^'), start());
    input.logUnsubscribedFrame = (index) => (hear('!'), stop(index));
  }
}

/** From now on, every `TestScheduler.run` is handed to `around`, to be run with a recorder. */
export function recordRuns(around: <T>(run: (recorder: Recorder) => T) => T): void {
  const prototype = TestScheduler.prototype as TestScheduler & { plainRun?: TestScheduler['run'] };
  const run = (prototype.plainRun ??= Reflect.get(prototype, 'run'));
  prototype.run = function <T>(this: TestScheduler, body: (helpers: RunHelpers) => T): T {
    const own = { ...this };
    try {
      return around(
        (recorder) => run.call(this, (helpers) => body(recorder.listenTo(this, helpers))) as T,
      );
    } finally {
      // The next test may use this scheduler again, so the recorder's methods are taken off it.
      for (const key of Object.keys(this)) if (!(key in own)) Reflect.deleteProperty(this, key);
      this.assertDeepEqual = own.assertDeepEqual;
    }
  };
}

/** RxJS keeps this list private, and has no other way to see past the first failure. */
export function pendingChecksOf(
  scheduler: TestScheduler,
): { actual: unknown; expected?: unknown[] }[] {
  return Reflect.get(scheduler, 'flushTests') as ReturnType<typeof pendingChecksOf>;
}

/** A test may make a frame longer than a millisecond, as an exported one does. */
function frameAt(ms: number): number {
  return ms / TestScheduler.frameTimeFactor;
}

function endsOf(logs: readonly Log[]): Marble[] {
  return logs
    .flatMap(({ subscribedFrame, unsubscribedFrame }) => [
      { frame: frameAt(subscribedFrame), letter: '^' },
      { frame: frameAt(unsubscribedFrame), letter: '!' },
    ])
    .filter(({ frame }) => frame < Infinity)
    .sort((a, b) => a.frame - b.frame);
}
