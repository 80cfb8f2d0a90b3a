import { Subject, tap, type Observable } from 'rxjs';
import { TestScheduler, type RunHelpers } from 'rxjs/testing';
import type { Face } from '../../cell.ts';
import { Game } from '../../game.ts';
import { Recorder } from '../../marbles/recorder.ts';
import type { Result } from '../../marbles/result.ts';
import { framesIn, marblesProblem } from '../../marbles/text.ts';
import { literalOf, valueAsText } from '../../marbles/values.ts';
import { seededRandom } from '../../random.ts';
import { cellName } from './inputs.ts';
import { linesOf, type Lesson, type Lines } from './lesson.ts';

export interface LessonRun {
  readonly result: Result;
  /** The board after each step. */
  readonly faces: readonly (readonly Face[])[];
}

/**
 * Runs a lesson as a marble test, with any lines edited. `compare` is what `TestScheduler` calls
 * for each output. Everything is unsubscribed after the last frame.
 */
export function runLesson(
  lesson: Lesson,
  edits: Lines = {},
  compare: (actual: unknown, expected: unknown) => void = () => undefined,
): LessonRun {
  const given = linesOf(lesson.given);
  const lines = Object.entries({ ...given, ...linesOf(lesson.expected), ...edits });
  for (const [name, text] of lines) {
    const problem = marblesProblem(text, lesson.letters[name] ?? {});
    if (problem) throw new SyntaxError(`${name}: ${problem}`);
  }
  const lastFrame = Math.max(1, ...lines.map(([, text]) => framesIn(text))) - 1;
  const scheduler = new TestScheduler(compare);
  const isEqual = (a: unknown, b: unknown): boolean => literalOf(a) === literalOf(b);
  const recorder = new Recorder({ isEqual, meaningOf, isWhole: true });
  let shown = Game.fromLayout(lesson.layout, {
    now: () => scheduler.now(),
    random: seededRandom(0),
  });
  const boards: { frame: number; faces: Face[] }[] = [];
  const noteBoard = (): void =>
    void boards.push({ frame: scheduler.now(), faces: shown.cells.map(({ face }) => face) });

  const test = (helpers: RunHelpers): void => {
    const { hot, expectObservable } = recorder.listenTo(scheduler, helpers);
    // Behind a subject, an input has one subscriber, and so no line for its subscriptions.
    const inputs: Record<string, Subject<unknown>> = {};
    for (const [name, text] of lines.filter(([name]) => name in given)) {
      recorder.nextName = name;
      inputs[name] = Object.assign(new Subject(), { laneName: name });
      hot(text, lesson.letters[name]).pipe(tap(noteBoard)).subscribe(inputs[name]);
    }
    const outputs = lesson.streams({
      game: shown,
      input: <T>(name: string) => named(inputs, name) as Observable<T>,
      show: (next) => (shown = next),
    });
    for (const [name, text] of lines.filter(([name]) => !(name in given))) {
      recorder.nextName = name;
      const output$ = named(outputs, name).pipe(tap(noteBoard));
      expectObservable(output$, `^ ${lastFrame}ms !`).toBe(text, lesson.letters[name]);
    }
  };
  recorder.trace(() => scheduler.run(test));
  noteBoard();

  // The last step of a frame shows all that the frame did, even to cells that have no line.
  const faces = boards.slice(1).map((next, index) => {
    const own = boards[index]!;
    return next.frame === own.frame ? own.faces : next.faces;
  });
  // A link names a lesson's lines by their names.
  const result = recorder.result!;
  return {
    faces,
    result: { ...result, lines: result.lines.map((line) => ({ ...line, key: line.name })) },
  };
}

function named(streams: Record<string, Observable<unknown>>, name: string): Observable<unknown> {
  if (!streams[name]) throw new RangeError(`This lesson has no stream called ${name}.`);
  return streams[name];
}

/** What a letter stands for, in a word or two: "reveal a", "true". */
function meaningOf(value: unknown, letter: string): string {
  if (typeof value === 'number' && letter === cellName(value)) return `cell ${letter}`;
  if (typeof value !== 'object' || value === null || !('kind' in value)) return valueAsText(value);
  const kind = String(value.kind);
  if ('x' in value) return value.x ? `${kind} ${Number(value.x)} px` : kind;
  if (!('cell' in value)) return kind;
  return `${kind} ${typeof value.cell === 'number' ? cellName(value.cell) : 'off the board'}`;
}
