import { map, withLatestFrom, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Exercise } from '../../model/course/exercise.ts';
import type { Live } from '../../model/course/live.ts';
import type { MirrorEvent } from '../../model/marbles/mirror.ts';
import type { Files } from '../../model/marbles/program.ts';
import { clicksOn, element } from '../dom.ts';
import { row, setText } from '../shared/elements.ts';
import { download } from '../shared/export.ts';
import { MirrorView } from '../shared/small-dom/mirror.ts';
import { WHAT_THE_DOM_HAS } from '../shared/small-dom/wording.ts';
import { PROJECT, projectOf } from './project.ts';
import { disclosure, paragraph } from './prose.ts';
import { slipInWords } from './wording.ts';
import './live.css';

const KEYS = 'By keyboard: the arrows move, Enter clicks, and F right-clicks.';

/** The student's own elements, to click on. */
export class LiveView {
  readonly element: HTMLElement;
  readonly columns: number;
  readonly event$: Observable<MirrorEvent>;

  readonly #mirror: MirrorView;
  readonly #restart = element('button', {}, 'Run again');
  readonly #download = element('button', {}, 'Download as a project');
  readonly #problem = element('p', { class: 'problem', 'aria-live': 'polite' });
  readonly #status = element('p', { class: 'visually-hidden', 'aria-live': 'polite' });

  readonly restart$ = clicksOn(this.#restart);

  constructor({ name, play }: Exercise, columns: number) {
    this.columns = columns;
    this.#mirror = new MirrorView(columns);
    this.event$ = this.#mirror.event$;
    const rightClicks = element('label', {}, this.#mirror.rightClicks, ' Tap to right-click');
    const beside = element(
      'div',
      { class: 'stack beside' },
      paragraph(play ?? ''),
      row(
        name !== 'one-cell' && rightClicks,
        this.#restart,
        name === 'whole-game' && this.#download,
      ),
    );
    this.element = element(
      'section',
      { class: 'stack live', 'aria-label': 'Your code, running' },
      element('div', { class: 'running' }, this.#mirror.element, beside),
      this.#problem,
      this.#status,
      disclosure('What this DOM has', ...[...WHAT_THE_DOM_HAS, KEYS].map(paragraph)),
    );
  }

  bind(live$: Observable<Live>, code$: Observable<string>, files: Files): Subscription {
    return bindAll(
      this.#mirror.bind(live$.pipe(map(({ elements }) => elements))),
      live$.subscribe(({ elements, problem }) => {
        const status = elements.find(({ status }) => status)?.status;
        setText(this.#status, status ? `The game is ${status}.` : '');
        setText(this.#problem, problem?.kind === 'error' ? slipInWords(problem, false) : '');
      }),
      clicksOn(this.#download)
        .pipe(withLatestFrom(code$))
        .subscribe(([, code]) => download(`${PROJECT}.zip`, new Blob([projectOf(code, files)]))),
    );
  }
}
