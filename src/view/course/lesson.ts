import { merge, tap, type Subscription } from 'rxjs';
import type { Face } from '../../model/cell.ts';
import type { Lesson } from '../../model/course/lessons/lesson.ts';
import type { WorkbenchState } from '../../model/marbles/workbench.ts';
import { clicksOn, element } from '../dom.ts';
import { row, setText } from '../shared/elements.ts';
import { codeBlock } from '../shared/marbles/code.ts';
import { WorkbenchView } from '../shared/marbles/workbench.ts';
import { LessonBoardView } from './board.ts';
import { paragraph, withCode } from './prose.ts';
import './lesson.css';

// The very files that Vitest runs, read by the build.
const DEFINITIONS = import.meta.glob<string>('../../model/course/lessons/topics/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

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
    const file = `model/course/lessons/topics/${lesson.name}.ts`;
    const path = element('code', {}, `src/${file}`);
    const summary = element('summary', {}, 'The test that this lesson is: ', path);
    const source = codeBlock('Source of the lesson', DEFINITIONS[`../../${file}`] ?? '');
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
    );
  }

  bind(): Subscription {
    const respond = (index: number): void => {
      const isRight = index === this.#lesson.challenge.right;
      this.#choices.forEach((choice, at) => (choice.ariaPressed = String(at === index)));
      this.#response.className = isRight ? 'done' : '';
      setText(this.#response, isRight ? 'Right.' : 'Not quite. Try it, and see.');
    };
    const chosen = this.#choices.map((choice, at) => clicksOn(choice).pipe(tap(() => respond(at))));
    return merge(...chosen).subscribe();
  }

  show(state: WorkbenchState, faces: readonly Face[], isDone: boolean, isShown: boolean): void {
    const outcome = isShown ? 'The answer was shown.' : 'Done.';
    this.#board.show(faces);
    this.#next.hidden = !isDone;
    setText(this.#done, isDone || isShown ? outcome : '');
    if (!isDone) return this.workbench.show(state);
    // The expected marbles belong to the old input, and the challenge was to get other ones.
    const lines = state.result.lines.map((line) => ({
      ...line,
      expected: line.expected && line.actual.map(({ frame, letter }) => ({ frame, letter })),
    }));
    const praise = `${outcome} ${this.#lesson.challenge.reason}`;
    this.workbench.show({ ...state, result: { ...state.result, lines } }, null, praise);
  }
}
