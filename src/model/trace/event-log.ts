import type { TraceEvent, TraceLane } from './trace.ts';

/** The events of a trace. It numbers them, and keeps them few enough. */
export class EventLog {
  /** The first event of the latest frame that took each way, since anything last led somewhere. */
  readonly #deadEnds = new Map<string, TraceEvent>();
  #events: TraceEvent[] = [];
  #nextId = 0;
  #dropped = 0;

  get events(): TraceEvent[] {
    return this.#events.slice();
  }

  get dropped(): number {
    return this.#dropped;
  }

  get nextId(): number {
    return this.#nextId;
  }

  /** Past the limit, the oldest tenth makes way. */
  add(details: Omit<TraceEvent, 'id'>, limit: number): TraceEvent {
    const event = { id: this.#nextId++, ...details };
    if (this.#events.push(event) > limit)
      this.#dropped += this.#events.splice(0, Math.ceil(limit / 10)).length;
    return event;
  }

  keepOnly(events: readonly TraceEvent[]): void {
    this.#events = [...events];
    this.#dropped = 0;
  }

  /**
   * Of frames that take the same way and reach no subject or subscriber, only the latest is kept.
   * The frame that has just ended began at `firstId`.
   */
  dropRepeat(firstId: number, lanes: readonly TraceLane[]): void {
    const length = this.#nextId - firstId;
    const frame = this.#events.slice(-length);
    const leadsNowhere = frame.every(({ lane, kind }) => {
      const { parent, name, place } = lanes[lane]!;
      return kind === 'next' && parent !== null && name === undefined && place.kind !== 'subscribe';
    });
    if (!leadsNowhere) return this.#deadEnds.clear();
    const way = frame.map(({ lane }) => lane).join();
    const before = this.#events.lastIndexOf(this.#deadEnds.get(way) ?? frame[0]!);
    if (before >= 0 && this.#deadEnds.has(way)) this.#events.splice(before, length);
    this.#deadEnds.set(way, frame[0]!);
  }
}
