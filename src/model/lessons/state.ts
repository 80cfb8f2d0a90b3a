import { BehaviorSubject, type Observable } from 'rxjs';
import {
  framesIn,
  marblesOf,
  marblesProblem,
  MAX_FRAMES,
  textOf,
  type Marble,
} from '../marbles/text.ts';
import type { Lesson, Lines } from './lesson.ts';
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

/** A change to one line. An index counts the line's marbles from 0. */
export type Edit =
  | { readonly kind: 'add'; readonly letter: string; readonly frame: number }
  | { readonly kind: 'move'; readonly index: number; readonly frame: number }
  | { readonly kind: 'remove'; readonly index: number };

/** The line's new text, or why the change cannot be made. */
export function edited(text: string, edit: Edit): { text: string } | { problem: string } {
  if ('frame' in edit && (edit.frame < 0 || edit.frame >= MAX_FRAMES)) {
    return { problem: `A marble must lie in a frame from 0 to ${MAX_FRAMES - 1}.` };
  }
  const next = textOf(applied(marblesOf(text), edit), framesIn(text));
  if (next !== null && next.length <= MAX_FRAMES) return { text: next };
  return { problem: 'There is no room: a group such as (ab) uses a frame for each character.' };
}

function applied(marbles: readonly Marble[], edit: Edit): Marble[] {
  if (edit.kind === 'add') return [...marbles, { frame: edit.frame, letter: edit.letter }];
  if (edit.kind === 'remove') return marbles.filter((_, index) => index !== edit.index);
  // A marble that lands on another changes places with it.
  const from = marbles[edit.index]?.frame ?? edit.frame;
  return marbles.map(({ frame, letter }, index) => {
    if (index === edit.index) return { frame: edit.frame, letter };
    return { frame: frame === edit.frame ? from : frame, letter };
  });
}
