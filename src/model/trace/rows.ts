// Which lanes of a trace are drawn, given those that the reader has opened.
import { sourceOf, type Place, type Trace, type TraceEvent } from './trace.ts';

/** A lane that is drawn before anything is opened. */
export interface Top {
  readonly key: string;
  readonly name: string;
  /** A heading that it shares with its neighbours. */
  readonly group?: string;
  /** Indices of the trace's lanes, whose events it shows together. */
  readonly lanes: readonly number[];
  /** Narrows its events, and those of all that it opens into. */
  readonly accepts?: (event: TraceEvent) => boolean;
}

export interface Row extends Top {
  /** A stage is an operator of a pipe, or what the pipe begins or ends with. */
  readonly kind: 'top' | 'stage' | 'inner';
  readonly place?: Place;
  /** The row that opened into this one. */
  readonly parent?: Row;
  readonly depth: number;
  /** Undefined if there is nothing inside it. */
  readonly isOpen?: boolean;
  /** Whether it begins a pipe. */
  readonly isFirst: boolean;
  /** For an inner row, the subscriptions that it shows. */
  readonly subscriptions?: ReadonlySet<number>;
}

type Lanes = readonly number[];
type Inside = Pick<Row, 'key' | 'name' | 'kind' | 'lanes' | 'isFirst' | 'subscriptions'> & {
  /** The pipes that it opens into, each by its last lanes. */
  readonly pipes: readonly Lanes[];
};

/** More inner streams than this share their rows. */
const INNER_ROWS = 5;
const MOST_ROWS = 200;

/** The named lanes, or if there are none, every subscriber's. */
export function topsOf({ lanes }: Trace): Top[] {
  const all = [...lanes.keys()];
  const named = all.filter((index) => lanes[index]!.name !== undefined);
  const roots = all.filter(
    (index) => lanes[index]!.parent === null && lanes[index]!.place.kind !== 'subject',
  );
  const nameOf = (index: number): string => {
    const { name, place } = lanes[index]!;
    return name ?? `${place.label || place.name}:${place.line}`;
  };
  return grouped(named.length > 0 ? named : roots, nameOf).map((group) => {
    const name = nameOf(group[0]!);
    return { key: name, name, lanes: group };
  });
}

