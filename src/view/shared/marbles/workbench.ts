import {
  distinctUntilKeyChanged,
  filter,
  map,
  merge,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Problem } from '../../../model/marbles/reports.ts';
import { differenceOf, stepsOf, type Result } from '../../../model/marbles/result.ts';
import type { WorkbenchEvent, WorkbenchState } from '../../../model/marbles/workbench.ts';
import { clicksOn, element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { DiagramView } from './diagram.ts';
import { EditorView } from './editor.ts';
import { pictureOf } from './picture.ts';
import { TextsView } from './texts.ts';
import { TransportView } from './transport.ts';
import { leftOutInWords, stepInWords, verdictOf } from './wording.ts';
import './workbench.css';

export interface Judged {
  readonly result: Result;
  /** Why the test failed, which may be more than its marbles show. */
  readonly failure?: Problem | null;
  /** Takes the place of the usual words. */
  readonly verdict?: string;
}

/** The marbles of a lesson or a test, with its verdict and the means to step and to change them. */
export class WorkbenchView {
  readonly element: HTMLElement;

  readonly #diagram = new DiagramView(
    'Marbles. Arrow keys step; on an input marble they move it, and Delete removes it.',
  );
  readonly #transport = new TransportView();
  readonly #editor = new EditorView(this.#diagram);
  readonly #texts = new TextsView();
  readonly #caption = element('p', { class: 'caption', 'aria-live': 'polite' });
  readonly #verdict = element('p', { class: 'verdict', 'aria-live': 'polite' });
  readonly #reset = element('button', {}, 'Reset');
  readonly #link = element('button', {}, 'Copy link');

  readonly link$ = clicksOn(this.#link);
  readonly event$: Observable<WorkbenchEvent> = merge(
    this.#editor.event$,
    this.#texts.event$,
    this.#transport.cursorMovesWith(this.#diagram.element),
    clicksOn(this.#reset).pipe(map(() => ({ kind: 'replace', edits: {} }) as const)),
    // A click on an input is for editing it.
    clicksOn(this.#diagram.element).pipe(
      map((event) => this.#diagram.spotOf(event)),
      filter((spot) => spot !== null),
      filter(({ isInput }) => !isInput),
      map(({ lane, marble }) => ({ kind: 'go-to', line: lane, index: marble ?? -1 }) as const),
    ),
  );

  constructor() {
    this.#transport.element.append(this.#caption, this.#link);
    this.#editor.element.append(this.#reset);
    this.element = element(
      'div',
      { class: 'workbench' },
      this.#transport.element,
      this.#diagram.element,
      this.#verdict,
      this.#editor.element,
      this.#texts.element,
    );
  }

  bind(state$: Observable<WorkbenchState<Judged>>): Subscription {
    const cursor$ = state$.pipe(map(({ run, step }) => ({ step, steps: stepsOf(run.result) })));
    return bindAll(
      this.#texts.bind(state$),
      this.#editor.bind(state$),
      this.#diagram.bind(state$.pipe(map(({ run, step }) => pictureOf(run.result, step)))),
      this.#transport.bind(
        cursor$.pipe(
          map(({ steps: { length }, step }) => {
            return { place: step ?? length, last: length, inWords: `Step ${step ?? length}` };
          }),
        ),
      ),
      cursor$.subscribe(({ steps, step }) => {
        const current = steps[(step ?? 0) - 1];
        const event = current ? stepInWords(current) : 'nothing has happened yet.';
        const whole = `${steps.length} steps, one for each marble.`;
        setText(this.#caption, step === null ? whole : `Step ${step} of ${steps.length}: ${event}`);
      }),
      state$.subscribe(({ run: { result, failure, verdict = verdictOf(result, failure) } }) => {
        setText(this.#verdict, `${verdict} ${leftOutInWords(result)}`.trim());
        this.#verdict.classList.toggle('failed', (failure ?? differenceOf(result)) !== null);
      }),
      // Once an edit is drawn, the focus follows its marble.
      state$.pipe(distinctUntilKeyChanged('runEdits')).subscribe(({ chosen }) => {
        if (chosen && this.#diagram.hasFocus) this.#diagram.focus(chosen.line, chosen.index);
      }),
    );
  }
}
