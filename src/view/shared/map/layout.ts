import * as dagre from '@dagrejs/dagre';
import type { Arrow } from '../../../model/shared/map/level.ts';

/** The layout is in pixels of a 14 px font. The picture is scaled by its font, down to 13 px. */
export const EM = 14;

export interface Sized {
  readonly id: string;
  readonly width: number;
  readonly height: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly (Sized & { readonly left: number; readonly top: number })[];
  readonly lines: readonly (Arrow & { readonly path: string; readonly head: string })[];
}

type Options = Readonly<Record<string, string | number>>;

interface DagreGraph {
  setGraph(options: Options): DagreGraph;
  setNode(id: string, size: Omit<Sized, 'id'>): void;
  setEdge(from: string, to: string, label: object): void;
  hasEdge(from: string, to: string): boolean;
  node(id: string): Point;
  edge(from: string, to: string): { points: Point[] };
}

// Dagre's own types import files without an extension, which Node's resolution does not find.
const Graph = dagre.Graph as new () => DagreGraph;
const layout = dagre.layout as (graph: DagreGraph) => void;

/** Two boxes with an arrow between them, either way or both. The second is put after the first. */
type Pair = readonly [string, string];

const ACROSS: Options = { nodesep: 10, edgesep: 12, ranksep: 36, rankdir: 'LR' };
const DOWN: Options = { ...ACROSS, rankdir: 'TB', rankalign: 'top' };
const MARGIN = 4;
/** Arrows both ways each keep this far to one side. */
const SIDE = 4;

/** The boxes in a row, with a way back from the last to the first. */
export function ringOf(boxes: readonly Sized[], arrows: readonly Arrow[]): Drawing {
  const ids = boxes.map(({ id }) => id);
  const pairs = ids.slice(1).map((id, index): Pair => [ids[index]!, id]);
  const options = { ...ACROSS, nodesep: 64, align: 'UL' } as const;
  return drawingOf(boxes, arrows, [[ids[0]!, ids.at(-1)!], ...pairs], options);
}

/** A drawing for each set of boxes that hang together, the largest first, to flow like words. */
export function drawingsOf(
  boxes: readonly Sized[],
  arrows: readonly Arrow[],
  room: number,
): Drawing[] {
  // Dagre breaks a loop where it meets it, so the box that sends most is given first, and leads.
  const sent = (id: string): number => arrows.filter(({ from }) => from === id).length;
  const pairs: Pair[] = [];
  let groups = boxes.map((box) => [box]);
  for (const { from, to } of arrows.toSorted((a, b) => sent(b.from) - sent(a.from))) {
    if (!pairs.some(([first, second]) => first === to && second === from)) pairs.push([from, to]);
    const joined = groups.filter((group) => group.some(({ id }) => id === from || id === to));
    groups = [joined.flat(), ...groups.filter((group) => !joined.includes(group))];
  }
  return groups
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const has = (wanted: string): boolean => group.some(({ id }) => id === wanted);
      const [own, ownPairs] = [
        arrows.filter(({ from }) => has(from)),
        pairs.filter(([id]) => has(id)),
      ];
      group.sort((a, b) => sent(b.id) - sent(a.id));
      const across = drawingOf(group, own, ownPairs, ACROSS);
      if (across.width <= room) return across;
      const down = drawingOf(group, own, ownPairs, DOWN);
      return down.width <= room ? down : columnOf(down);
    });
}

function drawingOf(
  boxes: readonly Sized[],
  arrows: readonly Arrow[],
  pairs: readonly Pair[],
  options: Options,
): Drawing {
  const graph = new Graph().setGraph({ ...options });
  for (const { id, width, height } of boxes) graph.setNode(id, { width, height });
  for (const pair of pairs) graph.setEdge(...pair, {});
  layout(graph);
  const placed = boxes.map((box) => {
    const { x, y } = graph.node(box.id);
    return { ...box, left: x - box.width / 2, top: y - box.height / 2 };
  });
  return framed(placed, arrows, ({ from, to }) =>
    graph.hasEdge(from, to)
      ? graph.edge(from, to).points
      : graph.edge(to, from).points.toReversed(),
  );
}

