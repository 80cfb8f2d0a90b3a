import { Subject } from 'rxjs';
import { placeAt } from './chains.ts';
import type { Link, Stream } from './tags.ts';
import type { Place, TraceLane } from './trace.ts';

/** A stream that builds streams without end gets no deeper than this. */
const MOST_LANES = 5000;
/** A game subscribes to its own subjects, and those subscriptions go when it does. */
export const OWN_SUBJECTS = /^src\/model\/(game|board)\.ts$/;

/** Where a subscription is in the tree of lanes. */
export interface Position {
  /** Its own lanes, the one furthest downstream first. Untagged code has none. */
  readonly lanes: readonly number[];
  /** The lane that its sources feed. */
  readonly last: number | null;
  /** The stream that is piped into that lane. */
  readonly input?: Stream;
  /** The role that untagged code hands on to the next lane. */
  readonly role: TraceLane['role'];
}

/** Sorts subscriptions into lanes: the 480 cells of a board make the same few. */
export class Lanes {
  readonly all: (TraceLane & { feeders: number[] })[] = [];
  readonly #indices = new Map<string, number>();
  readonly #nameOf: (stream: Stream) => string | undefined;

  constructor(nameOf: (stream: Stream) => string | undefined = () => undefined) {
    this.#nameOf = nameOf;
  }

  /** The lane of what is written to a subject. */
  ownLaneOf(stream: Stream): number | null {
    const name = stream.laneName ?? this.#nameOf(stream);
    const place = stream.tag?.place ?? -1;
    return place < 0 && name === undefined ? null : this.#laneOf(place, null, 'other', name);
  }

  /** The `subscribe` or the flattening operator that begins this lane's subscriptions, if one does. */
  subscriberOf(lane: number): Place | undefined {
    const { place, parent, role } = this.all[lane]!;
    if (role === 'inner' && parent !== null) return this.all[parent]!.place;
    return place.kind === 'subscribe' ? place : undefined;
  }

  positionOf({ stream, site, isLate }: Link, above?: Position): Position {
    const lanes: number[] = [];
    let { last = null, input, role = 'other' } = above ?? {};
    if (stream === input) role = 'input';
    else if (isLate && input && above?.lanes.length) role = 'inner';
    const add = (place: number, name?: string): void => {
      lanes.push((last = this.#laneOf(place, last, role, name)));
      role = 'other';
    };

    if (site !== undefined) add(site);
    let name = stream.laneName ?? (isSubject(stream) ? undefined : this.#nameOf(stream));
    if (name !== undefined && !stream.tag) add(-1, name);
    for (let { tag } = stream; tag; tag = tag.inner, name = undefined) {
      add(tag.place, name);
      input = tag.input;
      // RxJS's operators and its functions that make streams are told apart by their use.
      if (input) this.#markAsOperator(lanes.at(-1)!);
    }
    return { lanes, last, input: lanes.length > 0 && !stream.tag ? undefined : input, role };
  }

  #markAsOperator(index: number): void {
    const lane = this.all[index]!;
    if (lane.place.kind === 'creation')
      this.all[index] = { ...lane, place: { ...lane.place, kind: 'operator' } };
  }

  #laneOf(at: number, parent: number | null, role: TraceLane['role'], name?: string): number {
    const key = `${at} ${parent} ${role} ${name}`;
    const known = this.#indices.get(key);
    if (known !== undefined) return known;
    if (parent !== null && this.all.length >= MOST_LANES) return this.#laneOf(at, null, role, name);
    const place: Place = placeAt(at) ?? {
      kind: 'watch',
      name: 'watch',
      label: name ?? '',
      file: '',
      line: 0,
      column: 0,
    };
    this.#indices.set(key, this.all.length);
    return (
      this.all.push({ place, parent, role, feeders: [], ...(name !== undefined && { name }) }) - 1
    );
  }
}

/** What a subject's `pipe` returns is a Subject too, but it has a source. */
export function isSubject(stream: Stream): boolean {
  return stream instanceof Subject && !stream.source;
}
