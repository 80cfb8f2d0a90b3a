import { filter, map, merge, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Lesson } from '../../model/lessons/lesson.ts';
import type { Result } from '../../model/lessons/result.ts';
import type { LessonState } from '../../model/lessons/state.ts';
import { clicksOn, element, type Child } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { codeBlock } from '../shared/marbles/code.ts';
import { DiagramView } from '../shared/marbles/diagram.ts';
import { TransportView, type CursorMove } from '../shared/marbles/transport.ts';
import { LessonBoardView } from './board.ts';
import { EditorView } from './editor.ts';
import { pictureOf } from './picture.ts';
import { TextsView } from './texts.ts';
import { emittedInWords, verdictOf } from './wording.ts';
import './lesson.css';

// The very files that Vitest runs, read by the build.
const DEFINITIONS = import.meta.glob<string>('../../model/lessons/topics/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** One lesson: its words and board, its marbles, and the means to change them. */
export class LessonView {
  readonly element: HTMLElement;
  readonly texts: TextsView;

  readonly #diagram = new DiagramView(
    'Marbles. Arrow keys step; on an input marble they move it, and Delete removes it.',
  );
  readonly #transport = new TransportView();
  readonly #board: LessonBoardView;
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

  constructor(lesson: Lesson) {
    this.texts = new TextsView(lesson);
    this.#board = new LessonBoardView(lesson.layout);
    this.#transport.element.append(this.#caption, this.#link);
    this.editor.element.append(this.#reset);

    const file = `model/lessons/topics/${lesson.name}.ts`;
    const words = element(
      'div',
      { class: 'stack words' },
      element('h3', {}, lesson.title),
      ...lesson.text.map((paragraph) => element('p', {}, ...withCode(paragraph))),
      element('p', {}, element('strong', {}, 'Try it. '), ...withCode(lesson.challenge)),
    );
    const path = element('code', {}, `src/${file}`);
    const summary = element('summary', {}, 'The test that this lesson is: ', path);
    const source = codeBlock('Source of the lesson', DEFINITIONS[`../../${file}`] ?? '');
    this.element = element(
      'article',
      { class: 'lesson' },
      element('div', { class: 'intro' }, words, this.#board.element),
      this.#transport.element,
      this.#diagram.element,
      this.#verdict,
      this.editor.element,
      this.texts.element,
      element('details', {}, summary, source),
    );
  }

  bind(): Subscription {
    return bindAll(this.#diagram.bind(), this.editor.bind());
  }

  show(state: LessonState): void {
    const { result, step } = state;
    const { steps } = result;
    const emitted = steps[(step ?? steps.length) - 1];
    const picture = pictureOf(result, step);
    this.#result = result;

    let caption = `${steps.length} steps, one for each marble.`;
    if (step !== null) {
      caption = `Step ${step} of ${steps.length}: ${emitted ? emittedInWords(result, emitted) : 'nothing has happened yet.'}`;
    }
    setText(this.#caption, caption);
    setText(this.#verdict, verdictOf(result));
    this.#verdict.classList.toggle('failed', result.difference !== null);
    this.#transport.show(step ?? steps.length, steps.length, `Step ${step ?? steps.length}`);
    this.#board.show(emitted?.faces ?? []);
    this.editor.show(result.lines, picture.frames);
    this.texts.show(state);
    this.#diagram.show(picture);
  }

  /** The step of the output marble that was clicked. A click on an input is for editing it. */
  #stepAt(event: Event): number | undefined {
    const spot = this.#diagram.spotOf(event);
    const line = this.#result?.lines.find(({ name }) => name === spot?.lane);
    return line?.expected ? line.actual[spot?.marble ?? -1]?.step : undefined;
  }
}

function withCode(text: string): Child[] {
  return text.split('`').map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part));
}