/** Dagre knows no greatest width. What is too wide keeps its order, in one column with arcs beside it. */
function columnOf({ boxes, lines }: Drawing): Drawing {
  const width = Math.max(...boxes.map((box) => box.width));
  const sorted = boxes.toSorted((a, b) => a.top - b.top || a.left - b.left);
  const column = sorted.map((box, index) => {
    const top = sorted.slice(0, index).reduce((sum, { height }) => sum + height + 10, 0);
    return { ...box, width, left: 0, top };
  });
  return framed(
    column,
    lines,
    ({ from, to }) => {
      const [start = 0, end = 0] = [from, to].map((id) => column.findIndex((box) => box.id === id));
      // Arrows down are on the left and arrows up on the right, and a longer one swings wider.
      const [edge, outwards] = start < end ? [0, -1] : [width, 1];
      const x = edge + outwards * (16 + (48 * Math.abs(end - start)) / column.length);
      const [y1, y2] = [column[start]!.top + column[start]!.height - 9, column[end]!.top + 9];
      const bend = Math.sign(y2 - y1) * Math.min(Math.abs(y2 - y1) / 2, 24);
      const corners = [y1, y1 + bend, y2 - bend, y2].map((y) => ({ x, y }));
      return [{ x: edge, y: y1 }, ...corners, { x: edge, y: y2 }];
    },
    false,
  );
}

/** Draws the arrows, and moves everything into a frame that just holds it. */
function framed(
  boxes: Drawing['boxes'],
  arrows: readonly Arrow[],
  pointsOf: (arrow: Arrow) => readonly Point[],
  sharesLines = true,
): Drawing {
  const ways = arrows.map((arrow) => {
    const isTwoWay = arrows.some(({ from, to }) => from === arrow.to && to === arrow.from);
    return isTwoWay && sharesLines ? besideOf(pointsOf(arrow)) : pointsOf(arrow);
  });
  const xs = [
    ...ways.flat().map(({ x }) => x),
    ...boxes.flatMap((b) => [b.left, b.left + b.width]),
  ];
  const ys = [...ways.flat().map(({ y }) => y), ...boxes.flatMap((b) => [b.top, b.top + b.height])];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return {
    width: Math.max(...xs) + MARGIN - left,
    height: Math.max(...ys) + MARGIN - top,
    boxes: boxes.map((box) => ({ ...box, left: box.left - left, top: box.top - top })),
    lines: arrows.map((arrow, index) => {
      const way = ways[index]!.map(({ x, y }) => ({ x: x - left, y: y - top }));
      return { ...arrow, path: curveThrough(way), head: headAt(way.at(-1)!, way.at(-2)!) };
    }),
  };
}

function besideOf(points: readonly Point[]): Point[] {
  return points.map((point, index) => {
    const [before, after] = [points[index - 1] ?? point, points[index + 1] ?? point];
    const angle = Math.atan2(after.y - before.y, after.x - before.x);
    return { x: point.x - SIDE * Math.sin(angle), y: point.y + SIDE * Math.cos(angle) };
  });
}

/** The transform that puts an arrow's head at its tip. */
function headAt(tip: Point, before: Point): string {
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
}

/** Rounds each corner, from the middle of the stretch before it to the middle of the next. */
function curveThrough(points: readonly Point[]): string {
  const text = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const corners = points.slice(1, -1).map((corner, index, { length }) => {
    const next = points[index + 2]!;
    const middle = { x: (corner.x + next.x) / 2, y: (corner.y + next.y) / 2 };
    return `Q${text(corner)} ${text(index === length - 1 ? next : middle)}`;
  });
  return `M${text(points[0]!)}${corners.join('')}`;
}
