// Puts a student's code into the project's source, and takes the solution out of it.
import type { Files } from '../marbles/program.ts';
import { treeOf, type Node } from '../trace/parse.ts';
import { ANSWER, ASSIGNMENT_TESTS, type Exercise, type Seam } from './exercise.ts';

const CHECKS = 'src/model/course/checks.sandbox.ts';

/** The edits that make the project run on a student's code. */
export function editsOf(exercise: Exercise, files: Files, code: string): Files {
  const { seam, dom, assignment, solution } = exercise;
  if (assignment) return { [ANSWER]: code, [ASSIGNMENT_TESTS]: assignment.tests };
  if (seam.isTest) return { [seam.file]: code };
  if (dom) return { [ANSWER]: code, [seam.file]: forwarderOf(seam) };
  const call = `__checks.call(__answer, '${seam.name}', [${solution ? '...given' : seam.args}], ${seam.isOperator}, ${JSON.stringify(seam.keys)})`;
  const root = '../'.repeat(seam.file.split('/').length - 1);
  // The imports come last, so that the student's module can import from this very file.
  const imports = `import * as __checks from '${root}${CHECKS}';\nimport * as __answer from '${root}${ANSWER}';`;
  // A stub goes whole, since a checkout's may have been filled in.
  const { before, own, after } = solution
    ? { before: `export const ${seam.name} = (...given) => `, own: '', after: ';' }
    : cut(seam, files);
  const patched = `${before}${isStatements(own) ? `return ${call};` : call}${after}\n${imports}`;
  return { [ANSWER]: code, [seam.file]: patched };
}

/** What the editor holds at first. */
export function stubOf({ starter, seam }: Exercise, files: Files): string {
  return starter ?? files[seam.file] ?? '';
}

/** The paragraphs of the task. A stub's file says what is wanted in its comment. */
export function paragraphsOf({ starter, seam, text }: Exercise, files: Files): readonly string[] {
  const comment = starter === undefined && /\/\*\*([^]*?)\*\//.exec(files[seam.file] ?? '')?.[1];
  if (!comment) return text;
  const paragraphs = comment.replace(/^ \*/gm, '').split('\n\n');
  return [...paragraphs.map((lines) => lines.replace(/\s+/g, ' ').trim()), ...text];
}

/** The worked solution, or else the starter with the project's own code for a body. */
export function solutionOf({ seam, starter = '', dom, solution }: Exercise, files: Files): string {
  // Its folder is deeper than the stub's.
  if (solution) return files[solution]?.replace(/(\.\.\/)+src\//g, '../../src/') ?? '';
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
  const isNamed = (node: Node | null | undefined, name?: string): boolean =>
    !!node && source.slice(node.from, node.to) === name;
  const nodes: Node[] = [];
  treeOf(source).iterate({
    enter({ node }) {
      const field = node.name === 'AssignmentExpression' && node.firstChild?.lastChild;
      const own =
        field || (node.getChild('VariableDefinition') ?? node.getChild('PropertyDefinition'));
      if (!isNamed(own, seam.in ?? seam.name)) return;
      nodes.push(
        ...(field ? [node.lastChild!] : (node.getChild('Block')?.getChildren('Statement') ?? [])),
      );
    },
  });
  const first = nodes.find(
    (node) => !seam.from || isNamed(node.getChild('VariableDefinition'), seam.from),
  );
  if (!first) throw new Error(`${seam.file} has no place for ${seam.name}.`);
  const lineOf = ({ from }: Node): number => source.lastIndexOf('\n', from) + 1;
  // Statements go with their indent, and with the comment above them.
  const above = first.prevSibling?.name === 'LineComment' ? first.prevSibling : first;
  const [start, end] = [first.type.is('Statement') ? lineOf(above) : first.from, nodes.at(-1)!.to];
  return {
    before: source.slice(0, start),
    own: source.slice(start, end),
    after: source.slice(end),
  };
}

function isStatements(code: string): boolean {
  return code.endsWith(';');
}
