import { LAYERS, type Flow, type Layer, type MapNode } from './flow.ts';

/** The boxes that are open: none, a layer, or a layer and one of its files or features. */
export type Opened = readonly string[];

/** A layer, a file or feature, or a stream. */
export interface Box {
  readonly id: string;
  /** How to open it. */
  readonly path: Opened;
  readonly layer: Layer;
  readonly nodes: MapNode[];
  /** The boxes outside this level that it hears from and sends to, and whether the move did. */
  readonly from: Map<string, Neighbour>;
  readonly to: Map<string, Neighbour>;
}

export interface Neighbour {
  readonly path: Opened;
  readonly layer: Layer;
  readonly isLit: boolean;
}

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly isLit: boolean;
}

export interface Level {
  readonly opened: Opened;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** The boxes on the flow's route. Round the three layers, its detours are left out. */
  readonly route: readonly string[];
}

const FEW_ARROWS = 12;

/** What one sees inside an open box: a box for each part of it, and the links between those. */
export function levelOf({ nodes, links, route }: Flow, opened: Opened): Level {
  const depth = opened.length;
  const isInside = ({ boxes }: MapNode): boolean => boxes[depth - 1] === opened.at(-1);
  const idOf = ({ boxes }: MapNode): string => boxes[depth]!;
  const boxes = new Map<string, Box>();
  const add = (path: Opened, layer: Layer): Box => {
    const id = path.at(-1)!;
    if (!boxes.has(id))
      boxes.set(id, { id, path, layer, nodes: [], from: new Map(), to: new Map() });
    return boxes.get(id)!;
  };
  const boxOf = (node: MapNode): Box => add(node.boxes.slice(0, depth + 1), node.layer);
  const meet = (known: Box['from'], { boxes, layer }: MapNode, isLit: boolean): void => {
    const id = boxes[depth - 1]!;
    if (isLit || !known.has(id)) known.set(id, { path: boxes.slice(0, depth), layer, isLit });
  };

  if (depth === 0) for (const layer of LAYERS) add([layer], layer);
  for (const node of nodes.filter(isInside).sort(bySource)) boxOf(node).nodes.push(node);
  const arrows = new Map<string, Arrow>();
  for (const { from, to, isLit } of links) {
    if (isInside(from) && !isInside(to)) meet(boxOf(from).to, to, isLit);
    if (isInside(to) && !isInside(from)) meet(boxOf(to).from, from, isLit);
    if (!isInside(from) || !isInside(to) || idOf(from) === idOf(to)) continue;
    const key = `${idOf(from)} ${idOf(to)}`;
    if (isLit || !arrows.has(key)) arrows.set(key, { from: idOf(from), to: idOf(to), isLit });
  }
  const way = route.map((node) => (isInside(node) ? idOf(node) : node.layer));
  // A layer with many arrows of its own is hard enough to read without its neighbours.
  if (depth === 1 && arrows.size > FEW_ARROWS)
    for (const { from, to } of boxes.values()) [from, to].forEach((known) => known.clear());
  return {
    opened,
    boxes: [...boxes.values()],
    arrows: [...arrows.keys()].sort().map((key) => arrows.get(key)!),
    route: depth === 0 ? withoutDetours(way) : way,
  };
}

/** Leaves out each loop whose boxes the route comes to again later, so that it loses no box. */
function withoutDetours(route: readonly string[]): string[] {
  const kept: string[] = [];
  route.forEach((id, at) => {
    const start = kept.lastIndexOf(id);
    if (start >= 0 && kept.slice(start).every((box) => route.includes(box, at)))
      kept.length = start;
    kept.push(id);
  });
  return kept;
}

function bySource({ place: a }: MapNode, { place: b }: MapNode): number {
  return a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1;
}
