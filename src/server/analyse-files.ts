// Which files an argument of `analyse` stands for.
import { existsSync } from 'node:fs';
import { access, constants, realpath, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { convertPathToPattern, glob } from 'tinyglobby';

/** In a folder, nothing else is even opened. */
const ENDING = /\.(avf|rmv|evf|mvf|rawvf|mbf|abf|json|txt|sav)$/i;

export interface Found {
  readonly file: string;
  /** Whether it only lay in a folder, where a file of another kind is no mistake. */
  readonly isFromFolder: boolean;
}

/** A file itself, the files in and below a folder, or those that a wildcard matches, by name. */
export async function filesOf(argument: string): Promise<Found[]> {
  const paths = await matchesOf(argument);
  if (paths.length === 0) throw new RangeError('No file matches.');
  const found: Found[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => null))?.isDirectory();
    const files = isFolder ? await filesBelow(path) : [path];
    for (const file of files) found.push({ file, isFromFolder: isFolder === true });
  }
  return found;
}

/** Windows' shells leave `*` and `?` to the program. Brackets are common in names, and stay literal. */
async function matchesOf(pattern: string): Promise<string[]> {
  if (!/[*?]/.test(pattern) || existsSync(pattern)) return [pattern];
  const folder = dirname(pattern.replace(/[*?].*/s, '*'));
  const below = relative(folder, pattern).replace(/[^*?]+/g, convertPathToPattern);
  return (await globIn(folder, below)).map((name) => join(folder, name));
}

/** A link may lead back into the folder, so each real file is listed once. */
async function filesBelow(folder: string): Promise<string[]> {
  const files = new Map<string, string>();
  for (const name of ['./', ...(await globIn(folder, '**'))]) {
    const path = join(folder, name);
    // A folder that cannot be read is listed, so that it is reported like such a file.
    const isBarred = name.endsWith('/') && (await access(path, constants.R_OK).catch(Boolean));
    if (!isBarred && !ENDING.test(name)) continue;
    const real = await realpath(path).catch(() => path);
    if (!files.has(real)) files.set(real, path);
  }
  return [...files.values()];
}

async function globIn(cwd: string, pattern: string): Promise<string[]> {
  const options = { cwd, caseSensitiveMatch: false, expandDirectories: false, onlyFiles: false };
  const paths = await glob(pattern, options);
  return paths.sort(new Intl.Collator('en', { numeric: true }).compare);
}
