import { map, of, type Observable } from 'rxjs';
import type { Result } from '../../marbles/result.ts';
import { marblesProblem } from '../../marbles/text.ts';
import {
  workbenchOf,
  type Place,
  type WorkbenchEvent,
  type WorkbenchState,
} from '../../marbles/workbench.ts';
import type { Lesson } from './lesson.ts';
import { runLesson, type LessonRun } from './run.ts';

export interface LessonState extends WorkbenchState<LessonRun> {
  /** Whether the challenge's goal is reached. Editing the expected marbles cannot do that. */
  readonly isDone: boolean;
}

/** A lesson in a student's hands. Each good change runs the real streams again. */
export function lessonStatesOf(
  lesson: Lesson,
  place: Place,
  event$: Observable<WorkbenchEvent>,
): Observable<LessonState> {
  return workbenchOf(event$, {
    place,
    first: runLesson(lesson, place.edits),
    run: (edits) => of(runLesson(lesson, edits)),
    problemIn: (text, { key }) => marblesProblem(text, lesson.letters[key] ?? {}),
  }).pipe(map((state) => ({ ...state, isDone: reachesGoal(lesson, state.run.result) })));
}

function reachesGoal({ challenge }: Lesson, { lines }: Result): boolean {
  return Object.entries(challenge.goal).every(([name, pattern]) => {
    const { actual = [] } = lines.find((line) => line.name === name) ?? {};
    return pattern.test(actual.map(({ letter, frame }) => `${letter}@${frame}`).join(' '));
  });
}
