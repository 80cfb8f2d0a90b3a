import type { Lesson } from '../../model/lessons/lesson.ts';
import { element, type Child } from '../dom.ts';
import { codeBlock } from '../shared/marbles/code.ts';
import { WorkbenchView } from '../shared/marbles/workbench.ts';
import { LessonBoardView } from './board.ts';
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
  readonly board: LessonBoardView;
  readonly workbench = new WorkbenchView();

  constructor(lesson: Lesson) {
    this.board = new LessonBoardView(lesson.layout);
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
      element('div', { class: 'intro' }, words, this.board.element),
      this.workbench.element,
      element('details', {}, summary, source),
    );
  }
}

function withCode(text: string): Child[] {
  return text.split('`').map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part));
}
