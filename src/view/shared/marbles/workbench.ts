import { distinctUntilKeyChanged, map, merge, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Files } from '../../../model/marbles/program.ts';
import type { Problem } from '../../../model/marbles/reports.ts';
import { differenceOf, type Result } from '../../../model/marbles/result.ts';
import type { WorkbenchEvent, WorkbenchState } from '../../../model/marbles/workbench.ts';
import { clicksOn, element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { EditorView } from './editor.ts';
import { RunView } from './run.ts';
import { TextsView } from './texts.ts';
import { verdictOf } from './wording.ts';
import './workbench.css';

export interface Judged {
  readonly result: Result;
  /** Why the test failed, which may be more than its marbles show. */
  readonly failure?: Problem | null;
  /** Takes the place of the usual words. */
  readonly verdict?: string;
}

/** The run of a lesson or a test, with its verdict and the means to change its marbles. */
export class WorkbenchView {
  readonly element: HTMLElement;
  readonly event$: Observable<WorkbenchEvent>;

  readonly #run = new RunView();
  readonly #editor = new EditorView(this.#run.diagram);
  readonly #texts = new TextsView();
  readonly #verdict = element('p', { class: 'verdict', 'aria-live': 'polite' });
  readonly #reset = element('button', {}, 'Reset');
  readonly #link = element('button', { class: 'copy-link' }, 'Copy link');

  readonly link$ = clicksOn(this.#link);

  /** `aside` goes under the source of the stream. */
  constructor(...aside: HTMLElement[]) {
    this.#editor.element.append(this.#reset, this.#link);
    this.#run.lanes.append(this.#verdict, this.#editor.element, this.#texts.element);
    this.#run.lanes.parentElement?.append(...aside);
    this.element = element('div', { class: 'workbench' }, this.#run.element);
    this.event$ = merge(
      this.#editor.event$,
      this.#texts.event$,
      this.#run.step$.pipe(map((step) => ({ kind: 'step', step }) as const)),
      clicksOn(this.#reset).pipe(map(() => ({ kind: 'replace', edits: {} }) as const)),
    );
  }

  bind(state$: Observable<WorkbenchState<Judged>>, files: Files, isOpen = false): Subscription {
    const { diagram } = this.#run;
    const ran$ = state$.pipe(distinctUntilKeyChanged('runEdits'));
    return bindAll(
      this.#texts.bind(state$),
      this.#editor.bind(state$),
      this.#run.bind(
        ran$.pipe(map(({ run: { result }, step }) => ({ result, step, files, isOpen }))),
      ),
      state$.subscribe(({ run: { result, failure, verdict = verdictOf(result, failure) } }) => {
        setText(this.#verdict, verdict);
        this.#verdict.classList.toggle('failed', (failure ?? differenceOf(result)) !== null);
      }),
      // Once an edit is drawn, the focus follows its marble.
      ran$.subscribe(({ chosen }) => {
        if (chosen && diagram.hasFocus) diagram.focus(chosen.line, chosen.index);
      }),
    );
  }
}
