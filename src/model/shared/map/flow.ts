import { causesOf, sourceOf, type Place, type Trace, type TraceEvent } from '../../trace/trace.ts';

export const LAYERS = ['view', 'controller', 'model'] as const;
export type Layer = (typeof LAYERS)[number];

/** A place in the source, with the boxes that hold it. */
export interface MapNode {
  /** Its source and then its name, since one line may hold several. */
  readonly id: string;
  readonly place: Place;
  /** Its layer, its file or feature, and its stream. Each is a box, and begins with the one before. */
  readonly boxes: readonly [string, string, string];
  readonly layer: Layer;
  /** Whether the move at the cursor reached it. */
  isLit: boolean;
  /** Whether a value of that move reached this operator and went no further. */
  stops: boolean;
}

export interface Link {
  readonly from: MapNode;
  readonly to: MapNode;
  readonly isLit: boolean;
}

/** All that the map shows of a trace. It has no value and no count, so it can give no mine away. */
export interface Flow {
  readonly nodes: readonly MapNode[];
  readonly links: readonly Link[];
  /** From the DOM event, key or timer to the furthest view that it reached, or else into the model. */
  readonly route: readonly MapNode[];
  /** Where the event at the cursor was. */
  readonly current: MapNode | undefined;
}

/** What joins the layers, such as `main.ts`, is the controller's. */
export function layerOfFile({ file }: Place): Layer {
  return LAYERS.find((layer) => file.startsWith(`src/${layer}/`)) ?? 'controller';
}

export function flowOf(trace: Trace, cursor: TraceEvent | null, layerOf = layerOfFile): Flow {
  const nodes = new Map<string, MapNode>();
  const nodeOfLane = trace.lanes.map((lane) => {
    // A lane that is only a name has no place of its own.
    while (!lane.place.file && lane.parent !== null) lane = trace.lanes[lane.parent]!;
    const { place, name } = lane;
    const id = `${sourceOf(place)} ${place.kind === 'watch' && name ? name : place.name}`;
    if (!nodes.has(id)) nodes.set(id, nodeOf(id, place, layerOf(place)));
    return nodes.get(id)!;
  });
  const links = new Map([...nodes.values()].map((node) => [node, new Map<MapNode, Link>()]));
  const link = (from: MapNode, to: MapNode, isLit = false): void => {
    if (isLit) from.isLit = to.isLit = true;
    links.get(from)!.set(to, { from, to, isLit });
  };
  const senderOf = (lane: number): MapNode => nodeOfLane[lane]!;
  // A `subscribe` is the end of its stream, whoever made it.
  const receiverOf = (lane: number): MapNode => {
    const { place, parent } = trace.lanes[lane]!;
    return senderOf(place.kind === 'subscribe' ? lane : (parent ?? lane));
  };

  const hasSent = new Uint8Array(trace.lanes.length);
  const move: TraceEvent[] = [];
  for (const event of trace.events) {
    if (event.kind !== 'next') continue;
    hasSent[event.lane] = 1;
    if (event.frame === cursor?.frame) move.push(event);
  }
  trace.lanes.forEach(({ feeders }, lane) => {
    if (hasSent[lane]) link(senderOf(lane), receiverOf(lane));
    for (const feeder of feeders) link(receiverOf(feeder), senderOf(lane));
  });

  const causes = new Set(move.map(({ cause }) => cause));
  const reached = new Map<number | null, { receiver: MapNode; depth: number; metModel: boolean }>();
  let furthest: { event?: TraceEvent; score: number } = { score: 0 };
  for (const event of move) {
    const [sender, receiver] = [senderOf(event.lane), receiverOf(event.lane)];
    const cause = reached.get(event.cause);
    const depth = (cause?.depth ?? 0) + 1;
    const metModel = sender.layer === 'model' || !!cause?.metModel;
    reached.set(event.id, { receiver, depth, metModel });
    if (cause) link(cause.receiver, sender, true);
    link(sender, receiver, true);
    receiver.stops ||= receiver.place.kind === 'operator' && !causes.has(event.id);
    const score = rankOf(sender, receiver, metModel) * move.length + depth;
    if (receiver.layer !== 'controller' && score > furthest.score) furthest = { event, score };
  }
  const route = furthest.event ? causesOf(trace, furthest.event) : [];

  return {
    nodes: [...nodes.values()].filter(({ place }) => place.file),
    links: [...links.values()].flatMap((out) => [...out.values()]),
    route: route
      .filter(({ id }) => reached.has(id))
      .flatMap(({ lane }) => [senderOf(lane), receiverOf(lane)]),
    current: cursor ? nodeOfLane[cursor.lane] : undefined,
  };
}

/** How far round the ring a value is. A wasted move gets no further than the model. */
function rankOf(sender: MapNode, receiver: MapNode, metModel: boolean): number {
  if (receiver.layer === 'model') return 1;
  // A view that is bound straight to the model closes the ring, so it goes before any other.
  if (sender.layer === 'model') return 3;
  return metModel ? 2 : 0;
}

function nodeOf(id: string, place: Place, layer: Layer): MapNode {
  const folders = place.file.replace(`src/${layer}/`, '').split('/');
  const file = folders.pop()!;
  const [feature = 'src'] = folders;
  const isFeature = !['src', 'shared', 'services'].includes(feature);
  const part = `${layer}/${isFeature ? feature : [...folders, file].join('/')}`;
  const boxes = [layer, part, `${part}/${file}/${place.label || file}`] as const;
  return { id, place, layer, boxes, isLit: false, stops: false };
}
