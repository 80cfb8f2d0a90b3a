import {
  distinctUntilChanged,
  filter,
  map,
  merge,
  skip,
  Subject,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import {
  runSheetsOf,
  type RunAction,
  type RunSheet,
  type ShownRun,
} from '../../../model/marbles/stepping.ts';
import { clicksOn, element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { TraceView } from '../trace/trace.ts';
import { eventInWords } from '../trace/wording.ts';
import { pictureOf } from './picture.ts';
import { leftOutInWords, stepInWords } from './wording.ts';
import './run.css';

/**
 * A run in virtual time, of a test, a lesson or a student's code. It is a `TraceView` whose top
 * lanes are the test's own marbles, with those expected above those emitted.
 */
export class RunView {
  readonly #trace = new TraceView();
  readonly #leftOut = element('p', { class: 'muted left-out' });
  readonly #steps = new Subject<number>();

  readonly element = this.#trace.element;
  readonly diagram = this.#trace.diagram;
  /** How many of the test's marbles have been emitted, each time that the cursor is moved. */
  readonly step$: Observable<number> = this.#steps;

  /** Holds the diagram, and whatever a host wants right under it. */
  readonly lanes = element('div', { class: 'stack lanes' });

  constructor() {
    this.diagram.element.replaceWith(this.lanes);
    this.lanes.append(this.diagram.element, this.#leftOut);
    this.element.classList.add('run');
    this.#trace.caption.ariaLive = 'polite';
  }

  bind(shown$: Observable<ShownRun>): Subscription {
    const trace = this.#trace;
    const action$ = merge(
      trace.action$,
      // A click on an input is for editing it.
      clicksOn(this.diagram.element).pipe(
        map((event) => this.diagram.spotOf(event)),
        filter((spot) => spot?.kind === 'actual'),
        map((spot): RunAction => ({ kind: 'go-to', line: spot!.lane, index: spot!.marble ?? -1 })),
      ),
    );
    const runs = new Subject<RunSheet>();
    return bindAll(
      trace.draw(runs.pipe(map(({ sheet }) => sheet)), runs.pipe(map(pictureOf))),
      trace.transport.bind(
        runs.pipe(
          map(({ place, stops }) => ({ place, last: stops.length, inWords: `Step ${place}` })),
        ),
      ),
      runs.subscribe((run) => {
        setText(trace.caption, captionOf(run));
        setText(this.#leftOut, leftOutInWords(run.result));
      }),
      runs
        .pipe(
          map(({ stop }) => stop?.step ?? null),
          distinctUntilChanged(),
          skip(1),
          filter((step) => step !== null),
        )
        .subscribe(this.#steps),
      runSheetsOf(shown$, action$).subscribe(runs),
    );
  }
}

const NO_MARBLES = 'Nothing was drawn: only marbles inside scheduler.run are.';

function captionOf({
  result,
  stop,
  stops,
  place,
  sheet: { trace, event, rows },
}: RunSheet): string {
  const tip = rows.every(({ isOpen }) => !isOpen) && rows.some(({ isOpen }) => isOpen === false);
  if (result.lines.length === 0) return NO_MARBLES;
  if (!stop)
    return `${stops.length} steps, one for each marble.${tip ? ' Open a lane to see its operators.' : ''}`;
  const inside = stop.id >= 0 && event && `${eventInWords(trace, event)}, in frame ${stop.frame}.`;
  const words = stop.marble ? stepInWords(stop.marble) : inside || 'nothing has happened yet.';
  return `Step ${place} of ${stops.length}: ${words}`;
}
