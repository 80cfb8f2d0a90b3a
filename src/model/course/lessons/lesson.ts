import type { Observable } from 'rxjs';
import type { Game } from '../../game.ts';
import type { Layout } from '../../minefield.ts';
import type { Letters } from '../../marbles/letters.ts';

/** A marble test with its explanation. Vitest and the page both run this one definition. */
export interface Lesson {
  /** Its name in a link: `#lesson=NAME`. */
  readonly name: string;
  readonly title: string;
  /** Paragraphs, with code between backticks. */
  readonly text: readonly string[];
  /** Lines of the game's source that the text is about. */
  readonly quote?: { readonly file: string; readonly code: string };
  readonly challenge: Challenge;
  /** The board. Its cells are called a, b, c … in reading order. */
  readonly layout: Layout;
  /** The inputs, a line to each: a name and its marbles. */
  readonly given: string;
  /** The outputs, in the same form. */
  readonly expected: string;
  /** For each line, what its letters stand for. */
  readonly letters: Readonly<Record<string, Letters>>;
  /** Wires the inputs to the game's real streams, and returns the outputs by name. */
  readonly streams: (context: LessonContext) => Readonly<Record<string, Observable<unknown>>>;
}

/** A change to the input that is worth making: first predicted, and then tried. */
interface Challenge {
  readonly question: string;
  readonly choices: readonly string[];
  /** The index of the right choice. */
  readonly right: number;
  readonly task: string;
  /** It is done when what each of these lines emits matches: a word to a marble, as in `t@5`. */
  readonly goal: Readonly<Record<string, RegExp>>;
  /** Inputs that reach the goal. */
  readonly answer: Lines;
  /** Why it comes out so. */
  readonly reason: string;
}

/** What a lesson has to work with, all of it in virtual time. */
export interface LessonContext {
  /** A new game on the lesson's board. */
  readonly game: Game;
  readonly input: <T>(name: string) => Observable<T>;
  /** Puts another game on the board that the page shows. */
  readonly show: (game: Game) => void;
}

/** Marble text by the name of its line. */
export type Lines = Readonly<Record<string, string>>;

export function linesOf(diagram: string): Lines {
  const lines = [...diagram.matchAll(/^ *(\S+) +(\S+)$/gm)];
  return Object.fromEntries(lines.map(([, name = '', marbles = '']) => [name, marbles]));
}
