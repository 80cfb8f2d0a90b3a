// Runs in the sandbox. Browsers word a slip in their own ways, and none says what to do.
import * as rxjs from 'rxjs';

export const PROMISES =
  'Time is virtual here, so a promise settles only after the last frame. Leave out async, await and promises, and use a stream: of(value), or timer(ms) to wait.';

const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /\.subscribe is not a function|\.pipe is not a function/,
    'That is a plain value, and not a stream. of(value) makes a stream of one.',
  ],
  [
    /\.(then|catch|finally) is not a function/,
    'A stream is not a promise. Its operators go in pipe, as in source$.pipe(map(…), catchError(…)).',
  ],
  [/\.next is not a function/, 'Only a Subject has next. A stream from pipe can only be read.'],
  [
    /(\$|\))\.\w+ is not a function/,
    'If that is a stream, its operators go in pipe, as in source$.pipe(map(…)).',
  ],
  [
    /where a stream was expected/,
    'Each item given to combineLatest or merge must be a stream, and so must whatever the function in a switchMap returns. A function with braces needs a return.',
  ],
  [/must return .* but returns undefined/, 'Is a return missing?'],
  [/must return .* but returns Promise/, PROMISES],
  [
    /must return a stream.* but returns a function/,
    'An operator is called, and goes in the pipe of a stream, as in source$.pipe(distinctUntilChanged()).',
  ],
  [
    /must return a stream.* but returns a Subscription/,
    'Leave out subscribe: whoever uses the stream will do that.',
  ],
  [/before initialization|uninitialized variable/, 'Move its declaration above this line.'],
  [/call stack|too much recursion/, 'A function calls itself without end.'],
];

/** An error's message, and then what to do about it. `source` is the file that threw. */
export function adviceOn(message: string, source: string): string {
  const [, name = '', inSafari = ''] =
    /^([\w$]+) is not defined|^Can't find variable: ([\w$]+)/.exec(message) ?? [];
  const unknown = name || inSafari;
  if (unknown) return `${unknown} is not defined. ${adviceOnName(unknown, source)}`;
  const advice = ADVICE.find(([pattern]) => pattern.test(message))?.[1];
  // RxJS goes on to list all that it takes for a stream, most of which nobody here has met.
  const said = message.replace(/ You can provide an Observable.*/, '').replace(/\.?$/, '.');
  return advice ? `${said} ${advice}` : message;
}

/** A name that is imported and does not exist fails only where it is used, in the compiler's words. */
export function adviceOnImports(
  source: string,
  line: number,
  exportsOf: (from: string) => object | undefined,
): string | undefined {
  const used: string[] = source.split('\n')[line - 1]?.match(/[\w$]+(?=[(.])/g) ?? [];
  for (const [, names, from] of source.matchAll(
    /^import\s*\{([^}]*)\}\s*from\s*['"](\..*?)['"]/gm,
  )) {
    const exports = exportsOf(from!);
    for (const entry of names!.split(',')) {
      const [name = '', alias = name] = entry.trim().split(/\s+as\s+/);
      if (!exports || name in exports || !used.includes(alias)) continue;
      if (/\/answer(\.ts)?$/.test(from!)) return `The code must export ${name}.`;
      const meant = closestTo(name, Object.keys(exports));
      return `${from} has no ${name}. ${meant ? `Did you mean ${meant}?` : 'Check the spelling.'}`;
    }
  }
  return undefined;
}

function adviceOnName(name: string, source: string): string {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  const has = (pattern: string): boolean =>
    new RegExp(`${pattern}${name.replaceAll('$', '\\$')}(?![\\w$])`).test(code);
  if (has('\\b(namespace|module)\\s+'))
    return 'A namespace is removed with the types. Take its code out, to the top of the file.';
  if (has('\\bimport\\s+(type\\s*\\{[^}]*?\\b|\\{[^}]*?\\btype\\s+)'))
    return `It is imported as a type, and types are removed before the code runs. Import it without the word type: import { ${name} }.`;
  if (has('\\b(interface|type|declare \\w+)\\s+'))
    return 'It is only a type, and types are removed before the code runs.';
  if (
    /^(document|window|localStorage|sessionStorage|indexedDB|fetch|alert|navigator|location|XMLHttpRequest|WebSocket)$/.test(
      name,
    )
  )
    return 'This code runs apart from the page, its storage and the network.';
  const names: string[] = code.match(/(?<![\w$])(?<!\w\.|\)\.)[a-z_$][\w$]*/gi) ?? [];
  if (names.includes(`${name}$`) && !has('(?<![\\w$.])(?=[\\w$]+\\()'))
    return `Did you mean ${name}$?`;
  if (name in rxjs)
    return `It is part of RxJS, so add it to the import: import { ${name} } from 'rxjs'.`;
  if (has('\\b(const|let|var|function)\\s+'))
    return 'It is declared inside other braces, and is not known outside them.';
  const meant = closestTo(name, [...names, ...Object.keys(rxjs)]);
  return meant ? `Did you mean ${meant}?` : 'Declare it, or check the spelling.';
}

/** The name that a misspelt one most likely stands for. */
export function closestTo(name: string, names: readonly string[]): string | undefined {
  const most = name.length > 5 ? 2 : Number(name.length > 2);
  return names
    .filter((other) => other !== name && Math.abs(other.length - name.length) <= most)
    .map((other) => ({ other, edits: editsBetween(name.toLowerCase(), other.toLowerCase()) }))
    .filter(({ edits }) => edits <= most)
    .sort((a, b) => a.edits - b.edits)[0]?.other;
}

/** How many letters differ, once the common start and end are taken off. A swap counts as one. */
function editsBetween(a: string, b: string): number {
  if (a && a[0] === b[0]) return editsBetween(a.slice(1), b.slice(1));
  if (a && a.at(-1) === b.at(-1)) return editsBetween(a.slice(0, -1), b.slice(0, -1));
  return a.length === 2 && b === `${a[1]}${a[0]}` ? 1 : Math.max(a.length, b.length);
}
