import {
  filter,
  map,
  merge,
  Subject,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import {
  sheetsOf,
  type Sheet,
  type ShownTrace,
  type StepAction,
} from '../../../model/trace/stepping.ts';
import { causesOf, type Place } from '../../../model/trace/trace.ts';
import { clicksOn, element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { drawnIcon, iconButton } from '../icons.ts';
import { DiagramView } from '../marbles/diagram.ts';
import { TransportView } from '../marbles/transport.ts';
import { shortcutsOn } from '../shortcuts.ts';
import { CausesView } from './causes.ts';
import { CountsView } from './counts.ts';
import { pictureOf } from './picture.ts';
import { SourceView } from './source.ts';
import { eventInWords, type Remark } from './wording.ts';
import './trace.css';

export type { ShownTrace };

const DOT = 'M11 20a1 1 0 1 0 2 0a1 1 0 1 0-2 0';

/** A trace as lanes that open, with the source, the causes and the live subscriptions at the cursor. */
export class TraceView {
  readonly transport = new TransportView();
  readonly diagram = new DiagramView(
    'Marble lanes. Arrow keys step, and the caption tells each step.',
  );
  readonly caption = element('p', { class: 'caption' });
  /** The controls and the caption, which a host may move elsewhere. */
  readonly deck = element('div', { class: 'stack deck' }, this.transport.element, this.caption);

  readonly #into = iconButton(
    'Step into',
    drawnIcon(`M12 3v11m-5-5 5 5 5-5${DOT}`),
    'Step into (↓)',
  );
  readonly #out = iconButton('Step out', drawnIcon(`M12 14V3M7 8l5-5 5 5${DOT}`), 'Step out (↑)');
  readonly #source = new SourceView();
  readonly #causes = new CausesView();
  readonly #counts = new CountsView();
  readonly #actions = new Subject<StepAction>();

  readonly element = element(
    'div',
    { class: 'trace' },
    this.deck,
    element('div', { class: 'beside' }, this.diagram.element, this.#source.element),
    this.#causes.element,
    this.#counts.element,
  );
  /** What the reader asks for, while a sheet is drawn. */
  readonly action$: Observable<StepAction> = this.#actions;

  constructor() {
    this.transport.slider.before(this.#into, this.#out);
  }

  /** Shows each trace, and keeps the cursor itself. */
  bind(shown$: Observable<ShownTrace>): Subscription {
    const sheets = new Subject<Sheet>();
    const position$ = sheets.pipe(
      map((sheet) => ({
        place: sheet.place,
        last: sheet.steps.length - 1,
        inWords: stepInWords(sheet),
      })),
    );
    // Until there is a trace, its controls and fold-outs would be blank.
    this.element.hidden = true;
    return bindAll(
      sheets.subscribe(() => (this.element.hidden = false)),
      // What merely goes by is not read out.
      this.action$.subscribe(() => (this.caption.ariaLive = 'polite')),
      this.draw(sheets),
      this.transport.bind(position$),
      position$.subscribe(({ inWords }) => setText(this.caption, inWords)),
      sheetsOf(shown$, this.action$).subscribe(sheets),
    );
  }

  /** For a host that keeps the cursor, and binds the transport and the caption. `sheet$` must be shared. */
  draw(
    sheet$: Observable<Sheet & { remark?: Remark }>,
    picture$ = sheet$.pipe(map((sheet) => pictureOf(sheet, sheet.remark))),
  ): Subscription {
    const keys = { ArrowDown: 'into', ArrowUp: 'out' } as const;
    const action$ = merge(
      this.transport.cursorMovesWith(this.diagram.element),
      merge(
        clicksOn(this.#into).pipe(map(() => keys.ArrowDown)),
        clicksOn(this.#out).pipe(map(() => keys.ArrowUp)),
        ...[this.transport, this.diagram].map((part) => shortcutsOn(part.element, keys)),
      ).pipe(map((kind): StepAction => ({ kind }))),
      clicksOn(this.diagram.element).pipe(
        withLatestFrom(sheet$, (click, { steps }): StepAction | undefined => {
          const key = (click.target as HTMLElement).dataset.opens;
          const spot = this.diagram.spotOf(click);
          const step = spot?.kind ? undefined : steps[spot?.marble ?? -1];
          return key ? { kind: 'toggle', key } : step && { kind: 'pick', id: step.id };
        }),
        filter((action) => action !== undefined),
      ),
      this.#causes.picksIn(sheet$),
    );
    return bindAll(
      action$.subscribe(this.#actions),
      this.diagram.bind(picture$),
      this.#source.bind(
        sheet$.pipe(map((sheet) => ({ files: sheet.files, place: placeToShow(sheet) }))),
      ),
      this.#counts.bind(sheet$),
    );
  }
}

/** A lane that is only a name has no place, so it shows the source that its value came through. */
function placeToShow({ trace, event }: Sheet): Place | undefined {
  const places = (event ? causesOf(trace, event) : []).map(({ lane }) => trace.lanes[lane]!.place);
  if (places.at(-1)?.file) return places.at(-1);
  return (
    places.findLast(({ file }) => file.startsWith('src/')) ?? places.findLast(({ file }) => file)
  );
}

/** "Step 3 of 12, frame 4. map: 6." */
export function stepInWords(sheet: Sheet & { remark?: Remark }): string {
  const { trace, steps, rowsOfSteps, place, event, isRealTime, remark } = sheet;
  if (!event) return 'Nothing has been emitted.';
  const isStep = steps[place] === event;
  const step = isStep ? `Step ${place + 1} of ${steps.length}` : 'In a lane that is not shown';
  const words = eventInWords(trace, event, isStep ? rowsOfSteps[place]?.[0]?.name : undefined);
  return `${step}${isRealTime ? '' : `, frame ${event.frame}`}. ${words}${remark?.(event) ?? ''}.`;
}
