// What tagged code calls. It is in the first load, and works while nothing is traced: a stream
// remembers its place, and a subscriber its stream, so that a tracer can start in mid-game.
// It adds nothing to the path of a value.
import { defer, EMPTY, Observable, Subscriber, type Observer } from 'rxjs';
import type { Place } from './trace.ts';

export interface Tag {
  /** For `placeAt`. */
  readonly place: number;
  /** For an operator, the stream that was piped into it. */
  readonly input?: Stream;
  /** The tag that the stream had before, if it was made inside a custom operator. */
  readonly inner?: Tag;
}

export type Stream = Observable<unknown> & { tag?: Tag; laneName?: string };

/** One call of `subscribe`. */
export interface Link {
  readonly stream: Stream;
  readonly subscriber: Linked;
  /** The subscription that made this one. */
  readonly parent?: Link;
  /** The place of the call, if that is in tagged code. */
  readonly site?: number;
  /** Whether it was made in answer to a value, as an inner stream's is. */
  readonly isLate: boolean;
}

/** Some operators hand their subscriber on. Its link is then the one furthest upstream. */
export type Linked = Subscriber<unknown> & { link?: Link };

type Operator = (source: Stream) => unknown;

/**
 * The places of `made(…).pipe(…).subscribe(…)`, or of the part of it that is there. They share one
 * number in the code, since numbers that never repeat compress badly.
 */
export type Chain = [made: Place | null, subscribe: Place | null, ...operators: Place[]];

/** A place's number is its chain's times this, plus its index in the chain. See chains.ts. */
export const LONGEST_CHAIN = 100;

export const tagging: {
  readonly chains: Chain[];
  /** The subscription that is being made. */
  current?: Link;
  site?: number;
  /** Set while a tracer runs. */
  onSubscribe?: (link: Link, subscribe: () => void) => void;
} = { chains: [] };

/** Tags a stream, or what an operator returns. Any other value passes untouched. */
function tag(place: number, value: unknown, input?: Stream): unknown {
  if (typeof value === 'function') {
    return (source: Stream) => tag(place, (value as Operator)(source), source);
  }
  const stream: Stream | null = value instanceof Observable ? value : null;
  // `from(a$)` is `a$` itself, and `take(0)` gives the one EMPTY: those were not made here.
  if (stream && stream !== input && stream !== EMPTY && (input || !stream.tag)) {
    stream.tag = { place, input, inner: stream.tag };
  }
  return value;
}

/** Tags the stream or the operator that a chain makes. */
export function made(chain: number, value: unknown): unknown {
  return tag(chain * LONGEST_CHAIN, value);
}

/** Stands in for a stream in one call of `pipe` or `subscribe`. */
export function at(chain: number, stream: unknown, goesOn?: boolean): unknown {
  if (!(stream instanceof Observable)) return stream;
  const first = chain * LONGEST_CHAIN;
  return {
    pipe: (...operators: Operator[]) => {
      const piped = stream.pipe(...(operators.map((next, n) => tag(first + 2 + n, next)) as []));
      return goesOn ? at(chain, piped) : piped;
    },
    subscribe: (...observer: []) => {
      tagging.site = first + 1;
      return stream.subscribe(...observer);
    },
  };
}

/** Like `at`, for a stream that is made on the spot. */
export function madeAt(chain: number, stream: unknown): unknown {
  return at(chain, made(chain, stream));
}

/** Like `at`, for a `pipe` and the `subscribe` that follows it. */
export function through(chain: number, stream: unknown): unknown {
  return at(chain, stream, true);
}

/** The same stream, with a lane of this name at the top of a trace. */
export function named<T>(laneName: string, stream$: Observable<T>): Observable<T> {
  return Object.assign(
    defer(() => stream$),
    { laneName },
  );
}

const subscribe = Reflect.get(Observable.prototype, 'subscribe') as (to: Observer<unknown>) => void;

Observable.prototype.subscribe = function (this: Stream, ...observer: unknown[]) {
  const subscriber: Linked =
    observer[0] instanceof Subscriber ? observer[0] : Subscriber.create(...(observer as []));
  const { current, site, onSubscribe } = tagging;
  const { destination } = subscriber as unknown as { destination: Linked | null };
  const parent = subscriber.link ?? destination?.link ?? current;
  const link = { stream: this, subscriber, parent, site, isLate: parent !== current };
  tagging.current = subscriber.link = link;
  tagging.site = undefined;
  try {
    if (onSubscribe) onSubscribe(link, () => subscribe.call(this, subscriber));
    else subscribe.call(this, subscriber);
  } finally {
    tagging.current = current;
  }
  return subscriber;
};
