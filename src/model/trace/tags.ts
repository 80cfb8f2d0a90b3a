// What tagged code calls. It is in the first load, and works while nothing is traced: a stream
// remembers its place, and a subscriber its stream, so that a tracer can start in mid-game.
// It adds nothing to the path of a value.
import { defer, EMPTY, Observable, Subscriber, type Observer } from 'rxjs';
import type { Place } from './trace.ts';

export interface Tag {
  /** An index of `tagging.places`. */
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

export const tagging: {
  readonly places: Place[];
  /** The subscription that is being made. */
  current?: Link;
  site?: number;
  /** Set while a tracer runs. */
  onSubscribe?: (link: Link, subscribe: () => void) => void;
} = { places: [] };

/** Adds a file's places, and gives the number of the first. The build numbers them beforehand. */
export function addPlaces(places: readonly Place[]): number {
  return tagging.places.push(...places) - places.length;
}

/** Tags a stream, or what an operator returns. Any other value passes untouched. */
export function tag(place: number, value: unknown, input?: Stream): unknown {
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

/** Stands in for a stream in one call of `pipe` or `subscribe`. */
export function at(place: number, stream: unknown): unknown {
  if (!(stream instanceof Observable)) return stream;
  return {
    pipe: (...operators: Operator[]) =>
      stream.pipe(...(operators.map((next, index) => tag(place + index, next)) as [])),
    subscribe: (...observer: []) => {
      tagging.site = place;
      return stream.subscribe(...observer);
    },
  };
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
