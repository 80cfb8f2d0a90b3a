import type { Face } from '../cell.ts';
import { letterOf, lettersFor, type Letters } from '../marbles/letters.ts';
import { linesOf, type Lesson, type Lines } from './lesson.ts';
import { firstDifference, marblesOf, type Marble } from '../marbles/text.ts';
import { runLesson } from './run.ts';

/** A marble that really was emitted. The steps of a lesson are these, in order. */
export interface Emitted extends Marble {
  readonly line: string;
  readonly value: unknown;
  /** Counted from 1. */
  readonly step: number;
  readonly faces: readonly Face[];
}

export interface LineResult {
  readonly name: string;
  /** The lesson's letters, and spare ones for values that it did not foresee. */
  readonly letters: Letters;
  /** Null for an input. */
  readonly expected: readonly Marble[] | null;
  readonly actual: readonly Emitted[];
}

export interface Difference {
  readonly line: LineResult;
  readonly index: number;
  readonly frame: number;
}

export interface Result {
  readonly frames: number;
  readonly lines: readonly LineResult[];
  readonly steps: readonly Emitted[];
  /** The earliest one, or null if the test passes. */
  readonly difference: Difference | null;
}

/** Runs a lesson, and sets what came out against what was expected. */
export function resultOf(lesson: Lesson, texts: Lines): Result {
  const { frames, heard, facesAtEnd } = runLesson(lesson, texts);
  const letters = new Map(
    Object.entries(lesson.letters).map(([name, known]) => {
      const values = heard.filter(({ line }) => line === name).map(({ value }) => value);
      return [name, { ...known, ...lettersFor(values, known) }];
    }),
  );

  const steps = heard.map((emission, index): Emitted => {
    const next = heard[index + 1];
    // The last step of a frame shows all that the frame did, even to cells that have no line.
    const faces = next?.frame === emission.frame ? emission.faces : (next?.faces ?? facesAtEnd);
    const letter = letterOf(letters.get(emission.line) ?? {}, emission.value) ?? '?';
    return { ...emission, faces, letter, step: index + 1 };
  });

  const given = linesOf(lesson.given);
  const lines = Object.entries(texts).map(([name, text]) => ({
    name,
    letters: letters.get(name) ?? {},
    expected: name in given ? null : marblesOf(text),
    actual: steps.filter(({ line }) => line === name),
  }));
  const differences = lines.flatMap((line) => {
    const difference = line.expected && firstDifference(line.expected, line.actual);
    return difference ? [{ line, ...difference }] : [];
  });
  const difference = differences.sort((a, b) => a.frame - b.frame)[0] ?? null;
  return { frames, lines, steps, difference };
}
