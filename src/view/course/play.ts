import { filter, map, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Exercise } from '../../model/course/exercise.ts';
import type { RemoteGame } from '../../model/course/remote-game.ts';
import type { Files } from '../../model/marbles/program.ts';
import type { Problem } from '../../model/marbles/reports.ts';
import { topsOf } from '../../model/trace/rows.ts';
import type { Trace } from '../../model/trace/trace.ts';
import { clicksOn, element } from '../dom.ts';
import { row, setText } from '../shared/elements.ts';
import { Panel } from '../shared/panel.ts';
import { commandButton } from '../shared/slots.ts';
import { TraceView, type ShownTrace } from '../shared/trace/trace.ts';
import { paragraph } from './prose.ts';
import { slipInWords } from './wording.ts';

/** The panel beside a board that runs on the student's code. */
export class PlayPanel {
  readonly panel: Panel;

  readonly #showsFiles: boolean;
  readonly #own: string | undefined;
  readonly #trace = new TraceView();
  readonly #back = element('button', { class: 'primary' }, 'Back to the code');
  readonly #status = element('strong');
  readonly #values = element('p', { class: 'values' });
  readonly #problem = element('p', { class: 'problem', 'aria-live': 'assertive' });

  readonly back$ = clicksOn(this.#back);

  constructor(exercise: Exercise | undefined) {
    this.#showsFiles = !exercise;
    this.#own = exercise?.seam.name;
    const what = exercise ? `\`${exercise.seam.name}\`. ${exercise.play}` : 'model.';
    this.panel = new Panel(
      'Your code',
      row(this.#back, commandButton('New board', 'new-game')),
      this.#problem,
      element('p', { 'aria-live': 'polite' }, 'The game is ', this.#status, '.'),
      this.#values,
      paragraph(`This board runs on your ${what}`),
      element('p', { class: 'muted' }, 'It is not saved, and sets no score.'),
      this.#trace.element,
    );
    this.panel.element.classList.add('own-code');
  }

  bind(
    { status$, values$, trace$ }: RemoteGame,
    problem$: Observable<Problem | null>,
    files: Files,
  ): Subscription {
    const own = this.#own;
    // The student's stream is open, and comes after the moves that it answers.
    const shownOf = (trace: Trace): ShownTrace => {
      const rankOf = (name: string): number => (name === 'move$' ? 0 : name === own ? 1 : 2);
      const tops = topsOf(trace)
        .filter(({ name }) => name === own || name.endsWith('$'))
        .sort((a, b) => rankOf(a.name) - rankOf(b.name));
      return { trace, files, tops, open: own ? [own] : [], isRealTime: true };
    };
    return bindAll(
      this.#trace.bind(
        trace$.pipe(
          filter((trace) => trace !== undefined),
          map(shownOf),
        ),
      ),
      status$.subscribe((status) => setText(this.#status, status)),
      values$.subscribe((values) => setText(this.#values, values && `Emitted: ${values}`)),
      problem$.subscribe((problem) =>
        setText(this.#problem, problem ? slipInWords(problem, this.#showsFiles) : ''),
      ),
    );
  }
}
