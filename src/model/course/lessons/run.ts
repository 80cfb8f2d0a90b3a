import { tap, type Observable } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import type { Face } from '../../cell.ts';
import { Game } from '../../game.ts';
import { seededRandom } from '../../random.ts';
import { linesOf, type Lesson, type Lines } from './lesson.ts';
import { framesIn, marblesProblem } from '../../marbles/text.ts';

/** One emission of an input or an output. */
interface Heard {
  readonly line: string;
  readonly frame: number;
  readonly value: unknown;
  /** The board at that point. */
  readonly faces: readonly Face[];
}

interface Run {
  readonly frames: number;
  readonly heard: readonly Heard[];
  readonly facesAtEnd: readonly Face[];
}

export function allLinesOf({ given, expected }: Lesson): Lines {
  return { ...linesOf(given), ...linesOf(expected) };
}

/**
 * Runs a lesson as a marble test, on its own lines or on edited ones. `compare` is what
 * `TestScheduler` calls for each output. Everything is unsubscribed after the last frame.
 */
export function runLesson(
  lesson: Lesson,
  lines: Lines,
  compare: (actual: unknown, expected: unknown) => void = () => undefined,
): Run {
  for (const [name, text] of Object.entries(lines)) {
    const problem = marblesProblem(text, lesson.letters[name] ?? {});
    if (problem) throw new SyntaxError(`${name}: ${problem}`);
  }
  const frames = Math.max(1, ...Object.values(lines).map(framesIn));
  const scheduler = new TestScheduler(compare);
  const game = Game.fromLayout(lesson.layout, {
    now: () => scheduler.now(),
    random: seededRandom(0),
  });

  let shown = game;
  const faces = (): Face[] => shown.cells.map(({ face }) => face);
  const heard: Heard[] = [];
  const hear = (line: string) => (value: unknown) => {
    heard.push({ line, frame: scheduler.now(), value, faces: faces() });
  };

  scheduler.run(({ hot, expectObservable }) => {
    const inputs = new Map<string, Observable<unknown>>();
    for (const name of Object.keys(linesOf(lesson.given))) {
      const input$ = hot(lines[name] ?? '', lesson.letters[name]);
      input$.subscribe(hear(name));
      inputs.set(name, input$);
    }
    const outputs = lesson.streams({
      game,
      input: <T>(name: string) => named(inputs.get(name), name) as Observable<T>,
      show: (next) => (shown = next),
    });
    for (const name of Object.keys(linesOf(lesson.expected))) {
      const output$ = named(outputs[name], name).pipe(tap(hear(name)));
      expectObservable(output$, `^ ${frames - 1}ms !`).toBe(
        lines[name] ?? '',
        lesson.letters[name],
      );
    }
  });
  // Being unsubscribed at the end is no part of the lesson.
  return { frames, heard: heard.filter(({ frame }) => frame < frames), facesAtEnd: faces() };
}

function named<T>(stream: T | undefined, name: string): T {
  if (!stream) throw new RangeError(`This lesson has no stream called ${name}.`);
  return stream;
}
