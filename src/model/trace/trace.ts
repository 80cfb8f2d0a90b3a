// What the tracer has observed, as plain data that a worker can post.

export const PLACE_KINDS = ['operator', 'creation', 'subject', 'subscribe', 'watch'] as const;
export const ROLES = ['input', 'other', 'inner'] as const;
export const EVENT_KINDS = ['subscribe', 'next', 'error', 'complete', 'unsubscribe'] as const;

/** A call in the source. */
export interface Place {
  readonly kind: (typeof PLACE_KINDS)[number];
  /** What is called, such as `map` or `BehaviorSubject`. */
  readonly name: string;
  /** The nearest named declaration around it, such as `#clicked` or `statusOf`. */
  readonly label: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** All the subscriptions to one place that one other lane made. A subject also has a lane for its `next`. */
export interface TraceLane {
  readonly place: Place;
  /** What `watch` or `named` called it. */
  readonly name?: string;
  /** The lane that subscribed, and so gets the values. */
  readonly parent: number | null;
  /** What it is to its parent: the stream that is piped in, an inner stream, or any other source. */
  readonly role: (typeof ROLES)[number];
  /** The lanes that were seen to write to it, if it is a subject or is shared. */
  readonly feeders: readonly number[];
}

export interface TraceEvent {
  /** Rises, with gaps. */
  readonly id: number;
  readonly kind: (typeof EVENT_KINDS)[number];
  readonly lane: number;
  readonly subscription: number;
  /** The id of the event that led to it. */
  readonly cause: number | null;
  readonly frame: number;
  /** In words, since the object may change later. */
  readonly value: string;
  /** Whatever the tracer's owner wants to remember. */
  readonly note?: unknown;
}

/** How many subscriptions that one place made were live: at first, and after each frame that changed it. */
export interface Count {
  readonly place: Place;
  readonly samples: readonly { readonly frame: number; readonly live: number }[];
}

export interface Trace {
  readonly lanes: readonly TraceLane[];
  readonly events: readonly TraceEvent[];
  readonly counts: readonly Count[];
  /** How many of the oldest events have made way for new ones. */
  readonly dropped: number;
}

/** A count that has risen in this many frames running is taken for a leak. */
const RISES = 3;

export function sourceOf({ file, line }: Place): string {
  return `${file}:${line}`;
}

/** The index of the last event with this id or a lower one, or -1. */
export function indexOfEvent(events: readonly TraceEvent[], id: number): number {
  let [low, high] = [0, events.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (events[middle]!.id <= id) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function eventOf({ events }: Trace, id: number | null): TraceEvent | undefined {
  const event = id === null ? undefined : events[indexOfEvent(events, id)];
  return event?.id === id ? event : undefined;
}

/** The chain that led to an event: its origin first, and the event itself last. */
export function causesOf(trace: Trace, event: TraceEvent): TraceEvent[] {
  const chain: TraceEvent[] = [];
  for (let at: TraceEvent | undefined = event; at; at = eventOf(trace, at.cause)) chain.push(at);
  return chain.reverse();
}

/** The counts as they stood after a frame. */
export function countsAt({ counts }: Trace, frame = Infinity): Count[] {
  return counts
    .map(({ place, samples }) => ({ place, samples: samples.filter((at) => at.frame <= frame) }))
    .filter(({ samples }) => samples.some(({ live }) => live > 0));
}

/** The places whose subscriptions keep piling up. */
export function leaksOf(trace: Trace, frame = Infinity): Count[] {
  return countsAt(trace, frame).filter(({ samples }) => {
    const last = samples.map(({ live }) => live).slice(-RISES - 1);
    return last.length > RISES && last.every((live, index) => live > (last[index - 1] ?? -1));
  });
}
