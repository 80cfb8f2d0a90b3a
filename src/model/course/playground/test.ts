// Turns a playground into a test file, which needs only Vitest and the project.
import type { GameRecord } from '../../record.ts';
import { treeOf } from '../../trace/parse.ts';
import { STREAM } from './expectation.ts';

export const TEST_PATH = 'test/my-streams.test.ts';

export interface Expectation {
  /** The name that the stream is exported under, and its key if that is an object. */
  readonly path: readonly string[];
  readonly lines: string;
}

const EXPECT_FRAMES = `
const checks = [];
function expectFrames(stream$, lastFrame, expected) {
  const heard = [];
  const hear = (value) => heard.push([testScheduler.now(), value]);
  testScheduler.schedule(() => {
    const hearing = stream$.subscribe({ next: hear, error: () => hear('#'), complete: () => hear('|') });
    if (lastFrame < Infinity) testScheduler.schedule(() => hearing.unsubscribe(), lastFrame + 1);
  });
  checks.push(() => expect(heard).toEqual(expected));
}`;

export function testOf(
  name: string,
  code: string,
  expectations: readonly Expectation[],
  record: GameRecord | null,
): string {
  const { imports, body, locals } = partsOf(code);
  const expected = expectations.map(({ path: [name = '', key], lines }) => {
    const stream = `${locals.get(name) ?? name}${key ? `[${JSON.stringify(key)}]` : ''}`;
    return lines.replace(STREAM, () => stream);
  });
  const hasFrames = expected.some((lines) => lines.includes('\nexpectFrames('));
  const steps = [
    ...(record ? [feedOf(record), ''] : []),
    body.trim(),
    ...(hasFrames ? [EXPECT_FRAMES] : []),
    '',
    ...expected,
    ...(hasFrames ? ['flush();', 'for (const check of checks) check();'] : []),
  ].join('\n');
  const helpers = ['hot', 'cold', 'expectObservable', 'flush'].filter((helper) =>
    new RegExp(`\\b${helper}\\b`).test(steps),
  );
  // Indenting would change a string that runs over several lines.
  const indent = /`[^`\n]*\n[^`]*`/.test(body.replace(/`[^`\n]*`/g, '')) ? '' : '    ';
  return [
    '/** @noformat */',
    ...imports,
    "import { TestScheduler } from 'rxjs/testing';",
    "import { expect, test } from 'vitest';",
    ...(record ? ["import { Game as RecordedGame } from '../src/model/game.ts';"] : []),
    '',
    `test('${name}', () => {`,
    '  const testScheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));',
    `  testScheduler.run(({ ${helpers.join(', ')} }) => {`,
    steps.replace(/^(?=.)/gm, indent),
    '  });',
    '});',
    '',
  ].join('\n');
}

function feedOf({ moves, ...setup }: GameRecord): string {
  return [
    `const recordedSetup = ${JSON.stringify(setup)};`,
    'const recordedMoves = [',
    ...moves.map((move) => `  ${JSON.stringify(move)},`),
    '];',
    'const game = new RecordedGame(recordedSetup, { now: () => testScheduler.now(), random: () => 0 });',
    'for (const { at, ...move } of recordedMoves) testScheduler.schedule(() => game.play(move), at + 1);',
  ].join('\n');
}

/** A module's imports, the rest as the body of a function, and the local name of each renamed export. */
function partsOf(code: string): { imports: string[]; body: string; locals: Map<string, string> } {
  const imports: string[] = [];
  const locals = new Map([['default', 'default$']]);
  let [body, done] = ['', 0];
  for (let node = treeOf(code).topNode.firstChild; node; node = node.nextSibling) {
    const text = code.slice(node.from, node.to);
    let kept = text;
    if (node.name === 'ImportDeclaration') {
      if (!/['"]\.\/inputs\b/.test(text)) imports.push(text);
      kept = '';
    } else if (node.getChild('ExportGroup')) {
      for (const [, local, name] of text.matchAll(/([\w$]+) as ([\w$]+)/g))
        locals.set(name!, local!);
      kept = '';
    } else if (node.name === 'ExportDeclaration') {
      kept = text.replace(/^export default/, () => 'const default$ =').replace(/^export\s+/, '');
    }
    body += code.slice(done, node.from) + kept;
    done = node.to;
  }
  return { imports, body: body + code.slice(done), locals };
}
