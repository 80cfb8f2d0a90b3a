import { BehaviorSubject, type Observable } from 'rxjs';
import { edited, type Edit } from './edits.ts';
import type { Lesson, Lines } from './lesson.ts';
import { marblesProblem } from '../marbles/text.ts';
import { resultOf, type Result } from './result.ts';
import { allLinesOf } from './run.ts';

export interface LessonState {
  /** As the student typed them, good or bad. */
  readonly typed: Lines;
  /** The last good text of each line, which is what ran. */
  readonly lines: Lines;
  readonly result: Result;
  /** How many marbles have been emitted, or null for no cursor. */
  readonly step: number | null;
  /** What is wrong with a line, or with the last change to it, by the line's name. */
  readonly problems: Readonly<Record<string, string>>;
}

/** A lesson in a student's hands. Each good change runs the real streams again. */
export class LessonModel {
  readonly lesson: Lesson;
  readonly state$: Observable<LessonState>;
  readonly #state: BehaviorSubject<LessonState>;

  constructor(lesson: Lesson, step: number | null) {
    this.lesson = lesson;
    this.#state = new BehaviorSubject({ ...untouched(lesson), step });
    this.state$ = this.#state.asObservable();
  }

  get state(): LessonState {
    return this.#state.value;
  }

  seek(step: number): void {
    this.#change({ step: Math.max(0, Math.min(step, this.state.result.steps.length)) });
  }

  /** With no cursor yet, forwards begins at the first marble and backwards at the last. */
  step(direction: 1 | -1): void {
    const outside = direction === 1 ? 0 : Infinity;
    this.seek((this.state.step ?? outside) + direction);
  }

  type(line: string, text: string): void {
    const typed = { ...this.state.typed, [line]: text };
    const problems = this.#problemsIn(typed);
    if (line in problems) return this.#change({ typed, problems });
    const lines = { ...this.state.lines, [line]: text };
    this.#change({ typed, problems, lines, result: resultOf(this.lesson, lines), step: null });
  }

  edit(line: string, edit: Edit): void {
    const outcome = edited(this.state.lines[line] ?? '', edit);
    if ('text' in outcome) this.type(line, outcome.text);
    else this.#change({ problems: { ...this.state.problems, [line]: outcome.problem } });
  }

  reset(): void {
    this.#state.next(untouched(this.lesson));
  }

  #problemsIn(typed: Lines): Record<string, string> {
    const found = Object.entries(typed).flatMap(([line, text]): [string, string][] => {
      const problem = marblesProblem(text, this.lesson.letters[line] ?? {});
      return problem ? [[line, problem]] : [];
    });
    return Object.fromEntries(found);
  }

  #change(changes: Partial<LessonState>): void {
    this.#state.next({ ...this.state, ...changes });
  }
}

function untouched(lesson: Lesson): LessonState {
  const lines = allLinesOf(lesson);
  return { typed: lines, lines, result: resultOf(lesson, lines), step: null, problems: {} };
}
