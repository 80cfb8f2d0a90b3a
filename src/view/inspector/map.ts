import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import type { Graph, MapNode } from '../../model/inspector/map.ts';
import { edgesOf, type Route, type Stop } from '../../model/inspector/route.ts';
import { element, svgElement, type Attributes } from '../dom.ts';
import { setText, switchInput } from '../shared/elements.ts';
import { layoutOf, NODE, WIDTH, type Box } from './map-layout.ts';
import { SourceView } from './source.ts';
import './map.css';

const STOPS: Record<Stop, string> = {
  'no-move': 'filter drops it, since it completes no move',
  rules: 'the rules let it change nothing, so no cell is written',
  content: 'face$ does not follow it, so no view can leak a mine',
  'same-answer': 'distinctUntilChanged drops it, since “won” and “lost” are as before',
  'not-settled': 'sample holds it until the move has settled',
  'same-status': 'distinctUntilChanged drops it, since the status is as before',
  cancelled: 'switchMap cancels the interval',
  'same-second': 'distinctUntilChanged drops it, since the second is as before',
  silent: 'cuesOf has no sound for this move',
  muted: 'filter drops it while the sound is off',
};
const RELEASED =
  'bindLatest lets go of the old game’s bindings (dashed), and binds the same views to the new game.';

/** The running game in three bands, with the route of the current emission lit. */
export class MapView {
  readonly #svg = svgElement('svg', { role: 'group', 'aria-label': 'Model, view and controller' });
  readonly #stops = element('p', { class: 'stops' });
  readonly #paths = element('ul', { 'aria-label': 'Route' });
  readonly #edges = element('ul', { 'aria-label': 'Connections' });
  readonly #source = new SourceView();
  readonly #isEnlarged = switchInput();
  readonly #parts = new Map<string, SVGElement>();
  #graph: Graph = { nodes: [], edges: [] };

