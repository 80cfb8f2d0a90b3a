import {
  distinctUntilKeyChanged,
  filter,
  map,
  merge,
  shareReplay,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { InspectorEvent, InspectorState } from '../../model/inspector/inspection.ts';
import type { LaneEntry } from '../../model/inspector/lanes.ts';
import { graphOf } from '../../model/inspector/map.ts';
import { muted, routeOf, routeOfMove } from '../../model/inspector/route.ts';
import type { Step } from '../../model/inspector/steps.ts';
import { clicksOn, element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { DiagramView } from '../shared/marbles/diagram.ts';
import { TransportView, type Position } from '../shared/marbles/transport.ts';
import type { Messages } from '../shared/messages.ts';
import { Panel } from '../shared/panel.ts';
import { shortcutsOn } from '../shared/shortcuts.ts';
import { Tabs } from '../shared/tabs.ts';
import { placeOnScreen } from '../shared/upright.ts';
import { CellChooserView } from './chooser.ts';
import { causeInWords, DetailsView } from './details.ts';
import { DisclosureView } from './disclosure.ts';
import { LaneSwitchesView } from './lane-switches.ts';
import { MapView } from './map.ts';
import { pictureOf } from './picture.ts';
import { TranscriptView } from './transcript.ts';
import { stepInWords } from './wording.ts';
import './inspector.css';

const HOW_TO_POINT = 'Click a cell, or press Enter on it, to see its streams.';
const PAUSED =
  'The game is paused, so its numbers stay hidden until you resume or show hidden values.';
const CUT = 'History is bounded, and the emissions before this one are gone.';

export interface Shown extends InspectorState {
  readonly lanes: readonly LaneEntry[];
  /** The keys of the lanes that are switched off. */
  readonly hidden: ReadonlySet<string>;
  readonly tab: 'Lanes' | 'Map';
  readonly isSoundOn: boolean;
  /** Whether showing the mines would cost the game anything. */
  readonly isAtStake: boolean;
}

/** The panel "Streams". It draws a state, and reports what is asked of it. */
export class InspectorView {
  readonly panel: Panel;
  readonly disclosure = new DisclosureView();
  readonly switches = new LaneSwitchesView();
  readonly tabs = new Tabs('Show as', ['Lanes', 'Map']);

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
  readonly #chooser = new CellChooserView();
  readonly #transcript = new TranscriptView();

  readonly event$: Observable<InspectorEvent> = merge(
    this.#chooser.event$,
    this.#transport.cursorMovesWith(this.#diagram.element),
    clicksOn(this.#live).pipe(map(() => ({ kind: 'live' }) as const)),
    merge(
      clicksOn(this.#previousMove).pipe(map(() => -1 as const)),
      clicksOn(this.#nextMove).pipe(map(() => 1 as const)),
      ...[this.#transport, this.#diagram].map((part) =>
        shortcutsOn<1 | -1>(part.element, { PageUp: -1, PageDown: 1 }),
      ),
    ).pipe(map((by) => ({ kind: 'jump', by }) as const)),
    clicksOn(this.#diagram.element).pipe(
      map((event) => this.#diagram.spotOf(event)?.marble ?? null),
      filter((id) => id !== null),
      map((id) => ({ kind: 'pick', id }) as const),
    ),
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

    this.panel = new Panel(
      'Streams',
      element('div', { class: 'stack deck' }, this.#transport.element, caption),
      lanes,
      this.#map.element,
      this.#notice,
      this.#chooser.element,
      this.disclosure.element,
      this.#details.element,
      this.#transcript.element,
    );
    this.panel.element.classList.add('inspector');
    this.panel.heading.after(this.tabs.element, this.#map.enlarge);
    this.panel.bind(
      this.tabs.bind((tab) => (tab === 'Map' ? this.#map.element : lanes)),
      this.tabs.selected$.subscribe((tab) => (this.panel.element.dataset.tab = tab)),
      this.#map.isEnlarged$.subscribe((is) => this.panel.element.classList.toggle('enlarged', is)),
      this.#map.chosen$.subscribe((node) => this.#map.showSource(node)),
    );
  }

  bind(shown$: Observable<Shown>, messages: Messages): Subscription {
    const state$ = shown$.pipe(
      filter(({ steps }) => steps.length > 0),
      map((state) => {
        const lanes = state.lanes.filter(
          ({ key }) => state.tab === 'Lanes' && !state.hidden.has(key),
        );
        const picture = pictureOf(state.game.field, state, lanes);
        return { ...state, ...subjectOf(state), picture, bunches: picture.bunches };
      }),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    const on = (name: Shown['tab']): typeof state$ =>
      state$.pipe(filter(({ tab }) => tab === name));
    return bindAll(
      this.#transport.bind(state$.pipe(map(positionOf))),
      this.#chooser.bind(state$),
      this.#details.bind(state$),
      this.#transcript.bind(state$),
      this.switches.bind(state$),
      this.disclosure.bind(state$, messages),
      state$.subscribe((state) => {
        const { trace, steps, place, isLive, secrets } = state;
        this.#live.classList.toggle('primary', !isLive);
        setText(this.#position, isLive ? 'Live.' : `Step ${place + 1} of ${steps.length}.`);
        setText(this.#caption, captionOf(state));
        setText(this.#notice, secrets.clues ? PAUSED : trace.isCut && place === 0 ? CUT : '');
        this.#notice.hidden = !this.#notice.textContent;
      }),
      this.#diagram.bind(on('Lanes').pipe(map(({ picture }) => picture))),
      on('Map').subscribe(({ lanes, allSteps, subject, isLive, isEmpty, isSoundOn }) => {
        const isMove = isLive && subject.lane === 'turn';
        const route = isMove ? routeOfMove(subject, allSteps) : routeOf(subject, allSteps);
        const shown = isEmpty ? { at: '', paths: [], stops: [] } : route;
        this.#map.show(graphOf(lanes, allSteps), isSoundOn ? shown : muted(shown));
      }),
      state$
        .pipe(
          distinctUntilKeyChanged('lastEvent'),
          map((state) => this.#announcementOf(state)),
          filter(Boolean),
        )
        .subscribe((words) => messages.announce(words)),
    );
  }

  /** What a screen reader is told of an event's outcome. */
  #announcementOf(state: Shown): string | null {
    const { lastEvent, game, cell, isLive, tab } = state;
    const kind = lastEvent?.kind ?? '';
    if (kind === 'toggle-pointing') return isLive ? null : HOW_TO_POINT;
    if (kind === 'point-at') return `Chose ${placeOnScreen(game.field, cell)}.`;
    // Screen readers already announce a slider's value.
    const isOnSlider = document.activeElement instanceof HTMLInputElement;
    if (isOnSlider || !['cursor', 'jump', 'pick', 'live'].includes(kind)) return null;
    const position = isLive ? 'Live.' : positionOf(state).inWords;
    return `${position} ${tab === 'Map' ? this.#map.stopsInWords : ''}`.trim();
  }
}

/** The step that the words are about. While live it is the latest move, or they would flicker with each tick. */
function subjectOf({ steps, allSteps, place, isLive }: Shown): { subject: Step; isEmpty: boolean } {
  const step = steps[place]!;
  const isEvent = ({ lane, id, cause }: Step): boolean =>
    lane === 'game' || (lane === 'turn' && (id <= step.id || cause === step.cause));
  const found = isLive ? allSteps.findLast(isEvent) : step;
  return { subject: found ?? steps[0]!, isEmpty: !found };
}

function captionOf(state: Shown & ReturnType<typeof subjectOf>): string {
  const { game, allSteps, subject, isEmpty, isLive, isPointing } = state;
  if (isPointing) return HOW_TO_POINT;
  if (isEmpty) return 'Make a move, and watch it flow through the game.';
  if (isLive && subject.lane === 'turn') return causeInWords(game.field, subject, allSteps);
  return `${stepInWords(game.field, subject)}.`;
}

/** One place past the last step is live. A replay is live wherever it has got to. */
function positionOf({ game, steps, place, isLive }: Shown): Position {
  return {
    place: place + Number(isLive && place === steps.length - 1),
    last: steps.length,
    inWords: isLive ? 'Live' : `Step ${place + 1}. ${stepInWords(game.field, steps[place]!)}.`,
  };
}
