import type { Face } from '../../cell.ts';
import { letterOf, lettersFor } from '../../marbles/letters.ts';
import { literalOf } from '../../marbles/literal.ts';
import type { Line, Result } from '../../marbles/result.ts';
import { marblesOf } from '../../marbles/text.ts';
import { cellName } from './inputs.ts';
import { linesOf, type Lesson, type Lines } from './lesson.ts';
import { runLesson } from './run.ts';

export interface LessonResult extends Result {
  /** The board after each step. */
  readonly faces: readonly (readonly Face[])[];
}

/** Runs a lesson, and sets what came out against what was expected. */
export function resultOf(lesson: Lesson, texts: Lines): LessonResult {
  const { frames, heard, facesAtEnd } = runLesson(lesson, texts);
  const steps = heard.map((emission, index) => ({ ...emission, step: index + 1 }));
  const given = linesOf(lesson.given);

  const lines = Object.entries(texts).map(([name, text]): Line => {
    const own = steps.filter(({ line }) => line === name);
    const known = lesson.letters[name] ?? {};
    const letters = {
      ...known,
      ...lettersFor(
        own.map(({ value }) => value),
        known,
      ),
    };
    return {
      key: name,
      name,
      role: name in given ? 'input' : 'output',
      text,
      letters: Object.fromEntries(
        Object.entries(letters).map(([letter, value]) => [letter, meaningOf(letter, value)]),
      ),
      expected: name in given ? null : marblesOf(text),
      actual: own.map(({ frame, value, step }) => ({
        frame,
        step,
        letter: letterOf(letters, value) ?? '?',
      })),
    };
  });

  // The last step of a frame shows all that the frame did, even to cells that have no line.
  const faces = heard.map(({ frame, faces }, index) => {
    const next = heard[index + 1];
    return next?.frame === frame ? faces : (next?.faces ?? facesAtEnd);
  });
  return { frames, lines, faces };
}

/** What a letter stands for, in a word or two: "reveal a", "true". */
function meaningOf(letter: string, value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' && letter === cellName(value)) return `cell ${letter}`;
  if (typeof value !== 'object' || value === null || !('kind' in value)) return literalOf(value);
  const kind = String(value.kind);
  if ('x' in value) return value.x ? `${kind} ${Number(value.x)} px` : kind;
  if (!('cell' in value)) return kind;
  return `${kind} ${typeof value.cell === 'number' ? cellName(value.cell) : 'off the board'}`;
}
