import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { ESLint } from 'eslint';
import fc from 'fast-check';
import { check, resolveConfig } from 'prettier';
import * as rxjs from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as library from '../../../src/index.ts';
import { testOf } from '../../../src/model/inspector/export.ts';
import { Stopwatch } from '../../../src/model/timer.ts';
import { mark, reveal } from '../../support/games.ts';
import { anyGame, clocked, longExpertGame, onLayout } from './games.ts';

const layout = ['...*.', '.....'];
const exported = (...moves) => testOf(onLayout(layout, moves).game.record, 3);
const won = exported(reveal(0), mark(3), reveal(4), reveal(8), reveal(9));
const long = testOf(longExpertGame().record, 40);

/** Runs an exported test on the spot, with its imports passed in. */
function run(source) {
  const imports = { ...library, map: rxjs.map, TestScheduler, expect, test: (_, body) => body() };
  new Function(...Object.keys(imports), source.replace(/^import .*$/gm, ''))(
    ...Object.values(imports),
  );
}

test('Vitest itself passes the tests of a won, a lost, a paused and a long game', () => {
  mkdirSync('.cache', { recursive: true });
  const root = resolve(mkdtempSync('.cache/exported-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const config = {
    resolve: { alias: { marblesweeper: resolve('src/index.ts') } },
    test: { isolate: false, maxWorkers: 1 },
  };
  const files = {
    'vitest.config.js': `export default ${JSON.stringify(config)};`,
    'won.test.ts': won,
    'lost.test.js': exported(reveal(0), mark(8), reveal(2)),
    'paused.test.ts': exported(reveal(0), mark(3), { kind: 'pause' }),
    'long.test.ts': long,
    'tampered.test.ts': won.replace("w: 'won'", "w: 'lost'"),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`${root}/${name}`, text);

  const vitest = resolve('node_modules/vitest/vitest.mjs');
  const { stdout } = spawnSync(process.execPath, [vitest, 'run', '--reporter=json'], {
    cwd: root,
    encoding: 'utf8',
  });
  const results = JSON.parse(stdout).testResults.map(
    ({ name, assertionResults: [{ status, title }] }) => [basename(name), `${status}: ${title}`],
  );
  expect(Object.fromEntries(results)).toEqual({
    'won.test.ts': 'passed: 5 × 2, 1 mine: won after 5 moves',
    'lost.test.js': 'passed: 5 × 2, 1 mine: lost after 3 moves',
    'paused.test.ts': 'passed: 5 × 2, 1 mine: paused after 3 moves',
    'long.test.ts': expect.stringMatching(/^passed: 30 × 16, 99 mines: won after 4\d\d moves/),
    'tampered.test.ts': expect.stringMatching(/^failed/),
  });
});

test('the test of any game passes', () => {
  const passes = ({ setup, seed, moves, chosen }) => {
    const { game, play } = clocked(setup, seed);
    moves.forEach(play);
    run(testOf(game.record, chosen));
  };
  fc.assert(fc.property(anyGame, passes));
});

test('it fails if any one expected marble is taken away', () => {
  const marbles = [...won.matchAll(/^const (?!move)\w+ += '.*';$/gm)].flatMap(
    ({ 0: line, index }) => [...line.matchAll(/(?<='.*)\w/g)].map((marble) => index + marble.index),
  );
  expect(marbles.length).toBeGreaterThan(20);
  for (const at of marbles)
    expect(() => run(`${won.slice(0, at)}-${won.slice(at + 1)}`)).toThrow(
      /deeply equal|First difference/,
    );
});

test('it fails if the final board differs, or one value in a long list', () => {
  expect(() => run(won.replace("'001+1'", "'001+2'"))).toThrow(/to be/);
  expect(() => run(long.replace(' 57, 56,', ' 57, 46,'))).toThrow(/deeply equal|First difference/);
});

test.each([
  ['paused', [reveal(0), { kind: 'pause' }, { kind: 'resume' }, mark(3)]],
  ['paused', [reveal(0), { kind: 'pause' }]],
  ['ready', [mark(3), reveal(0)]],
  ['lost', [reveal(0), reveal(3)]],
])('it fails if the stopwatch runs while the game is %s', (status, moves) => {
  const source = exported(...moves);
  run(source);
  // The stopwatch alone is told that such a game is being played.
  const { read } = Stopwatch.prototype;
  const { get } = Object.getOwnPropertyDescriptor(library.Game.prototype, 'status');
  let isReading = false;
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(library.Game.prototype, 'status', 'get').mockImplementation(function () {
    return isReading && get.call(this) === status ? 'playing' : get.call(this);
  });
  vi.spyOn(Stopwatch.prototype, 'read').mockImplementation(function (now) {
    isReading = true;
    const elapsed = read.call(this, now);
    isReading = false;
    return elapsed;
  });
  expect(() => run(source)).toThrow(/deeply equal|First difference|to be/);
});

test('it is short, aligned and needs only three packages', () => {
  expect(won.split('\n').length).toBeLessThan(75);
  expect(long.split('\n').length).toBeLessThan(250);
  for (const source of [won, long]) {
    const packages = [...source.matchAll(/ from '(.*)';/g)].map(([, name]) => name);
    expect(packages).toEqual(['marblesweeper', 'rxjs', 'rxjs/testing', 'vitest']);
    const lines = source.split('\n');
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(100);
    const starts = lines
      .filter((line) => /= '[\w-]+';$/.test(line))
      .map((line) => line.indexOf("'"));
    expect(new Set(starts).size).toBe(1);
  }
});

test('saved where the page says, it passes the project’s own checks', async () => {
  const filePath = 'test/my-game.test.ts';
  const options = { ...(await resolveConfig(filePath)), filepath: filePath };
  const eslint = new ESLint();
  for (const source of [won, long]) {
    expect(await check(source, options)).toBe(true);
    expect((await eslint.lintText(source, { filePath }))[0].messages).toEqual([]);
  }
});
