import { filter, map, merge, type Observable } from 'rxjs';
import type { Size } from '../../model/grid.ts';
import type { Bunch } from '../../model/inspector/columns.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { clicksOn, element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { DiagramView } from '../shared/marbles/diagram.ts';
import { TransportView } from '../shared/marbles/transport.ts';
import { Panel } from '../shared/panel.ts';
import { shortcutsOn } from '../shared/shortcuts.ts';
import { commandButton } from '../shared/slots.ts';
import { CellChooserView } from './chooser.ts';
import { causeInWords, DetailsView } from './details.ts';
import { DisclosureView } from './disclosure.ts';
import { pictureOf } from './picture.ts';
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
  readonly #lessons = commandButton('Lessons', 'lessons', { 'aria-haspopup': 'dialog' });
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

    this.panel = new Panel(
      'Streams',
      element('div', { class: 'stack deck' }, this.#transport.element, caption),
      this.#diagram.element,
      this.#notice,
      this.chooser.element,
      this.disclosure.element,
      this.#details.element,
      this.transcript.element,
    );
    this.panel.element.classList.add('inspector');
    this.panel.element.querySelector('h2')?.after(this.#lessons);
    this.panel.bind(this.#diagram.bind(), this.chooser.bind());
  }

  get isSliderFocused(): boolean {
    return document.activeElement instanceof HTMLInputElement;
  }

  show(size: Size, state: InspectorState): void {
    const { steps, place, isLive, isCut, isPointing, secrets } = state;
    const step = steps[place];
    if (!step) return;
    // While live, the words keep to the latest move, or they would flicker with each tick.
    const lastTurn = isLive
      ? steps.findLast(({ lane, id }) => lane === 'turn' && id <= step.id)
      : step;
    const subject = lastTurn ?? steps[0] ?? step;

    this.#transport.show(place, steps.length - 1, isLive ? 'Live' : positionInWords(size, state));
    this.#live.classList.toggle('primary', !isLive);
    setText(this.#position, isLive ? 'Live.' : `Step ${place + 1} of ${steps.length}.`);
    if (isPointing) setText(this.#caption, HOW_TO_POINT);
    else if (!isLive) setText(this.#caption, `${stepInWords(size, step)}.`);
    else if (lastTurn) setText(this.#caption, causeInWords(size, lastTurn, steps));
    else setText(this.#caption, 'Make a move, and watch it flow down the lanes.');

    const cut =
      isCut && place === 0 ? 'History is bounded, and the emissions before this one are gone.' : '';
    setText(this.#notice, secrets.clues ? PAUSED : cut);
    this.#notice.hidden = !this.#notice.textContent;
    this.chooser.show(size, state);
    this.#details.show(size, subject, steps);

    const picture = pictureOf(size, state);
    this.#bunches = picture.bunches;
    this.transcript.show(size, picture.bunches, step.id);
    this.#diagram.show(picture);
  }
}

/** Where the cursor is, to be spoken. */
export function positionInWords(size: Size, { steps, place, isLive }: InspectorState): string {
  const step = steps[place];
  return isLive || !step ? 'Live.' : `Step ${place + 1}. ${stepInWords(size, step)}.`;
}
