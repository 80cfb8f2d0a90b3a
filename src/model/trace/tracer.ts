import type { Subscription } from 'rxjs';
import { valueAsText } from '../marbles/values.ts';
import { placeAt } from './chains.ts';
import { EventLog } from './event-log.ts';
import { intercept } from './intercept.ts';
import { isSubject, Lanes, OWN_SUBJECTS, type Position } from './lanes.ts';
import { LiveCounts } from './live-counts.ts';
import { tagging, type Link, type Linked, type Stream } from './tags.ts';
import type { Place, Trace, TraceEvent } from './trace.ts';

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
  /** The place that it is counted at, if any. Undefined if it is older than the tracer. */
  countedAt?: Place | null;
  hasEnded?: boolean;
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

/** Records what every tagged stream does, from `start` on. */
export class Tracer {
  readonly #options: TracerOptions;
  readonly #lanes: Lanes;
  readonly #known = new WeakMap<Link, Known>();
  readonly #counts = new LiveCounts();
  readonly #log = new EventLog();
  #positions = new WeakMap<Link, Position>();
  #context: Context | null = null;
  #nextSubscription = 1;
  #task = 0;

  constructor(options: TracerOptions = {}) {
    this.#options = options;
    this.#lanes = new Lanes(options.nameOf);
  }

  get trace(): Trace {
    return {
      lanes: this.#lanes.all.map((lane) => ({ ...lane, feeders: [...lane.feeders] })),
      events: this.#log.events,
      counts: this.#counts.all,
      dropped: this.#log.dropped,
    };
  }

  /** The id of the latest event, or -1. */
  get lastId(): number {
    return this.#log.nextId - 1;
  }

  /** Traces until the subscription ends. */
  start(): Subscription {
    return intercept({
      subscribe: this.#subscribe.bind(this),
      deliver: this.#deliver.bind(this),
      unsubscribe: this.#unsubscribe.bind(this),
      write: this.write.bind(this),
    });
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
    this.#log.keepOnly(kept);
    this.#positions = new WeakMap();
  }

  get #frame(): number {
    return this.#options.now?.() ?? this.#task;
  }

  #subscribe(link: Link, run: () => void): void {
    this.#enter(({ event, isMuted, isUncounted }) => {
      const known = this.#knownOf(link);
      known.countedAt = isUncounted ? null : this.#placeToCount(link);
      if (known.isIgnored || isUncounted) return { isMuted: true, isUncounted };
      if (known.countedAt && this.#counts.takeBack(known.countedAt)) known.countedAt = undefined;
      if (known.countedAt) this.#counts.add(known.countedAt, 1);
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
        const { countedAt, hasEnded, isIgnored } = this.#knownOf(link);
        if (isIgnored) return { isMuted: true };
        if (countedAt) this.#counts.add(countedAt, -1);
        const older = countedAt === undefined && this.#placeToCount(link);
        // An ignored subscriber, as in showing the past, must not change what is counted.
        if (older && isMuted) this.#counts.setAside(older);
        else if (older) this.#counts.endOlder(older);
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
    const [outer, firstId] = [this.#context, this.#log.nextId];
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
    this.#counts.endFrame(this.#frame);
    if (firstId === this.#log.nextId) return;
    if (this.#options.isTerse) this.#log.dropRepeat(firstId, this.#lanes.all);
    // Whoever is told may use streams too.
    this.#context = { isMuted: true };
    this.#options.onGrown?.();
    this.#context = null;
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
    const event = {
      kind,
      lane,
      subscription,
      cause: cause?.id ?? null,
      frame: this.#frame,
      value,
      note,
    };
    return this.#log.add(event, limit);
  }

  #wordsOf(value: unknown): string {
    const { type, key = '', preventDefault } = Object(value) as Record<string, string>;
    if (typeof preventDefault === 'function') return `${type} ${key}`.trim().slice(0, 100);
    return (this.#options.wordsOf ?? valueAsText)(value);
  }

  #placeToCount(link: Link): Place | null {
    const { isOwn, isIgnored } = this.#knownOf(link);
    const lanes = isOwn || isIgnored ? [] : this.#positionOf(link).lanes;
    return lanes.map((lane) => this.#lanes.subscriberOf(lane)).find(Boolean) ?? null;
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
