import { filter, map, merge, type Observable } from 'rxjs';
import type { Size } from '../../model/grid.ts';
import type { Bunch } from '../../model/inspector/columns.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import type { LaneEntry } from '../../model/inspector/lanes.ts';
import { graphOf } from '../../model/inspector/map.ts';
import { muted, routeOf, routeOfMove } from '../../model/inspector/route.ts';
import type { Step } from '../../model/inspector/steps.ts';
import { clicksOn, element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { DiagramView } from '../shared/marbles/diagram.ts';
import { TransportView } from '../shared/marbles/transport.ts';
import { Panel } from '../shared/panel.ts';
import { shortcutsOn } from '../shared/shortcuts.ts';
import { CellChooserView } from './chooser.ts';
import { causeInWords, DetailsView } from './details.ts';
import { DisclosureView } from './disclosure.ts';
import { LaneSwitchesView } from './lane-switches.ts';
import { MapView } from './map.ts';
import { pictureOf } from './picture.ts';
import { TabsView } from './tabs.ts';
import { TranscriptView } from './transcript.ts';
import { stepInWords } from './wording.ts';
import './inspector.css';

export const HOW_TO_POINT = 'Click a cell, or press Enter on it, to see its streams.';
const PAUSED =
  'The game is paused, so its numbers stay hidden until you resume or show hidden values.';

/** The panel "Streams". It draws a state, and reports what is asked of it. */
export class InspectorView {
  readonly panel: Panel;
  readonly chooser = new CellChooserView();
  readonly disclosure = new DisclosureView();
  readonly transcript = new TranscriptView();
  readonly switches = new LaneSwitchesView();
  readonly tabs: TabsView;

  readonly #diagram = new DiagramView(
    'Marble lanes. Arrow keys step, and the text view lists them.',
  );
  readonly #transport = new TransportView();
  readonly #previousMove = iconButton(
    'Previous move',
    drawnIcon('m17 6-6 6 6 6M7 6v12'),
    'Previous move (Page Up)',
  );
  readonly #nextMove = iconButton(
    'Next move',
    drawnIcon('m7 6 6 6-6 6M17 6v12'),
    'Next move (Page Down)',
  );
  readonly #live = element('button', { title: 'Back to live (End)' }, 'Back to live');
  readonly #map = new MapView();
  readonly #position = element('strong');
  readonly #caption = element('span');
  readonly #notice = element('p', { class: 'notice', hidden: true });
  readonly #details = new DetailsView();
  #bunches: readonly Bunch[] = [];

  readonly cursorMove$ = this.#transport.cursorMovesWith(this.#diagram.element);
  readonly live$ = clicksOn(this.#live);

  readonly jump$: Observable<1 | -1> = merge(
    clicksOn(this.#previousMove).pipe(map(() => -1 as const)),
    clicksOn(this.#nextMove).pipe(map(() => 1 as const)),
    ...[this.#transport, this.#diagram].map((part) =>
      shortcutsOn<1 | -1>(part.element, { PageUp: -1, PageDown: 1 }),
    ),
  );
  /** The id of the emission that was clicked, or of the last one in a heap. */
  readonly pick$: Observable<number> = clicksOn(this.#diagram.element).pipe(
    map((event) => this.#diagram.spotOf(event)?.marble),
    map((key) => this.#bunches.find(({ first }) => first.id === key)?.last.id),
    filter((id) => id !== undefined),
  );

  constructor() {
    this.#transport.back.before(this.#previousMove);
    this.#transport.forward.after(this.#nextMove);
    this.#transport.element.append(this.#live);
    const caption = element('p', { class: 'caption' }, this.#position, ' ', this.#caption);

    const lanes = element(
      'div',
      { class: 'stack lanes' },
      this.#diagram.element,
      this.switches.element,
    );
    this.tabs = new TabsView({ Lanes: lanes, Map: this.#map.element });

    this.panel = new Panel(
      'Streams',
      element('div', { class: 'stack deck' }, this.#transport.element, caption),
      lanes,
      this.#map.element,
      this.#notice,
      this.chooser.element,
      this.disclosure.element,
      this.#details.element,
      this.transcript.element,
    );
    this.panel.element.classList.add('inspector');
    this.panel.element.querySelector('h2')?.after(this.tabs.element, this.#map.enlarge);
    this.panel.bind(
      this.#diagram.bind(),
      this.chooser.bind(),
      this.tabs.bind(),
      this.tabs.tab$.subscribe((tab) => (this.panel.element.dataset.tab = tab)),
      this.#map.isEnlarged$.subscribe((is) => this.panel.element.classList.toggle('enlarged', is)),
      this.#map.chosen$.subscribe((node) => this.#map.showSource(node)),
    );
  }

  get isSliderFocused(): boolean {
    return document.activeElement instanceof HTMLInputElement;
  }

  /** Where the map shows the current emission to be stopped, to be spoken. */
  get stopsInWords(): string {
    return this.tabs.tab === 'Map' ? this.#map.stopsInWords : '';
  }

  show(
    size: Size,
    state: InspectorState,
    lanes: readonly LaneEntry[],
    hidden: ReadonlySet<string>,
    isSoundOn: boolean,
  ): void {
    const { steps, allSteps, place, isLive, isCut, isPointing, secrets } = state;
    const step = steps[place];
    if (!step) return;
    // While live, the words keep to the latest move, or they would flicker with each tick.
    const isEvent = ({ lane, id, cause }: Step): boolean =>
      lane === 'game' || (lane === 'turn' && (id <= step.id || cause === step.cause));
    const lastEvent = isLive ? allSteps.findLast(isEvent) : step;
    const subject = lastEvent ?? steps[0] ?? step;
    const lastTurn = subject.lane === 'turn' ? subject : null;

    // One place past the last step is live. A replay is live wherever it has got to.
    const isAtEnd = isLive && place === steps.length - 1;
    this.#transport.show(
      place + Number(isAtEnd),
      steps.length,
      isLive ? 'Live' : positionInWords(size, state),
    );
    this.#live.classList.toggle('primary', !isLive);
    setText(this.#position, isLive ? 'Live.' : `Step ${place + 1} of ${steps.length}.`);
    if (isPointing) setText(this.#caption, HOW_TO_POINT);
    else if (isLive && lastTurn) setText(this.#caption, causeInWords(size, lastTurn, allSteps));
    else if (lastEvent) setText(this.#caption, `${stepInWords(size, lastEvent)}.`);
    else setText(this.#caption, 'Make a move, and watch it flow through the game.');

    const cut =
      isCut && place === 0 ? 'History is bounded, and the emissions before this one are gone.' : '';
    setText(this.#notice, secrets.clues ? PAUSED : cut);
    this.#notice.hidden = !this.#notice.textContent;
    this.chooser.show(size, state);
    this.#details.show(size, subject, allSteps);

    const isMap = this.tabs.tab === 'Map';
    if (isMap) {
      const route =
        isLive && lastTurn ? routeOfMove(lastTurn, allSteps) : routeOf(subject, allSteps);
      const shown = lastEvent ? route : { at: '', paths: [], stops: [] };
      this.#map.show(graphOf(lanes, allSteps), isSoundOn ? shown : muted(shown));
    }
    const picture = pictureOf(
      size,
      state,
      isMap ? [] : lanes.filter(({ key }) => !hidden.has(key)),
    );
    this.#bunches = picture.bunches;
    this.transcript.show(size, picture.bunches, step.id);
    this.switches.show(lanes, hidden);
    if (!isMap) this.#diagram.show(picture);
  }
}

/** Where the cursor is, to be spoken. */
export function positionInWords(size: Size, { steps, place, isLive }: InspectorState): string {
  const step = steps[place];
  return isLive || !step ? 'Live.' : `Step ${place + 1}. ${stepInWords(size, step)}.`;
}
