import type { Files } from '../marbles/program.ts';

/** One piece of the game for a student to write, which the project's own marble tests judge. */
export interface Exercise {
  /** Its name in a link, `#exercise=NAME`, and in storage. It never changes. */
  readonly name: string;
  readonly title: string;
  /** Paragraphs, with code between backticks. */
  readonly text: readonly string[];
  /** What the student needs to know, by the code that it explains. */
  readonly terms: Readonly<Record<string, string>>;
  /** A module that ends with the function to be written. */
  readonly starter: string;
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
interface Seam {
  readonly file: string;
  /** What the student's module exports. */
  readonly name: string;
  readonly args: string;
  /** Its group is the project's own code. Without it, that is the body of the function `name`. */
  readonly pattern?: RegExp;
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
const CHECKS = 'src/model/course/checks.sandbox.ts';

/** The edits that make the project run on a student's code. */
export function editsOf({ seam, dom, assignment }: Exercise, files: Files, code: string): Files {
  if (assignment) return { [ANSWER]: code, [ASSIGNMENT_TESTS]: assignment.tests };
  if (seam.isTest) return { [seam.file]: code };
  if (dom) return { [ANSWER]: code, [seam.file]: forwarderOf(seam) };
  const { before, own, after } = cut(seam, files);
  const call = `__checks.call(__answer, '${seam.name}', [${seam.args}], ${seam.isOperator}, ${JSON.stringify(seam.keys)})`;
  const root = '../'.repeat(seam.file.split('/').length - 1);
  // The imports come last, so that the student's module can import from this very file.
  const imports = `import * as __checks from '${root}${CHECKS}';\nimport * as __answer from '${root}${ANSWER}';`;
  const patched = `${before}${isStatements(own) ? `return ${call};` : call}${after}\n${imports}`;
  return { [ANSWER]: code, [seam.file]: patched };
}

/** The starter, with the project's own code for a body. */
export function solutionOf({ seam, starter, dom }: Exercise, files: Files): string {
  if (dom || seam.isTest) return files[seam.file] ?? '';
  const { own } = cut(seam, files);
  const indent = /^ */.exec(own)?.[0] ?? '';
  const body = isStatements(own)
    ? own.replace(new RegExp(`^${indent}`, 'gm'), '  ')
    : `  return ${own};`;
  const head = /^[^]*export function [^]*?\{\n/.exec(starter)?.[0] ?? '';
  return `${head}${body.replaceAll('this.', seam.self ?? '')}\n}\n`;
}

/** A module that hands each call on to the student's. An empty file fails, and is not an error. */
function forwarderOf({ file, name }: Seam): string {
  const missing = `{ name: 'AssertionError', message: 'The code must export a function ${name}.' }`;
  return `import * as answer from '${'../'.repeat(file.split('/').length - 1)}${ANSWER}';
    export function ${name}(...given) {
      if (typeof answer.${name} !== 'function') throw ${missing};
      return answer.${name}(...given);
    }`;
}

function cut(seam: Seam, files: Files): Record<'before' | 'own' | 'after', string> {
  const source = files[seam.file] ?? '';
  const pattern = seam.pattern ?? `function ${seam.name}\\b[^]*?\\{\\n([^]*?)\\n\\}`;
  const [start, end] = new RegExp(pattern, 'd').exec(source)?.indices?.[1] ?? [];
  if (start === undefined) throw new Error(`${seam.file} has no place for ${seam.name}.`);
  return {
    before: source.slice(0, start),
    own: source.slice(start, end),
    after: source.slice(end),
  };
}

function isStatements(code: string): boolean {
  return code.endsWith(';');
}
