import { Subject, Subscriber, Subscription } from 'rxjs';
import { valueAsText } from '../marbles/values.ts';
import { placeAt } from './chains.ts';
import { isSubject, Lanes, OWN_SUBJECTS, type Position } from './lanes.ts';
import { tagging, type Link, type Linked, type Stream } from './tags.ts';
import { sourceOf, type Place, type Trace, type TraceEvent } from './trace.ts';

export interface TracerOptions {
  /** The frame of an event. Without it, each DOM event or timer is a frame, with all that it causes. */
  readonly now?: () => number;
  /** How many events are kept. */
  readonly limit?: number;
  /**
   * For a whole page: keeps only the last of a run of ticks or mouse moves that lead nowhere, and
   * leaves out the subscribing of one operator to the next.
   */
  readonly isTerse?: boolean;
  /** The subscribers that are not traced, nor anything that they do. */
  readonly ignores?: (place: Place) => boolean;
  /** The subscribers that are not counted, since they go when the subject that they listen to does. */
  readonly isOwn?: (place: Place) => boolean;
  /** Names a stream without `named`. A subject's name goes to the lane of its `next`. */
  readonly nameOf?: (stream: Stream) => string | undefined;
  readonly wordsOf?: (value: unknown) => string;
  /** Gives an event its `note`. `written` is what a subject's `next` was called with. */
  readonly noteOf?: (
    stream: Stream,
    place: Place,
    cause?: TraceEvent,
    written?: { value: unknown },
  ) => unknown;
  /** Called after each frame that added to the trace. */
  readonly onGrown?: () => void;
}

/** What is known of one subscription. */
interface Known {
  readonly id: number;
  readonly isIgnored: boolean;
  readonly isOwn: boolean;
  /** What a value is put down to if it comes from a timer or a promise. */
  cause?: TraceEvent;
  /** The count that it is a part of. Undefined if it is older than the tracer. */
  count?: LiveCount | null;
  hasEnded?: boolean;
}

interface LiveCount {
  readonly place: Place;
  live: number;
  readonly samples: { frame: number; live: number }[];
}

/** What is on the stack. Streams are synchronous, so this is the cause of whatever happens next. */
interface Context {
  readonly event?: TraceEvent;
  /** The subscription that is being handed a value. */
  readonly receiver?: Link;
  readonly isMuted?: boolean;
  readonly isUncounted?: boolean;
}

const LIMIT = 50_000;
const MOST_SAMPLES = 40;

/** Records what every tagged stream does, from `start` on. */
export class Tracer {
  readonly #options: TracerOptions;
  readonly #lanes: Lanes;
  readonly #known = new WeakMap<Link, Known>();
  readonly #counts = new Map<string, LiveCount>();
  readonly #recounted = new Set<LiveCount>();
  /** The first event of the latest frame that took each way, since anything last led somewhere. */
  readonly #deadEnds = new Map<string, TraceEvent>();
  #positions = new WeakMap<Link, Position>();
  #events: TraceEvent[] = [];
  #context: Context | null = null;
  #nextEvent = 0;
  #nextSubscription = 1;
  #task = 0;
  #dropped = 0;

  constructor(options: TracerOptions = {}) {
    this.#options = options;
    this.#lanes = new Lanes(options.nameOf);
  }

