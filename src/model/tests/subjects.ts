import { resolve, type Files } from '../marbles/program.ts';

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

/** The declarations that a test's file imports from the source, the likeliest subject first. */
export function subjectsOf(files: Files, test: Excerpt): Excerpt[] {
  const body = test.source
    .split('\n')
    .slice(test.from - 1, test.to)
    .join('\n');
  const imports = [...test.source.matchAll(/import \{([^}]*)\} from ['"](.+)['"]/g)];
  const namesake = test.file.replace(/^test/, 'src').replace('.test.ts', '.ts');
  const subjects = imports.flatMap(([, names = '', path = '']) =>
    (names.match(/\w+/g) ?? []).flatMap((name) => {
      const declaration = new RegExp(`^export (function|class|const) ${name}\\b`);
      const imported = resolve(test.file, path);
      // The library's index only passes on what other files declare.
      const candidates = imported === 'src/index.ts' ? Object.keys(files) : [imported];
      return candidates.flatMap((file) => {
        const line = (files[file] ?? '').split('\n').findIndex((text) => declaration.test(text));
        if (line < 0 || !file.startsWith('src/')) return [];
        const isUsed = new RegExp(`\\b${name}\\b`).test(body);
        const rank =
          4 * Number(file === namesake) + 2 * Number(isUsed) + Number(name.endsWith('Of'));
        return [{ ...excerptAt(files, file, line + 1), rank }];
      });
    }),
  );
  return subjects
    .sort((a, b) => b.rank - a.rank)
    .filter(({ file }, index) => subjects.findIndex((other) => other.file === file) === index);
}
