/** One piece of the game for a student to write, which the project's own marble tests judge. */
export interface Exercise {
  /** Its name in a link, `#exercise=NAME`, and in storage. It never changes. */
  readonly name: string;
  readonly title: string;
  /** Paragraphs, with code between backticks. */
  readonly text: readonly string[];
  /** What the student needs to know, by the code that it explains. */
  readonly terms: Readonly<Record<string, string>>;
  /** A module that ends with the function to be written. Without it, the seam's file is the stub. */
  readonly starter?: string;
  /** The file of the solution, if the seam's file is a stub. */
  readonly solution?: string;
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  /** What to look out for on the board. Without it, there is nothing to play. */
  readonly play?: string;
  readonly seam: Seam;
  /** It runs live on a DOM, with this many cells to a row, and replaces the whole of the seam's file. */
  readonly dom?: { readonly columns: number };
  /** A file of tests, and the names of those that judge. */
  readonly tests: { readonly file: string; readonly names: RegExp };
  /** If a teacher wrote it: the text of its tests, and all of it as its link has it. */
  readonly assignment?: { readonly tests: string; readonly packed: string };
}

/** The place in the project's source that calls the student's function instead. */
export interface Seam {
  readonly file: string;
  /** What the student's module exports. */
  readonly name: string;
  readonly args: string;
  /** The function, getter or assigned field whose code is replaced, if that is not `name`. */
  readonly in?: string;
  /** The constant from which on it is replaced, if not all of it is. */
  readonly from?: string;
  /** What the student's function calls the `this.` of the project's code. */
  readonly self?: string;
  /** Whether it returns an operator, and not a stream. */
  readonly isOperator?: boolean;
  /** It returns an object with these keys, and not a stream. */
  readonly keys?: readonly string[];
  /** The file is a test, and the student writes the whole of it. */
  readonly isTest?: boolean;
}

/** Where the student's module is put: in the core, so that `./grid.ts` means what it does there. */
export const ANSWER = 'src/model/answer.ts';
/** The name of the test that every exercise has besides its own. */
export const RELEASE_TEST = 'the inputs are released when the output is unsubscribed from';
export const ASSIGNMENT_TESTS = 'test/model/assignment.test.ts';
