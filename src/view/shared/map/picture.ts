import type { Flow, Layer, MapNode } from '../../../model/shared/map/flow.ts';
import type { Box, Level } from '../../../model/shared/map/level.ts';
import { sourceOf } from '../../../model/trace/trace.ts';
import { element, type Attributes } from '../../dom.ts';
import { drawingsOf, EM, ringOf, type Drawing, type Sized } from './layout.ts';
import { svgElement } from '../svg.ts';

const LAYER_NAMES: Record<Layer, readonly [name: string, job: string]> = {
  view: ['View', 'the page'],
  controller: ['Controller', 'the wiring'],
  model: ['Model', 'the rules'],
};
/** Boxes are set in a font of one width, so their sizes are known without measuring. */
const LETTER = 0.61 * EM;
const ROW = 26;
const SMALLEST_EM = 13;

/** One line of a box. */
interface Row {
  readonly key: string;
  readonly text: string;
  /** Set apart at the end of the line. */
  readonly aside?: string;
  readonly attributes: Attributes;
}

/** A box, by the last part of its id. */
export function nameOf(id: string): string {
  return LAYER_NAMES[id as Layer]?.[0] ?? id.slice(id.lastIndexOf('/') + 1);
}

/** A level is drawn again only when this changes. Otherwise a move only changes its `marksOf`. */
export function shapeOf({ opened, boxes, arrows }: Level): string {
  const keys = boxes.flatMap((box) => [box.id, ...rowsOf(box).map(({ key }) => key)]);
  return [...opened, ...keys, ...arrows.map(({ from, to }) => from + to)].join();
}

/** The keys of the parts that have each attribute. */
export function marksOf(levels: readonly Level[], { current }: Flow): Record<string, Set<string>> {
  const boxes = levels.flatMap(({ boxes }) => boxes);
  const having = (test: (node: MapNode) => boolean): string[] =>
    boxes.flatMap(({ id, nodes }) => nodes.filter(test).flatMap((node) => [id, node.id]));
  const neighbours = boxes.flatMap((box) =>
    (['from', 'to'] as const).flatMap((side) =>
      [...box[side]].filter(([, { isLit }]) => isLit).map(([id]) => `${box.id} ${side} ${id}`),
    ),
  );
  const arrows = levels.flatMap(({ arrows }) => arrows.filter(({ isLit }) => isLit));
  return {
    'data-lit': new Set([
      ...having(({ isLit }) => isLit),
      ...neighbours,
      ...arrows.map(({ from, to }) => `${from} ${to}`),
    ]),
    'data-current': new Set(having((node) => node === current)),
    'data-stops': new Set(having(({ stops }) => stops)),
    'data-route': new Set(levels.flatMap(({ route }) => stepsOf(route))),
  };
}

/** The keys of the arrows along a route. */
export function stepsOf(route: readonly string[]): string[] {
  return route.slice(1).map((to, index) => `${route[index]} ${to}`);
}

/** Each part that can be marked has a `data-key`. `room` is the width to fit in. */
export function pictureOf({ opened, boxes, arrows }: Level, room: number): HTMLElement {
  const sizes = boxes.map(sizeOf);
  const drawings =
    opened.length === 0
      ? [ringOf(sizes, arrows)]
      : drawingsOf(sizes, arrows, (room * EM) / SMALLEST_EM);
  const picture = element(
    'div',
    { class: 'picture', 'data-depth': opened.length },
    ...drawings.map((drawing) => drawn(drawing, boxes)),
  );
  const widest = Math.max(...drawings.map(({ width }) => width), opened.length && room);
  picture.style.setProperty('--ems', String(widest / EM));
  return picture;
}

function drawn({ width, height, boxes: placed, lines }: Drawing, boxes: readonly Box[]): Node {
  const arrows = lines.map(({ from, to, path, head }) =>
    svgElement(
      'g',
      { 'data-key': `${from} ${to}` },
      svgElement('path', { d: path }),
      svgElement('polygon', { points: '-2,0 -9,-3.5 -9,3.5', transform: head }),
    ),
  );
  const drawing = element(
    'div',
    { class: 'drawing' },
    svgElement('svg', { viewBox: `0 0 ${width} ${height}`, 'aria-hidden': 'true' }, ...arrows),
    ...placed
      .toSorted((a, b) => a.top - b.top || a.left - b.left)
      .map(({ id, ...lengths }) => sized(boxOf(boxes.find((box) => box.id === id)!), lengths)),
  );
  return sized(drawing, { width, height });
}

function sized(target: HTMLElement, lengths: Record<string, number>): HTMLElement {
  for (const [name, px] of Object.entries(lengths)) target.style.setProperty(name, `${px / EM}em`);
  return target;
}

/** A stream lists its places, which open their source. Any other box opens as a whole. */
function boxOf(box: Box): HTMLElement {
  const { id, path, layer } = box;
  const isStream = path.length === 3;
  const rows = rowsOf(box).map(({ key, text, aside = '', attributes }) =>
    element(
      isStream ? 'button' : 'span',
      { 'data-key': key, ...(isStream ? attributes : { class: attributes.class }) },
      text,
      element('small', {}, aside),
    ),
  );
  const title = element('strong', {}, nameOf(id));
  const shared = { class: `box ${layer}`, 'data-key': id };
  if (isStream)
    return element('div', { ...shared, role: 'group', 'aria-label': nameOf(id) }, title, ...rows);
  const hooks = { 'data-node': id, 'data-layer': layer, 'data-open': JSON.stringify(path) };
  return element('button', { ...shared, ...hooks }, title, ...rows);
}

function rowsOf(box: Box): Row[] {
  const { id, path, layer, nodes } = box;
  if (path.length === 1) return [{ key: `${id} job`, text: LAYER_NAMES[layer][1], attributes: {} }];
  const neighbours = (side: 'from' | 'to'): Row[] =>
    [...box[side]].sort().map(([other, { path, layer }]) => ({
      key: `${id} ${side} ${other}`,
      text: `${side} ${nameOf(other)}`,
      aside: path.length > 1 && layer !== box.layer ? ` ${nameOf(layer)[0]}` : '',
      attributes: {
        class: `neighbour ${layer}`,
        title: other,
        'data-open': JSON.stringify(path),
      },
    }));
  const places = nodes.map((node) => ({
    key: node.id,
    text: node.id.slice(sourceOf(node.place).length + 1),
    aside: ` ${node.place.line}`,
    attributes: {
      class: 'place',
      title: sourceOf(node.place),
      'data-node': node.id,
      'data-layer': layer,
      'data-source': sourceOf(node.place),
    },
  }));
  return [...neighbours('from'), ...(path.length === 3 ? places : []), ...neighbours('to')];
}

function sizeOf(box: Box): Sized {
  const { id, path } = box;
  if (path.length === 1) return { id, width: id === 'controller' ? 100 : 80, height: 56 };
  const rows = rowsOf(box);
  const lengths = rows.map(({ text, aside = '' }) => (text + aside).length);
  const width = Math.max(nameOf(id).length, ...lengths) * LETTER + 18;
  return { id, width, height: ROW + 6 + rows.length * (path.length === 3 ? ROW : 17) };
}