  get trace(): Trace {
    return {
      lanes: this.#lanes.all.map((lane) => ({ ...lane, feeders: [...lane.feeders] })),
      events: this.#events.slice(),
      counts: [...this.#counts.values()].map(({ place, samples }) => ({
        place,
        samples: samples.map((sample) => ({ ...sample })),
      })),
      dropped: this.#dropped,
    };
  }

  /** The id of the latest event, or -1. */
  get lastId(): number {
    return this.#nextEvent - 1;
  }

  /** Wraps RxJS's own methods, until the subscription ends. */
  start(): Subscription {
    const tracing = new Subscription();
    const wrap = <T extends object>(
      owner: T,
      name: string,
      around: (self: T, value: unknown, run: () => void) => void,
    ): void => {
      const original = Reflect.get(owner, name) as (value: unknown) => void;
      const wrapper = function (this: T, value: unknown): void {
        if (tagging.onSubscribe !== onSubscribe) original.call(this, value);
        else around(this, value, () => original.call(this, value));
      };
      Reflect.set(owner, name, wrapper);
      tracing.add(() => Reflect.get(owner, name) === wrapper && Reflect.set(owner, name, original));
    };
    const outer = tagging.onSubscribe;
    const onSubscribe = (tagging.onSubscribe = this.#subscribe.bind(this));
    tracing.add(() => tagging.onSubscribe === onSubscribe && (tagging.onSubscribe = outer));

    for (const kind of ['next', 'error', 'complete'] as const) {
      wrap<Linked>(Subscriber.prototype, kind, (to, value, run) =>
        this.#deliver(kind, to, value, run),
      );
    }
    wrap<Linked>(Subscriber.prototype, 'unsubscribe', (to, _, run) => this.#unsubscribe(to, run));
    wrap<Stream>(Subject.prototype, 'next', (subject, value, run) =>
      this.write(subject, value, run),
    );
    return tracing;
  }

  /** Records a value in a stream's own lane: a subject's `next`, or what a stream emitted before `start`. */
  write(stream: Stream, value: unknown, run?: () => void): void {
    this.#enter(({ event, isMuted }) => {
      const lane = isMuted ? null : this.#lanes.ownLaneOf(stream);
      if (lane !== null) {
        const note = this.#options.noteOf?.(stream, this.#lanes.all[lane]!.place, event, { value });
        event = this.#record('next', lane, 0, event, this.#wordsOf(value), note);
      }
      return { event, isMuted };
    }, run);
  }

  /** Traces a task as if nothing were on the stack, even from inside a subscriber that is ignored. */
  hear<T>(task: () => T): T {
    const [context, { current }] = [this.#context, tagging];
    [this.#context, tagging.current] = [null, undefined];
    try {
      return task();
    } finally {
      [this.#context, tagging.current] = [context, current];
    }
  }

  /** Runs a task without recording its events or counting its subscriptions. */
  mute(task: () => void): void {
    this.#enter(() => ({ isMuted: true, isUncounted: true }), task);
  }

  /** Drops all events but these, and asks for the streams' names again. */
  forget(kept: readonly TraceEvent[] = []): void {
    this.#events = [...kept];
    this.#positions = new WeakMap();
    this.#dropped = 0;
  }

  get #frame(): number {
    return this.#options.now?.() ?? this.#task;
  }

  #subscribe(link: Link, run: () => void): void {
    this.#enter(({ event, isMuted, isUncounted }) => {
      const known = this.#knownOf(link);
      known.count = isUncounted ? null : this.#countOf(link);
      if (known.isIgnored || isUncounted) return { isMuted: true, isUncounted };
      if (known.count) this.#count(known.count, 1);
      if (!isMuted) event = this.#noteEnd('subscribe', link, event);
      known.cause = event;
      return { event, isMuted };
    }, run);
  }

  #deliver(kind: TraceEvent['kind'], subscriber: Linked, value: unknown, run: () => void): void {
    let links = linksOf(subscriber);
    if (links.length === 0 || Reflect.get(subscriber, 'isStopped')) return run();
    this.#enter(({ event, receiver, isMuted }) => {
      // Where operators share a subscriber, it was the one whose source has just emitted that called.
      if (receiver?.parent) links = links.slice(Math.max(0, links.indexOf(receiver.parent)));
      const [first, last] = [links[0]!, links.at(-1)!];
      if (kind !== 'next') for (const link of links) this.#knownOf(link).hasEnded = true;
      if (isMuted || this.#knownOf(first).isIgnored) return { receiver: last, isMuted: true };

      const isOrigin = !event && placeAt(first.stream.tag?.place)?.name === 'fromEvent';
      if (!isOrigin) event ??= this.#knownOf(first).cause;
      let words: string | undefined;
      for (const link of links) {
        for (const lane of this.#positionOf(link).lanes.toReversed()) {
          words ??= kind === 'complete' ? '' : this.#wordsOf(value);
          event = this.#note(kind, lane, link, event, words);
        }
      }
      // An operator that holds a value back, such as `debounceTime`, later emits because of it.
      if (last.parent && last.site === undefined) this.#knownOf(last.parent).cause = event;
      return { event, receiver: last };
    }, run);
  }

  #unsubscribe(subscriber: Linked, run: () => void): void {
    if (subscriber.closed || !subscriber.link) return run();
    this.#enter(({ event, isMuted }) => {
      for (const link of linksOf(subscriber).reverse()) {
        const { count, hasEnded, isIgnored } = this.#knownOf(link);
        if (isIgnored) return { isMuted: true };
        if (count) this.#count(count, -1);
        // One that is older than the tracer was live all along, and a new one may take its place.
        const old = count === undefined ? this.#countOf(link) : null;
        if (old) this.#recounted.add(old);
        for (const sample of old?.samples ?? []) sample.live++;
        if (!hasEnded && !isMuted) event = this.#noteEnd('unsubscribe', link, event);
      }
      return { event, isMuted };
    }, run);
  }

  #noteEnd(kind: TraceEvent['kind'], link: Link, cause?: TraceEvent): TraceEvent | undefined {
    const lanes = this.#positionOf(link).lanes.filter(
      (lane) => !this.#options.isTerse || this.#lanes.subscriberOf(lane),
    );
    return lanes.reduce((event, lane) => this.#note(kind, lane, link, event), cause);
  }

  /** Records, and then runs RxJS's own method with what was recorded as the cause. */
  #enter(record: (outer: Context) => Context, run?: () => void): void {
    const [outer, firstId] = [this.#context, this.#nextEvent];
    if (!outer) this.#task++;
    try {
      this.#context = record(outer ?? {});
      run?.();
    } finally {
      this.#context = outer;
      if (!outer) this.#endTask(firstId);
    }
  }

  #endTask(firstId: number): void {
    const frame = this.#frame;
    for (const { samples, live } of this.#recounted) {
      if (samples.at(-1)?.frame === frame) samples.pop();
      if (live !== (samples.at(-1)?.live ?? 0)) samples.push({ frame, live });
      if (samples.length > MOST_SAMPLES) samples.shift();
    }
    this.#recounted.clear();
    if (firstId === this.#nextEvent) return;
    if (this.#options.isTerse) this.#dropRepeat(this.#nextEvent - firstId);
    // Whoever is told may use streams too.
    this.#context = { isMuted: true };
    this.#options.onGrown?.();
    this.#context = null;
  }

  /** Of frames that take the same way and reach no subject or subscriber, only the latest is kept. */
  #dropRepeat(length: number): void {
    const frame = this.#events.slice(-length);
    const leadsNowhere = frame.every(({ lane, kind }) => {
      const { parent, name, place } = this.#lanes.all[lane]!;
      return kind === 'next' && parent !== null && name === undefined && place.kind !== 'subscribe';
    });
    if (!leadsNowhere) return this.#deadEnds.clear();
    const way = frame.map(({ lane }) => lane).join();
    const before = this.#events.lastIndexOf(this.#deadEnds.get(way) ?? frame[0]!);
    if (before >= 0 && this.#deadEnds.has(way)) this.#events.splice(before, length);
    this.#deadEnds.set(way, frame[0]!);
  }

  #note(
    kind: TraceEvent['kind'],
    lane: number,
    link: Link,
    cause?: TraceEvent,
    words = '',
  ): TraceEvent {
    const note = this.#options.noteOf?.(link.stream, this.#lanes.all[lane]!.place, cause);
    return this.#record(kind, lane, this.#knownOf(link).id, cause, words, note);
  }

  #record(
    kind: TraceEvent['kind'],
    lane: number,
    subscription: number,
    cause: TraceEvent | undefined,
    value: string,
    note: unknown,
  ): TraceEvent {
    const { limit = LIMIT } = this.#options;
    const { feeders } = this.#lanes.all[lane]!;
    const isFed =
      kind === 'next' &&
      cause?.kind === 'next' &&
      cause.frame === this.#frame &&
      this.#lanes.all[cause.lane]!.parent !== lane;
    if (isFed && !feeders.includes(cause.lane)) feeders.push(cause.lane);
    const [id, frame] = [this.#nextEvent++, this.#frame];
    const event = { id, kind, lane, subscription, cause: cause?.id ?? null, frame, value, note };
    if (this.#events.push(event) > limit)
      this.#dropped += this.#events.splice(0, Math.ceil(limit / 10)).length;
    return event;
  }

  #wordsOf(value: unknown): string {
    const { type, key = '', preventDefault } = Object(value) as Record<string, string>;
    if (typeof preventDefault === 'function') return `${type} ${key}`.trim().slice(0, 100);
    return (this.#options.wordsOf ?? valueAsText)(value);
  }

  #countOf(link: Link): LiveCount | null {
    const { isOwn, isIgnored } = this.#knownOf(link);
    const lanes = isOwn || isIgnored ? [] : this.#positionOf(link).lanes;
    const place = lanes.map((lane) => this.#lanes.subscriberOf(lane)).find(Boolean);
    if (!place) return null;
    const key = sourceOf(place) + place.name;
    const count = this.#counts.get(key) ?? { place, live: 0, samples: [{ frame: -1, live: 0 }] };
    this.#counts.set(key, count);
    return count;
  }

  #count(count: LiveCount, change: number): void {
    count.live += change;
    this.#recounted.add(count);
  }

  #knownOf(link: Link): Known {
    let known = this.#known.get(link);
    if (known) return known;
    const parent = parentOf(link);
    const above = parent && this.#knownOf(parent);
    const site = placeAt(link.site);
    known = {
      id: this.#nextSubscription++,
      isIgnored: Boolean(above?.isIgnored || (site && this.#options.ignores?.(site))),
      isOwn: Boolean(
        above?.isOwn || (site && (OWN_SUBJECTS.test(site.file) || this.#options.isOwn?.(site))),
      ),
    };
    this.#known.set(link, known);
    return known;
  }

  #positionOf(link: Link): Position {
    let position = this.#positions.get(link);
    if (position) return position;
    const parent = parentOf(link);
    position = this.#lanes.positionOf(link, parent && this.#positionOf(parent));
    this.#positions.set(link, position);
    return position;
  }
}

/** The subscriptions that share a subscriber, the one furthest upstream first. */
function linksOf(subscriber: Linked): Link[] {
  const links: Link[] = [];
  for (let { link } = subscriber; link?.subscriber === subscriber; link = link.parent)
    links.push(link);
  return links;
}

/** A `subscribe` that merely ran during a subject's first value, or in a new game, stands alone. */
function parentOf({ parent, site }: Link): Link | undefined {
  if (site === undefined || !parent) return parent;
  return isSubject(parent.stream) || OWN_SUBJECTS.test(placeAt(site)?.file ?? '')
    ? undefined
    : parent;
}