/** Each top lane, and under an open one its pipe, from the source down to the last operator. */
export function rowsOf(trace: Trace, tops: readonly Top[], isOpen: (row: Row) => boolean): Row[] {
  const placeOf = (lanes: Lanes): Place | undefined => trace.lanes[lanes[0] ?? -1]?.place;
  const keyOf = (lane: number): string => {
    const { place } = trace.lanes[lane]!;
    return `${sourceOf(place)}:${place.column}`;
  };
  const children = trace.lanes.map((): number[] => []);
  trace.lanes.forEach(({ parent }, lane) => children[parent ?? -1]?.push(lane));

  /** What a lane subscribed to, or else whatever writes to it. */
  const feedersOf = (lane: number): Lanes =>
    children[lane]!.length > 0
      ? children[lane]!
      : trace.lanes[lane]!.feeders.flatMap((feeder) =>
          keyOf(feeder) === keyOf(lane) ? trace.lanes[feeder]!.feeders : [feeder],
        );
  const sourcesOf = (lanes: Lanes, role: string): Lanes[] => {
    const roleOf = (lane: number): string =>
      lanes.includes(trace.lanes[lane]!.parent ?? -1) ? trace.lanes[lane]!.role : 'other';
    const sources = [...new Set(lanes.flatMap(feedersOf))];
    return grouped(
      sources.filter((lane) => roleOf(lane) === role),
      keyOf,
    );
  };

  const innersOf = (lanes: Lanes, key: string): Inside[] => {
    const pipes = sourcesOf(lanes, 'inner');
    return tracksOf(trace, pipes.flat()).map((subscriptions, index, { length }) => ({
      key: `${key} inner ${index}`,
      name: `inner ${index + 1}`,
      kind: 'inner',
      lanes: pipes.flat(),
      isFirst: false,
      subscriptions,
      pipes: index === length - 1 ? pipes : [],
    }));
  };

  const stagesOf = (lanes: Lanes, seen: readonly string[] = []): Inside[] => {
    const [key, { kind, name, label }] = [keyOf(lanes[0]!), placeOf(lanes)!];
    if (seen.includes(key)) return [];
    const sources = [...sourcesOf(lanes, 'input'), ...sourcesOf(lanes, 'other')];
    const isPiped =
      sourcesOf(lanes, 'input').length > 0 ||
      (sources.length === 1 && kind !== 'creation' && kind !== 'subject');
    const before = isPiped ? stagesOf(sources.shift()!, [...seen, key]) : [];
    const isVariable = kind === 'subject' || (/^(hot|cold)$/.test(name) && label.endsWith('$'));
    const own = trace.lanes[lanes[0]!]!.name;
    const shown =
      (kind === 'watch' || /^(hot|cold)$/.test(name)) && own ? own : (isVariable && label) || name;
    const stage = { key, name: shown, lanes, isFirst: before.length === 0, pipes: sources };
    return [...before, ...innersOf(lanes, key), { ...stage, kind: 'stage' }];
  };

  const rows: Row[] = [];
  const add = (closed: Row, inside: () => Inside[], canOpen: boolean): void => {
    const row = {
      ...closed,
      isOpen: canOpen ? rows.length < MOST_ROWS && isOpen(closed) : undefined,
    };
    rows.push(row);
    const keys = new Set<string>();
    for (const { pipes, ...part } of row.isOpen ? inside() : []) {
      // Two pipes may begin at the same place.
      let key = `${row.key} › ${part.key}`;
      while (keys.has(key)) key += '+';
      keys.add(key);
      const { depth, accepts } = row;
      const place = placeOf(part.lanes);
      const child = { ...part, key, place, accepts, parent: row, depth: depth + 1 };
      add(child, () => pipes.flatMap((pipe) => stagesOf(pipe)), pipes.length > 0);
    }
  };
  const isHeard = trace.lanes.map(() => false);
  for (const { lane } of trace.events) isHeard[lane] = true;
  for (const top of tops) {
    // An operator is a stage of its own pipe. A name, a subject or a subscriber only stands for one.
    const pipes = grouped(top.lanes, keyOf).flatMap((lanes) =>
      /operator|creation/.test(placeOf(lanes)!.kind) ? [lanes] : sourcesOf(lanes, 'other'),
    );
    const row: Row = { ...top, kind: 'top', place: placeOf(top.lanes), depth: 0, isFirst: false };
    const all = grouped(pipes.flat(), keyOf);
    // Of several pipes that took turns at a subscriber, those that were never heard are left out.
    const heard = all.filter((pipe) => pipe.some((lane) => isHeard[lane]));
    const merged = heard.length > 0 ? heard : all;
    add(row, () => merged.flatMap((pipe) => stagesOf(pipe)), merged.length > 0);
  }
  return rows;
}

/** Shares subscriptions out among a few rows, so that no two in a row overlap while there is room. */
function tracksOf({ events }: Trace, lanes: Lanes): Set<number>[] {
  const own = lanes.length > 0 ? events.filter(({ lane }) => lanes.includes(lane)) : [];
  const isCrowded = new Set(own.map(({ subscription }) => subscription)).size > INNER_ROWS;
  const tracks: { all: Set<number>; live: Set<number> }[] = [];
  for (const { subscription, kind } of own) {
    let track = tracks.find(({ all }) => all.has(subscription));
    if (!track) {
      track = tracks.find(({ live }) => isCrowded && live.size === 0) ?? tracks[INNER_ROWS - 1];
      if (!track) tracks.push((track = { all: new Set(), live: new Set() }));
      track.all.add(subscription);
      track.live.add(subscription);
    }
    if (kind !== 'subscribe' && kind !== 'next') track.live.delete(subscription);
  }
  return tracks.map(({ all }) => all);
}

function grouped(lanes: Lanes, keyOf: (lane: number) => string): number[][] {
  const groups = new Map<string, number[]>();
  for (const lane of lanes) groups.set(keyOf(lane), [...(groups.get(keyOf(lane)) ?? []), lane]);
  return [...groups.values()];
}
