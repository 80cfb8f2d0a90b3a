// Which files an argument of `analyse` stands for.
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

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
  const source = basename(pattern)
    .replace(/[.+^$|\\()[\]{}]/g, '\\$&')
    .replace(/\*+/g, '.*')
    .replaceAll('?', '.');
  const wanted = new RegExp(`^${source}$`, 'isu');
  const matches: string[] = [];
  for (const folder of await matchesOf(dirname(pattern))) {
    const names = await readdir(folder).catch(() => []);
    for (const name of names.filter(isShown).sort(byName)) {
      if (wanted.test(name)) matches.push(join(folder, name));
    }
  }
  return matches;
}

/** A link to a folder is not followed, since it may lead in a circle. */
async function filesBelow(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files: string[][] = [];
  for (const entry of entries.sort((one, other) => byName(one.name, other.name))) {
    const path = join(folder, entry.name);
    if (!isShown(entry.name)) continue;
    // A folder that cannot be read is listed, so that it is reported like such a file.
    if (entry.isDirectory()) files.push(await filesBelow(path).catch(() => [path]));
    else if (ENDING.test(entry.name)) files.push([path]);
  }
  return files.flat();
}

function isShown(name: string): boolean {
  return !name.startsWith('.');
}

function byName(one: string, other: string): number {
  return one.localeCompare(other, 'en', { numeric: true });
}
