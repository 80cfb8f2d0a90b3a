import {
  combineLatest,
  distinctUntilChanged,
  distinctUntilKeyChanged,
  filter,
  fromEvent,
  map,
  merge,
  scan,
  shareReplay,
  startWith,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import { flowOf, layerOfFile, LAYERS, type Flow } from '../../../model/shared/map/flow.ts';
import { levelOf, type Level, type Opened } from '../../../model/shared/map/level.ts';
import type { Trace, TraceEvent } from '../../../model/trace/trace.ts';
import { clicksOn, element } from '../../dom.ts';
import { setText, switchInput } from '../elements.ts';
import { icon, iconButton } from '../icons.ts';
import { svgElement } from '../svg.ts';
import { SourceView } from '../trace/source.ts';
import { marksOf, nameOf, pictureOf, shapeOf, stepsOf } from './picture.ts';
import './map.css';

/** With more room than this, as on a projector, the picture grows and does not spread. */
const WIDEST = 620;

export interface Mapped {
  readonly trace: Trace;
  /** The map lights all that happened in this event's frame. */
  readonly event: TraceEvent | null;
  /** Each file's text, by its path. */
  readonly files: Readonly<Record<string, string>>;
}

/** Null is everything: the streams of every file and feature, one picture after another. */
type Zoom = Opened | null;

type Pictures = ReadonlyMap<string, HTMLElement>;

interface Shown {
  readonly zoom: Zoom;
  readonly flow: Flow;
  readonly levels: readonly (Level & { readonly shape: string })[];
  readonly shape: string;
}

/** Three boxes with a move going round them. A box opens into files and features, and those into streams. */
export class MapView {
  readonly #layerOf: typeof layerOfFile;
  readonly #crumbs = element('nav', { 'aria-label': 'Open boxes' });
  readonly #everything = element('button', {}, 'Show everything');
  readonly #canvas = element('div', { class: 'canvas' });
  readonly #legend = element('p', { class: 'legend' });
  readonly #arrows = element('ul');
  readonly #source = new SourceView();
  readonly #closeSource = iconButton('Close source', icon('close'));
  readonly #isEnlarged = switchInput();

  readonly element = element(
    'div',
    { class: 'flow-map' },
    element('div', { class: 'bar' }, this.#crumbs, this.#everything),
    this.#canvas,
    this.#legend,
    element('details', {}, element('summary', {}, 'The arrows in words'), this.#arrows),
    this.#source.element,
  );

  /** For a projector. Whoever holds the map places this switch, and makes the room. */
  readonly enlarge = element('label', { class: 'enlarge' }, this.#isEnlarged, 'Enlarge');
  readonly isEnlarged$ = fromEvent(this.#isEnlarged, 'change', () => this.#isEnlarged.checked);

  constructor(layerOf = layerOfFile) {
    this.#layerOf = layerOf;
    this.#source.element.firstChild?.after(this.#closeSource);
  }

  bind(mapped$: Observable<Mapped>): Subscription {
    const state$ = mapped$.pipe(shareReplay({ bufferSize: 1, refCount: true }));
    const flow$ = state$.pipe(map(({ trace, event }) => flowOf(trace, event, this.#layerOf)));
    const chosen$ = merge(
      this.#clicked('data-open').pipe(map((path) => JSON.parse(path) as Opened)),
      clicksOn(this.#everything).pipe(map(() => null)),
    );
    const shown$ = combineLatest([flow$, chosen$.pipe(startWith([]))], shownOf).pipe(
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    const source$ = merge(this.#clicked('data-node'), clicksOn(this.#closeSource), chosen$).pipe(
      withLatestFrom(shown$, state$, (id, { flow }, { files }) => ({
        place: flow.nodes.find((node) => node.id === id)?.place,
        files,
      })),
    );
    return bindAll(
      shown$
        .pipe(
          distinctUntilKeyChanged('shape'),
          scan((pictures: Pictures, shown) => this.#draw(pictures, shown), new Map()),
        )
        .subscribe(),
      shown$.subscribe((shown) => this.#mark(shown)),
      shown$
        .pipe(
          withLatestFrom(state$, (shown, { event }) => ({ ...shown, frame: event?.frame })),
          distinctUntilChanged((a, b) => a.frame === b.frame && a.shape === b.shape),
        )
        .subscribe(({ zoom, levels }) => this.#roll(zoom?.length === 0 ? levels[0]!.route : [])),
      this.#source.bind(source$),
      // The button that was pressed is gone.
      chosen$.subscribe(() => this.#crumbs.querySelector<HTMLElement>('[aria-current]')?.focus()),
    );
  }

  #clicked(attribute: string): Observable<string> {
    return clicksOn(this.element).pipe(
      map(({ target }) => (target as Element).closest(`[${attribute}]`)?.getAttribute(attribute)),
      filter((value) => typeof value === 'string'),
    );
  }

  /** Laying out is slow, so it keeps each of the pictures before whose shape is the same. */
  #draw(before: Pictures, { zoom, levels }: Shown): Pictures {
    const focused = this.element.querySelector(':focus')?.getAttribute('data-key');
    const room = Math.min(this.#canvas.clientWidth || WIDEST, WIDEST);
    const crumb = (name: string, path: Opened, isLast: boolean): HTMLElement => {
      const current = isLast && 'location';
      const attributes = { 'data-open': JSON.stringify(path), 'aria-current': current };
      return element('button', { ...attributes, 'data-key': `crumb ${name}` }, name);
    };
    this.#crumbs.replaceChildren(
      crumb('MVC', [], zoom?.length === 0),
      ...(zoom ?? []).map((id, at, all) =>
        crumb(nameOf(id), all.slice(0, at + 1), at === all.length - 1),
      ),
    );
    this.#everything.ariaPressed = String(!zoom);
    const pictures = new Map(
      levels.map((level) => [level.shape, before.get(level.shape) ?? pictureOf(level, room)]),
    );
    this.#canvas.replaceChildren(
      ...levels.flatMap(({ opened, shape }) => [
        ...(zoom ? [] : [element('h3', {}, opened.map(nameOf).join(' › '))]),
        pictures.get(shape)!,
      ]),
    );
    this.#parts()
      .find((part) => part.dataset.key === focused)
      ?.focus({ preventScroll: true });
    return pictures;
  }

  #mark({ levels, flow, zoom }: Shown): void {
    const marks = Object.entries(marksOf(levels, flow));
    for (const part of this.#parts())
      for (const [name, keys] of marks) part.toggleAttribute(name, keys.has(part.dataset.key!));
    setText(this.#legend, legendOf(zoom, levels[0]?.route ?? []));
    const lines = levels
      .flatMap(({ arrows }) => arrows)
      .map(
        ({ from, to, isLit }) => `${nameOf(from)} to ${nameOf(to)}${isLit ? ', in this move' : ''}`,
      );
    if (this.#arrows.textContent !== lines.join(''))
      this.#arrows.replaceChildren(...lines.map((line) => element('li', {}, line)));
  }

  /** Sends a marble along the route. It passes behind the boxes. */
  #roll(route: readonly string[]): void {
    this.#canvas.querySelector('circle')?.remove();
    const paths = stepsOf(route).map((key) =>
      this.#canvas.querySelector(`[data-key="${key}"] path`)?.getAttribute('d'),
    );
    if (paths.length === 0) return;
    const marble = svgElement('circle', { r: 7 });
    marble.style.offsetPath = `path("M${paths.join('').replaceAll('M', 'L').slice(1)}")`;
    this.#canvas.querySelector('svg')?.append(marble);
  }

  #parts(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>('[data-key]')];
  }
}

function shownOf(flow: Flow, zoom: Zoom): Shown {
  const all = (): Opened[] =>
    LAYERS.flatMap((layer) => levelOf(flow, [layer]).boxes.map(({ path }) => path));
  const levels = (zoom ? [zoom] : all())
    .map((opened) => levelOf(flow, opened))
    .map((level) => ({ ...level, shape: shapeOf(level) }));
  return { zoom, flow, levels, shape: [!zoom, ...levels.map(({ shape }) => shape)].join() };
}

function legendOf(zoom: Zoom, route: readonly string[]): string {
  if (zoom?.length === 1) return 'The move went through the coloured boxes. Open one.';
  if (zoom?.length !== 0) {
    return 'The move went through the coloured lines. A bar under one means that a value went no further, as is normal. A line opens its source.';
  }
  const way = route.length > 1 ? `${route.map(nameOf).join(' → ')}. ` : '';
  return `${way}Open a box to look inside.`;
}
