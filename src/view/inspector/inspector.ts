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
import {
  turnNear,
  type InspectorEvent,
  type InspectorState,
} from '../../model/inspector/inspection.ts';
import type { LaneEntry } from '../../model/inspector/lanes.ts';
import { noteOf } from '../../model/inspector/recording.ts';
import { clicksOn, element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { MapView } from '../shared/map/map.ts';
import type { Position } from '../shared/marbles/transport.ts';
import type { Messages } from '../shared/messages.ts';
import { Panel } from '../shared/panel.ts';
import { shortcutsOn } from '../shared/shortcuts.ts';
import { Tabs } from '../shared/tabs.ts';
import { stepInWords, TraceView } from '../shared/trace/trace.ts';
import { placeOnScreen } from '../shared/upright.ts';
import { CellChooserView } from './chooser.ts';
import { DisclosureView } from './disclosure.ts';
import { LaneSwitchesView } from './lane-switches.ts';
import { TranscriptView } from './transcript.ts';
import { remarkOn, turnInWords } from './wording.ts';
import './inspector.css';

const HOW_TO_POINT = 'Click a cell, or press Enter on it, to see its streams.';
const PAUSED =
  'The game is paused, so its numbers stay hidden until you resume or show hidden values.';
const BLANK = 'This board has no streams to show here. Go back to your own game, or open a replay.';
const CUT = 'History is bounded, and the emissions before this one are gone.';
const STEPS = ['cursor', 'jump', 'pick', 'into', 'out', 'live'];

export interface Shown extends InspectorState {
  readonly lanes: readonly LaneEntry[];
  /** The keys of the lanes that are switched off. */
  readonly hidden: ReadonlySet<string>;
  readonly tab: 'Lanes' | 'Map';
  /** Whether showing the mines would cost the game anything. */
  readonly isAtStake: boolean;
  /** Whether the board shows a scene that has no game to trace. */
  readonly isBlank: boolean;
}

/** The panel "Streams". It draws a state, and reports what is asked of it. */
export class InspectorView {
  readonly panel: Panel;
  readonly disclosure = new DisclosureView();
  readonly switches = new LaneSwitchesView();
  readonly tabs: Tabs<Shown['tab']>;

  readonly #trace = new TraceView();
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
  readonly #notice = element('p', { class: 'notice', hidden: true });
  readonly #chooser = new CellChooserView();
  readonly #transcript = new TranscriptView();

  readonly event$: Observable<InspectorEvent> = merge(
    this.#chooser.event$,
    this.#trace.action$,
    clicksOn(this.#live).pipe(map(() => ({ kind: 'live' }) as const)),
    merge(
      clicksOn(this.#previousMove).pipe(map(() => -1 as const)),
      clicksOn(this.#nextMove).pipe(map(() => 1 as const)),
      ...[this.#trace.transport, this.#trace.diagram].map((part) =>
        shortcutsOn<1 | -1>(part.element, { PageUp: -1, PageDown: 1 }),
      ),
    ).pipe(map((by) => ({ kind: 'jump', by }) as const)),
  );

  constructor(firstTab: Shown['tab']) {
    this.tabs = new Tabs('Show as', ['Lanes', 'Map'], firstTab);
    const { transport, deck, element: lanes } = this.#trace;
    transport.back.before(this.#previousMove);
    transport.forward.after(this.#nextMove);
    transport.element.append(this.#live);
    transport.slider.ariaLabel = 'Move';
    lanes.append(this.switches.element);

    this.panel = new Panel(
      'Streams',
      deck,
      lanes,
      this.#map.element,
      this.#notice,
      this.#chooser.element,
      this.disclosure.element,
      this.#transcript.element,
    );
    this.panel.element.classList.add('inspector');
    this.panel.heading.after(this.tabs.element, this.#map.enlarge);
    this.panel.bind(
      this.tabs.bind((tab) => (tab === 'Map' ? this.#map.element : lanes)),
      this.tabs.selected$.subscribe((tab) => (this.panel.element.dataset.tab = tab)),
      this.#map.isEnlarged$.subscribe((is) => this.panel.element.classList.toggle('enlarged', is)),
    );
  }

  bind(shown$: Observable<Shown>, messages: Messages): Subscription {
    const state$ = shown$.pipe(
      map((state) => ({ ...state, remark: remarkOn(state.game.field) })),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    return bindAll(
      this.#trace.transport.bind(state$.pipe(map(positionOf))),
      this.#trace.draw(state$.pipe(filter(({ tab }) => tab === 'Lanes'))),
      this.#map.bind(state$.pipe(filter(({ tab }) => tab === 'Map'))),
      this.#chooser.bind(state$),
      this.#transcript.bind(state$),
      this.switches.bind(state$),
      this.disclosure.bind(state$, messages),
      state$.subscribe((state) => {
        this.#live.classList.toggle('primary', !state.isLive);
        this.panel.body.classList.toggle('blank', state.isBlank);
        setText(this.#trace.caption, captionOf(state));
        setText(this.#notice, noticeOf(state));
        this.#notice.hidden = !this.#notice.textContent;
      }),
      state$
        .pipe(distinctUntilKeyChanged('lastEvent'), map(announcementOf), filter(Boolean))
        .subscribe((words) => messages.announce(words)),
    );
  }
}

/** What a screen reader is told of an event's outcome. */
function announcementOf(state: Shown): string | null {
  const { lastEvent, game, cell, isLive } = state;
  const kind = lastEvent?.kind ?? '';
  if (kind === 'toggle-pointing') return isLive ? null : HOW_TO_POINT;
  if (kind === 'point-at') return `Chose ${placeOnScreen(game.field, cell)}.`;
  // Screen readers already announce a slider's value.
  const isOnSlider = document.activeElement instanceof HTMLInputElement;
  if (isOnSlider || !STEPS.includes(kind)) return null;
  return isLive ? 'Live.' : stepInWords(state);
}

function noticeOf({ isBlank, hidesClues, trace, place }: Shown): string {
  if (isBlank) return BLANK;
  return hidesClues ? PAUSED : trace.dropped > 0 && place <= 0 ? CUT : '';
}

function captionOf(state: Shown): string {
  const { game, trace, event, isLive, isPointing } = state;
  if (isPointing) return HOW_TO_POINT;
  if (!event) return 'Live. Make a move, and watch it flow through the game.';
  const turn = turnInWords(game.field, turnNear(trace, event));
  return isLive ? `Live. ${turn || 'A new game.'}` : `${stepInWords(state)} ${turn}`;
}

/** The slider counts moves, and one past the last is live. A replay is live wherever it has got to. */
function positionOf(state: Shown): Position {
  const { event, moves, isLive } = state;
  const place = event ? noteOf(event).moves : 0;
  return {
    place: place + Number(isLive && place === moves),
    last: moves + 1,
    inWords: isLive ? 'Live' : `Move ${place} of ${moves}. ${stepInWords(state)}`,
  };
}
