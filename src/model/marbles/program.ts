import { transform } from 'sucrase';
import { withTags } from '../trace/tagger.ts';
import { SandboxError } from './reports.ts';
import { withLabels } from './sandbox/labels.ts';
import { loader } from './sandbox/loader.ts';
import { findInCode } from './syntax.ts';

/** Source text by its path from the project's root. */
export type Files = Readonly<Record<string, string>>;

/** The project as text, which scripts/marble-tests.js gathers. */
export interface Sources {
  /** The paths of the files that hold marble tests, the core's first. */
  readonly tests: readonly string[];
  readonly files: Files;
  /** Each package as one CommonJS file. */
  readonly packages: Files;
}

export interface Program {
  readonly text: string;
  /** The file and the line that a line of the text came from. */
  readonly placeOf: (line: number) => { file?: string; line?: number };
}

export const MAX_EDIT_CHARACTERS = 50_000;
/** What the sandbox has besides the files and packages of `Sources`. */
const PROVIDED = ['vitest', 'rxjs/testing', 'rxjs/operators'];
const GUARDS = 'src/model/marbles/sandbox/guards.sandbox.ts';

interface Compiled {
  readonly code: string;
  readonly imports: Files;
}

/** Joins source files into the text of one worker. Types are stripped, and not checked. */
export class Linker {
  readonly #sources: Sources;
  readonly #compiled = new Map<string, Compiled & { source: string }>();

  constructor(sources: Sources) {
    this.#sources = sources;
  }

  /** The program of these files, the first being its entry. An edit replaces or adds a file. */
  link(roots: readonly string[], edits: Files = {}): Program {
    const modules = new Map<string, Compiled>();
    const add = (path: string): void => {
      const module = modules.has(path) ? null : this.#moduleOf(path, edits);
      if (!module) return;
      modules.set(path, module);
      Object.values(module.imports).forEach(add);
    };
    [...roots, 'rxjs', ...(Object.keys(edits).length > 0 ? [GUARDS] : [])].forEach(add);

    // The modules are arguments, so that none of them can see the loader's variables.
    const parts = [`(${String(loader)})(globalThis, ${JSON.stringify(roots[0])}, {`];
    let next = linesIn(parts[0] ?? '') + 1;
    const spans = [...modules].map(([file, { code, imports }]) => {
      const span = { start: next, lines: linesIn(code), isEdited: file in edits, imports };
      const run = `run: function (exports, require, module, __labels) {${code}\n}`;
      parts.push(
        `${JSON.stringify(file)}: { ...${JSON.stringify({ ...span, edit: edits[file] })}, ${run} },`,
      );
      next += span.lines + 1;
      return { file, ...span };
    });
    return {
      // Without a name, each line of a stack would hold the whole data: URL.
      text: [...parts, '});', '//# sourceURL=sandbox.js'].join('\n'),
      placeOf: (line) => {
        const span = spans.findLast(({ start }) => start <= line);
        return span ? { file: span.file, line: line - span.start + 1 } : {};
      },
    };
  }

  #moduleOf(path: string, edits: Files): Compiled | null {
    const { files, packages } = this.#sources;
    const [edit, source, code] = [edits, files, packages].map((texts) =>
      Object.hasOwn(texts, path) ? texts[path] : undefined,
    );
    if (edit !== undefined) return this.#compileEdit(path, edit, edits);
    if (code !== undefined)
      return { code: code.replace(/\/\/# sourceMappingURL.*/, ''), imports: {} };
    return source === undefined ? null : this.#compile(path, source);
  }

  #compile(path: string, source: string): Compiled {
    const known = this.#compiled.get(path);
    const compiled = known?.source === source ? known : { ...compile(path, source), source };
    this.#compiled.set(path, compiled);
    return compiled;
  }

  #compileEdit(file: string, source: string, edits: Files): Compiled {
    if (source.length > MAX_EDIT_CHARACTERS) {
      throw new SandboxError({
        file,
        message: `The code may have at most ${MAX_EDIT_CHARACTERS} characters.`,
      });
    }
    const compiled = this.#compile(file, source);
    const known = Object.keys({ ...edits, ...this.#sources.files, ...this.#sources.packages });
    for (const { text, line } of findInCode(/\brequire\(['"][^'"\n]+['"]\)/, compiled.code)) {
      const name = text.slice('require("'.length, -'")'.length);
      if ([...known, ...PROVIDED].includes(resolve(file, name))) continue;
      const message = `There is no module "${name}" to import. Use "rxjs", or a file of the model.`;
      throw new SandboxError({ file, line, message });
    }
    return compiled;
  }
}

/** Each line stays where it was, so that an error can name it. */
function compile(file: string, source: string): Compiled {
  try {
    const labelled = /^test\/|\.test\.ts$/.test(file) ? withLabels(source) : source;
    const { code } = transform(withTags(labelled, file), {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
    });
    const names = [...code.matchAll(/\brequire\(['"](.+?)['"]\)/g)].map(([, name = '']) => name);
    // A browser takes `<!--` for a comment and sucrase does not, so it could hide a module's end.
    const plain = code.replaceAll('<!--', '<!\\x2d-');
    return {
      code: plain,
      imports: Object.fromEntries(names.map((name) => [name, resolve(file, name)])),
    };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const reason = message.replace(/ \(\d+:\d+\)$/, '');
    throw new SandboxError({ file, line: loc?.line, message: `Syntax error: ${reason}` });
  }
}

/** The path that an import in this file means. A package keeps its name. */
export function resolve(file: string, name: string): string {
  if (name === 'marblesweeper') return 'src/index.ts';
  if (!name.startsWith('.')) return name;
  const steps = file.split('/').slice(0, -1);
  for (const step of name.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/').replace(/(\.[jt]s)?$/, '.ts');
}

function linesIn(text: string): number {
  return text.split('\n').length;
}
