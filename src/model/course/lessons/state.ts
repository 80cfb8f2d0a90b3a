import { skip } from 'rxjs';
import type { Face } from '../../cell.ts';
import type { Texts } from '../../marbles/result.ts';
import { marblesProblem } from '../../marbles/text.ts';
import { START, Workbench, type Place } from '../../marbles/workbench.ts';
import type { Lesson } from './lesson.ts';
import { resultOf, type LessonResult } from './result.ts';
import { allLinesOf } from './run.ts';

/** A lesson in a student's hands. Each good change runs the real streams again. */
export class LessonModel extends Workbench {
  readonly lesson: Lesson;

  constructor(lesson: Lesson, place: Place = START) {
    const run = (edits: Texts): LessonResult =>
      resultOf(lesson, { ...allLinesOf(lesson), ...edits });
    super(run(place.edits), place, marblesProblem);
    this.lesson = lesson;
    this.edits$.pipe(skip(1)).subscribe((edits) => this.show(run(edits)));
  }

  /** Whether the challenge's goal is reached. Editing the expected marbles cannot do that. */
  get isDone(): boolean {
    return Object.entries(this.lesson.challenge.goal).every(([name, pattern]) => {
      const { actual = [] } = this.state.result.lines.find((line) => line.name === name) ?? {};
      return pattern.test(actual.map(({ letter, frame }) => `${letter}@${frame}`).join(' '));
    });
  }

  showAnswer(): void {
    this.reset();
    for (const [name, text] of Object.entries(this.lesson.challenge.answer)) this.type(name, text);
  }

  /** The board at the cursor. */
  get faces(): readonly Face[] {
    const { faces } = this.state.result as LessonResult;
    return faces[(this.state.step ?? faces.length) - 1] ?? [];
  }
}
