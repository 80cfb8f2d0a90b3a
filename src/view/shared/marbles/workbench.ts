import { filter, map, merge, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Problem } from '../../../model/marbles/reports.ts';
import { differenceOf, stepsOf, type Result } from '../../../model/marbles/result.ts';
import type { WorkbenchState } from '../../../model/marbles/workbench.ts';
import { clicksOn, element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { DiagramView } from './diagram.ts';
import { EditorView } from './editor.ts';
import { pictureOf } from './picture.ts';
import { TextsView } from './texts.ts';
import { TransportView, type CursorMove } from './transport.ts';
import { leftOutInWords, stepInWords, verdictOf } from './wording.ts';
import './workbench.css';

/** The marbles of a lesson or a test, with its verdict and the means to step and to change them. */
export class WorkbenchView {
  readonly element: HTMLElement;
  readonly texts = new TextsView();

  readonly #diagram = new DiagramView(
    'Marbles. Arrow keys step; on an input marble they move it, and Delete removes it.',
  );
  readonly #transport = new TransportView();
  readonly #caption = element('p', { class: 'caption', 'aria-live': 'polite' });
  readonly #verdict = element('p', { class: 'verdict', 'aria-live': 'polite' });
  readonly #reset = element('button', {}, 'Reset');
  readonly #link = element('button', {}, 'Copy link');
  #result: Result | null = null;

  readonly editor = new EditorView(this.#diagram);
  readonly reset$ = clicksOn(this.#reset);
  readonly link$ = clicksOn(this.#link);
  readonly cursorMove$: Observable<CursorMove> = merge(
    this.#transport.cursorMovesWith(this.#diagram.element),
    clicksOn(this.#diagram.element).pipe(
      map((event) => this.#stepAt(event)),
      filter((step) => step !== undefined),
      map((to) => ({ to })),
    ),
  );

  constructor() {
    this.#transport.element.append(this.#caption, this.#link);
    this.editor.element.append(this.#reset);
    const parts = [
      this.#transport,
      this.#diagram,
      { element: this.#verdict },
      this.editor,
      this.texts,
    ];
    this.element = element('div', { class: 'workbench' }, ...parts.map((part) => part.element));
  }

  bind(): Subscription {
    return bindAll(this.#diagram.bind(), this.editor.bind());
  }

  /** `failure` is why the test failed, which may be more than its marbles show. */
  show(
    state: WorkbenchState,
    failure: Problem | null = null,
    verdict = verdictOf(state.result, failure),
  ): void {
    const { result, step } = state;
    const steps = stepsOf(result);
    const current = steps[(step ?? 0) - 1];
    const picture = pictureOf(result, step);
    this.#result = result;

    const event = current ? stepInWords(current) : 'nothing has happened yet.';
    setText(
      this.#caption,
      step === null
        ? `${steps.length} steps, one for each marble.`
        : `Step ${step} of ${steps.length}: ${event}`,
    );
    setText(this.#verdict, `${verdict} ${leftOutInWords(result)}`.trim());
    this.#verdict.classList.toggle('failed', (failure ?? differenceOf(result)) !== null);
    this.#transport.show(step ?? steps.length, steps.length, `Step ${step ?? steps.length}`);
    this.texts.show(state);
    this.#diagram.show(picture);
    this.editor.show(result.lines, picture.frames);
  }

  /** The step of the marble that was clicked. A click on an input is for editing it. */
  #stepAt(event: Event): number | undefined {
    const spot = this.#diagram.spotOf(event);
    const line = this.#result?.lines.find(({ key }) => key === spot?.lane);
    return line?.role === 'input' ? undefined : line?.actual[spot?.marble ?? -1]?.step;
  }
}
