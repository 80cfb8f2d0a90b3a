import { map, merge, type Observable, type Subscription } from 'rxjs';
import 'virtual:places/table';
import { bindAll } from '../../model/binding.ts';
import type { Lesson } from '../../model/course/lessons/lesson.ts';
import type { LessonState } from '../../model/course/lessons/state.ts';
import type { Result } from '../../model/marbles/result.ts';
import { clicksOn, element } from '../dom.ts';
import { row, setText } from '../shared/elements.ts';
import { codeBlock } from '../shared/marbles/code.ts';
import { playgroundButton } from '../shared/marbles/playground-button.ts';
import { WorkbenchView } from '../shared/marbles/workbench.ts';
import { LessonBoardView } from './board.ts';
import { paragraph, withCode } from './prose.ts';
import './lesson.css';

// The lessons, and the source that their values go through, read by the build.
const TEXTS = import.meta.glob<string>(
  [
    '/src/model/*.ts',
    '/src/model/shared/{cues,mouse,operators,touch}.ts',
    '/src/model/course/lessons/{inputs.ts,topics/*.ts}',
  ],
  { query: '?raw', import: 'default', eager: true },
);
export const FILES = Object.fromEntries(
  Object.entries(TEXTS).map(([path, text]) => [path.slice(1), text]),
);

/** One lesson: its words and board, its challenge, its marbles, and the means to change them. */
export class LessonView {
  readonly element: HTMLElement;
  readonly workbench = new WorkbenchView();

  readonly #lesson: Lesson;
  readonly #board: LessonBoardView;
  readonly #choices: readonly HTMLElement[];
  readonly #response = element('p', { 'aria-live': 'polite' });
  readonly #answer = element('button', {}, 'Show the answer');
  readonly #next = element('button', { class: 'primary', 'data-page': 'next' }, 'Next');
  readonly #done = element('p', { class: 'done' });

  readonly showAnswer$ = clicksOn(this.#answer);

  constructor(lesson: Lesson) {
    const { title, text, quote, challenge } = lesson;
    this.#lesson = lesson;
    this.#board = new LessonBoardView(lesson.layout);
    this.#choices = challenge.choices.map((choice) => element('button', {}, choice));
    const words = element(
      'div',
      { class: 'stack words' },
      element('h3', { tabindex: -1 }, title),
      ...text.map(paragraph),
      quote ? codeBlock('The game’s own code', `// ${quote.file}\n${quote.code}`) : null,
    );
    const step = (name: string, text: string, ...rest: HTMLElement[]): HTMLElement => {
      const task = element('p', {}, element('strong', {}, `${name}. `), ...withCode(text));
      return element('div', { class: 'stack words' }, task, ...rest);
    };
    const file = `src/model/course/lessons/topics/${lesson.name}.ts`;
    const path = element('code', {}, file);
    const summary = element('summary', {}, 'The test that this lesson is: ', path);
    const source = codeBlock('Source of the lesson', FILES[file] ?? '');
    this.element = element(
      'article',
      { class: 'lesson' },
      element('div', { class: 'intro' }, words, this.#board.element),
      element(
        'div',
        { class: 'challenge' },
        step('Predict', challenge.question, row(...this.#choices, this.#response)),
        step('Try it', challenge.task, row(this.#answer, this.#next, this.#done)),
      ),
      this.workbench.element,
      element('details', {}, summary, source),
      element('div', {}, playgroundButton('lesson', lesson.name)),
    );
  }

  /** `isShown` says that the answer has been shown. */
  bind(state$: Observable<LessonState & { isShown: boolean }>): Subscription {
    const { right, reason } = this.#lesson.challenge;
    const outcomeOf = (isShown: boolean): string => (isShown ? 'The answer was shown.' : 'Done.');
    const chosen$ = merge(
      ...this.#choices.map((choice, at) => clicksOn(choice).pipe(map(() => at))),
    );
    const judged$ = state$.pipe(
      map((state) => {
        if (!state.isDone) return state;
        const verdict = `${outcomeOf(state.isShown)} ${reason}`;
        return { ...state, run: { result: expectingActual(state.run.result), verdict } };
      }),
    );
    return bindAll(
      this.workbench.bind(judged$, FILES),
      this.#board.bind(
        state$.pipe(map(({ run: { faces }, step }) => faces[(step ?? faces.length) - 1] ?? [])),
      ),
      state$.subscribe(({ isDone, isShown }) => {
        this.#next.hidden = !isDone;
        setText(this.#done, isDone || isShown ? outcomeOf(isShown) : '');
      }),
      chosen$.subscribe((chosen) => {
        this.#choices.forEach((choice, at) => (choice.ariaPressed = String(at === chosen)));
        this.#response.className = chosen === right ? 'done' : '';
        setText(this.#response, chosen === right ? 'Right.' : 'Not quite. Try it, and see.');
      }),
    );
  }
}

/** The expected marbles belong to the old input, and the challenge was to get other ones. */
function expectingActual(result: Result): Result {
  return {
    ...result,
    lines: result.lines.map((line) => ({
      ...line,
      expected: line.expected && line.actual.map(({ frame, letter }) => ({ frame, letter })),
    })),
  };
}
