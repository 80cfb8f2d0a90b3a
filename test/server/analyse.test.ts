import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { analyse } from '../../src/server/analyse.ts';
import { avf, BOARD, encoded, mbf, rawvf, RESULT } from '../model/formats/files.ts';

const folder = mkdtempSync(join(tmpdir(), 'analyse-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function file(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

async function run(...args) {
  const [out, errors] = [[], []];
  vi.spyOn(console, 'log').mockImplementation((text) => out.push(...text.split('\n')));
  vi.spyOn(console, 'error').mockImplementation((text) => errors.push(...text.split('\n')));
  return { status: await analyse(args), out, errors };
}

it('prints one JSON object to a file, with no game in that of a board', async () => {
  const { status, out } = await run(file('a.AVF', avf()), '--json', file('b.mbf', mbf()));
  const board = { ...BOARD, bbbv: 3, openings: 1, islands: 1, zini: 3 };
  expect(out.map((line) => JSON.parse(line))).toEqual([RESULT, board]);
  expect(status).toBe(0);
});

it('prints a table whose columns line up', async () => {
  const { out } = await run(file('a.avf', avf()), file('b.mbf', mbf()));
  expect(out.map((line) => line.slice(out[0].indexOf('Board')))).toEqual([
    'Board  Outcome   Time  3BV  Solved  3BV/s  Left  Right  Chords  Eff%  Openings  Islands  ZiNi  Player',
    '5x3/2  won      2.340    3       3   1.28     3      2       2    43         1        1     3  Ann',
    '5x3/2  -            -    3       -      -     -      -       -     -         1        1     3  -',
  ]);
});

it('gives each bad file one line, and still reports the others', async () => {
  const huge = file('huge.avf', '');
  truncateSync(huge, 2 ** 31);
  const bad = [join(folder, 'missing.avf'), join(folder, '*.none'), file('empty.rmv', ''), huge];
  const { status, out, errors } = await run(...bad, file('a.avf', avf()), '--json');
  expect(errors).toEqual([
    `${bad[0]}: Cannot be read: no such file or directory.`,
    `${bad[1]}: No file matches.`,
    `${bad[2]}: The file is empty.`,
    `${bad[3]}: The file is too large: the limit is 20 MB.`,
  ]);
  expect([status, out.length]).toEqual([1, 1]);
});

it('takes folders and wildcards, and then names each file', async () => {
  for (const path of ['class/week 2', 'class/empty'])
    mkdirSync(join(folder, path), { recursive: true });
  const games = ['class/[9].avf', 'class/[10].AVF', 'class/week 2/c.avf'].map((name) =>
    file(name, avf()),
  );
  for (const other of ['notes.txt', 'photo.png', '._a.avf']) file(`class/${other}`, 'Hello');
  const found = async (path) => {
    const { out, errors } = await run(join(folder, path), '--json');
    return [...out.map((line) => JSON.parse(line).file), ...errors];
  };
  expect(await found('class')).toEqual(games);
  expect(await found('class/*.avf')).toEqual(games.slice(0, 2));
  expect(await found('cl?ss/[?].avf')).toEqual([games[0]]);
  expect(await found('class/*/*.avf')).toEqual([games[2]]);
  expect(await found('class/week*')).toEqual([games[2]]);
  symlinkSync('..', join(folder, 'class/week 2/loop'));
  const odd = file('class/week 2/{a,b} (1)+!.avf', avf());
  expect(await found('class/week 2/{a,b} (?)+!.avf')).toEqual([odd]);
  expect(await found('class')).toEqual([...games.slice(0, 2), odd, games[2]]);
  expect(await found('class/empty')).toEqual([expect.stringMatching(/holds no replay or board/)]);
});

it('reads names in the encoding that it is given', async () => {
  const named = file(
    'a.avf',
    avf({ trailer: ['\r', encoded('דוד', 'windows-1255'), '\rArbiter'] }),
  );
  expect((await run(named, '--encoding', 'windows-1255')).out[1]).toMatch(/דוד$/);
});

it('says once in a run that names are in an older code page, and still reports them', async () => {
  const bytes = avf({ trailer: ['\r', encoded('Иван', 'windows-1251'), '\rArbiter'] });
  const files = [file('a.avf', bytes), file('b.avf', bytes)];
  const { status, out, errors } = await run(...files);
  expect([status, out.length]).toEqual([0, 3]);
  expect(errors).toEqual([expect.stringMatching(/is in an older code page.*--encoding/)]);
  expect((await run(...files, '--encoding', 'cp1251')).errors).toEqual([]);
});

it('lets no name steer the terminal', async () => {
  const named = rawvf({ header: ['Player: \x1b[2JEve\x07\u202e\u009b'] });
  const moded = rawvf({ header: ['Mode: \x1b[2J'] });
  const { out, errors } = await run(file('\x1b[1m.rawvf', named), file('\n.rawvf', moded));
  expect(out[1]).toMatch(/ \[2JEve$/);
  expect(errors).toHaveLength(1);
  expect([...out, ...errors].join('')).not.toMatch(/[\p{Cc}\u202e]/u);
});

it.each([[[]], [['a.avf', '--jsno']], [['a.avf', '--encoding', 'klingon']]])(
  'shows how it is used when given %j',
  async (args) => {
    const { status, errors } = await run(...args);
    expect(errors[1]).toMatch(/^Usage: marblesweeper analyse/);
    expect(status).toBe(2);
  },
);
