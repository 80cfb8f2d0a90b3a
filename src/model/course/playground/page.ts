// A playground is a page with one file and no task. The notebook keeps it as it does an exercise.
import type { Page } from '../path.ts';

export const PLAYGROUND_FILE = /^play-([\p{L}\p{N}_-]{1,60})$/u;
const FIRST = 'example';

export type PlaygroundPage = Extract<Page, { kind: 'playground' }>;

/** The page for a name as someone typed it. With no name, it is the first one. */
export function playgroundNamed(typed: string): PlaygroundPage {
  const words = typed.normalize().match(/[\p{L}\p{N}_]+/gu) ?? [FIRST];
  const name = [...words.join('-')].slice(0, 60).join('');
  const file = `play-${name}`;
  return { kind: 'playground', id: `exercise=${file}`, title: `Playground: ${name}`, name, file };
}

/** The playgrounds among these files of a notebook, by name. */
export function playgroundsAmong(files: readonly { file: string }[]): PlaygroundPage[] {
  const names = files.flatMap(({ file }) => PLAYGROUND_FILE.exec(file)?.[1] ?? []);
  return [...new Set(names)].sort().map(playgroundNamed);
}