  readonly element = element(
    'div',
    { class: 'stack map' },
    element('div', { class: 'canvas' }, this.#svg),
    this.#stops,
    this.#source.element,
    element(
      'details',
      { class: 'transcript' },
      element('summary', {}, 'The map in words'),
      element('h3', {}, 'This route'),
      this.#paths,
      element('h3', {}, 'All connections'),
      this.#edges,
    ),
  );

  /** For a projector. */
  readonly enlarge = element('label', { class: 'enlarge' }, this.#isEnlarged, 'Enlarge');
  readonly isEnlarged$ = fromEvent(this.#isEnlarged, 'change', () => this.#isEnlarged.checked);

  readonly chosen$: Observable<MapNode> = merge(
    fromEvent(this.#svg, 'click'),
    fromEvent<KeyboardEvent>(this.#svg, 'keydown').pipe(
      filter(({ key }) => key === 'Enter' || key === ' '),
      tap((event) => event.preventDefault()),
    ),
  ).pipe(
    map(({ target }) => (target as Element).closest('[data-node]')?.getAttribute('data-node')),
    map((id) => this.#graph.nodes.find((node) => node.id === id)),
    filter((node) => node !== undefined),
  );

  showSource({ name, source }: MapNode): void {
    this.#source.show(name, source);
    this.#source.focus();
  }

  show(graph: Graph, route: Route): void {
    if (idsIn(graph) !== idsIn(this.#graph)) this.#draw(graph);
    const states = new Map<string, string>([
      ...[...route.paths.flat(), ...edgesOf(route)].map((id) => [id, 'lit'] as const),
      ...(route.released ?? []).map((id) => [id, 'released'] as const),
      [route.at, 'current'],
      ...route.stops.map(({ node }) => [node, 'stopped'] as const),
    ]);
    for (const [id, part] of this.#parts) {
      const state = states.get(id) ?? 'idle';
      if (part.getAttribute('data-flow') === state) continue;
      part.setAttribute('data-flow', state);
      // Edges share stretches, and a lit one must lie on top.
      if (state !== 'idle' && part.hasAttribute('data-edge')) part.parentNode?.append(part);
    }
    const stops = route.stops.map(
      ({ node, why }) => `Stopped at ${this.#nameOf(node)}: ${STOPS[why]}.`,
    );
    setText(this.#stops, route.released ? RELEASED : stops.join(' '));
    const paths = route.paths
      .filter(({ length }) => length > 1)
      .map((path) => path.map((id) => this.#nameOf(id)).join(' → '));
    this.#paths.replaceChildren(...[...new Set(paths)].map((path) => element('li', {}, path)));
  }

  /** Where the current emission is stopped, to be spoken. */
  get stopsInWords(): string {
    return this.#stops.textContent;
  }

  #draw(graph: Graph): void {
    this.#graph = graph;
    this.#parts.clear();
    const { height, bands, triads, placeOf, lineOf } = layoutOf(graph);
    const rect = ([x, y, width, height]: Box, more: Attributes = {}): SVGElement =>
      svgElement('rect', { x, y, width, height, ...more });
    const text = (x: number, y: number, words: string, more: Attributes = {}): SVGElement =>
      svgElement('text', { x, y, ...more }, words);
    const part = (id: string, attributes: Attributes, ...children: SVGElement[]): SVGElement => {
      const group = svgElement('g', attributes, ...children);
      this.#parts.set(id, group);
      return group;
    };

    const backdrop = [
      ...Object.entries(bands).flatMap(([name, box]) => [
        rect(box, { class: `layer ${name}` }),
        text(0, 0, name, {
          class: 'layer-name',
          transform: `translate(11 ${box[1] + box[3] / 2}) rotate(-90)`,
        }),
      ]),
      ...Object.entries(triads).flatMap(([name, box]) => [
        rect(box, { class: 'triad', rx: 8 }),
        text(box[0] + box[2] - 58, 17, name, { class: 'triad-name' }),
      ]),
    ];
    const edges = graph.edges.map((edge) => {
      const { points, label } = lineOf(edge);
      const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = points.slice(-2);
      const transform = `translate(${x2} ${y2}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
      return part(
        edge.id,
        { 'data-edge': edge.id },
        svgElement('polyline', { points: points.join(' ') }),
        svgElement('path', { d: 'M0 0l-7-4v8z', transform }),
        ...(label ? [text(...label, edge.label)] : []),
      );
    });
    const nodes = graph.nodes.map(({ id, name, layer }) => {
      const [x, y] = placeOf(id);
      const access = {
        role: 'button',
        tabindex: 0,
        'aria-label': `${name}, ${layer}: show its source`,
      };
      const box = rect([x - NODE.width / 2, y - NODE.height / 2, NODE.width, NODE.height], {
        rx: 7,
      });
      const fit =
        name.length > 12 ? { textLength: NODE.width - 8, lengthAdjust: 'spacingAndGlyphs' } : {};
      return part(
        id,
        { 'data-node': id, 'data-layer': layer, ...access },
        box,
        text(x, y, name, fit),
      );
    });
    this.#svg.setAttribute('viewBox', `0 0 ${WIDTH} ${height}`);
    this.#svg.replaceChildren(
      svgElement('g', { 'aria-hidden': 'true' }, ...backdrop, ...edges),
      ...nodes,
    );

    const inWords = (id: string): string =>
      `${this.#nameOf(id)} (${graph.nodes.find((node) => node.id === id)?.layer})`;
    this.#edges.replaceChildren(
      ...graph.edges.map(({ from, to, label }) =>
        element('li', {}, `${inWords(from)} to ${inWords(to)}, by ${label}`),
      ),
    );
  }

  #nameOf(id: string): string {
    return this.#graph.nodes.find((node) => node.id === id)?.name ?? id;
  }
}

function idsIn({ nodes, edges }: Graph): string {
  return [...nodes, ...edges].map(({ id }) => id).join();
}
