import { resolve, type Files } from '../marbles/program.ts';

/** Tests draw their marbles with these, and are not about them. */
const TOOLS = 'src/model/marbles/';
const ANY_NAME = '\\w+';

interface Import {
  readonly name: string;
  readonly file: string;
}

/** Some lines of a file, counted from 1. */
export interface Excerpt {
  readonly file: string;
  readonly source: string;
  readonly from: number;
  readonly to: number;
}

/** The statement that starts on this line. Prettier has indented all of it but its last line. */
export function excerptAt(files: Files, file: string, from: number): Excerpt {
  const source = files[file] ?? '';
  const lines = source.split('\n');
  const depthOf = (line = ''): number => line.search(/\S/);
  const depth = depthOf(lines[from - 1]);
  const end = lines.findIndex(
    (line, index) => index >= from - 1 && depthOf(line) === depth && /[;}]\s*$/.test(line),
  );
  return { file, source, from, to: end < 0 ? from : end + 1 };
}

/** What a test's file uses of the source, one declaration to a file, the likeliest subject first. */
export function subjectsOf(files: Files, test: Excerpt): Excerpt[] {
  const body = test.source
    .split('\n')
    .slice(test.from - 1, test.to)
    .join('\n');
  const namesake = test.file.replace(/^test/, 'src').replace('.test.ts', '.ts');
  const rankOf = ({ name, file }: Import): number =>
    8 * Number(file === namesake) +
    4 * Number(name === 'Game' && body.includes('.play(')) +
    2 * Number(new RegExp(`\\b${name}\\b`).test(body)) +
    Number(name.endsWith('Of'));
  // A test may reach its namesake only through a game.
  const subjects = [...importsOf(files, test.file), { name: ANY_NAME, file: namesake }]
    .filter(({ file }) => file === namesake || !file.startsWith(TOOLS))
    .flatMap((each) => {
      const line = lineOf(files, each);
      const rank = each.name === ANY_NAME ? 7 : rankOf(each);
      return line > 0 ? [{ ...excerptAt(files, each.file, line), rank }] : [];
    });
  return subjects
    .sort((a, b) => b.rank - a.rank)
    .filter(({ file }, index) => subjects.findIndex((other) => other.file === file) === index);
}

/** The names that a file takes from the source, itself or through the tests' support. */
function importsOf(files: Files, importer: string): Import[] {
  const imports = [...(files[importer] ?? '').matchAll(/import \{([^}]*)\} from ['"](.+)['"]/g)];
  return imports.flatMap(([, names = '', path = '']) => {
    const imported = resolve(importer, path);
    if (imported.startsWith('test/')) return importsOf(files, imported);
    // The library's index only passes on what other files declare.
    const candidates = imported === 'src/index.ts' ? Object.keys(files).sort() : [imported];
    return (names.match(/\w+/g) ?? []).flatMap((name) =>
      candidates.filter((file) => file.startsWith('src/')).map((file) => ({ name, file })),
    );
  });
}

/** Counted from 1. It is 0 if the file declares no such name. */
function lineOf(files: Files, { name, file }: Import): number {
  const declaration = new RegExp(`^export (function|class|const) ${name}\\b`);
  return (files[file] ?? '').split('\n').findIndex((text) => declaration.test(text)) + 1;
}
