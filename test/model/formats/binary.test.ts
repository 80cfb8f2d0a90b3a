import { describe, expect, it } from 'vitest';
import { readFile } from '../../../src/model/formats/file.ts';
import { analyse, avf, bytesOf, evf, MOVES, plainMvf, RESULT, rmv } from './files.ts';
import { script, shuffledMvf, u16 } from './files.ts';

const playerOf = async (name, bytes, encoding) => (await readFile(name, bytes)).player(encoding);
/** With question marks on, three marks leave the cell free to open. With them off, it is flagged. */
const MARKED_THRICE = `0 lc 0,0  0 lr 0,0  ${'10 rc 3,0  10 rr 3,0 '.repeat(3)} 20 lc 3,0  30 lr 3,0`;
const GB18030_NAME = [0xcd, 0xe6, 0xbc, 0xd2];

describe('AVF', () => {
  it('reads a game past a stray bracket, and ignores the time in the stamp', async () => {
    expect(await analyse('a.avf', avf())).toEqual(RESULT);
  });

  it.each([
    [3, 8, 8, 10],
    [4, 16, 16, 40],
    [5, 30, 16, 99],
  ])('knows the size of level %i', async (level, columns, rows, mines) => {
    const cells = '*'.repeat(mines).padStart(columns * rows, '.');
    const layout = cells.match(new RegExp(`.{${columns}}`, 'g'));
    expect(await analyse('a.avf', avf({ level, layout }))).toMatchObject({ layout });
  });

  it('knows the second code of each release, and Shift', async () => {
    const events = script(MOVES.replace('900 lc 2,1  950 rc 2,1  1000 rr 2,1', '900 sc 2,1'));
    const codes = { lr: 21, rr: 145, mr: 193 };
    expect(await analyse('a.avf', avf({ events, codes }))).toEqual(RESULT);
  });

  it('reads whether question marks are on', async () => {
    const events = script(MARKED_THRICE);
    expect((await analyse('a.avf', avf({ events, marks: true }))).outcome).toBe('lost');
    expect((await analyse('a.avf', avf({ events }))).outcome).toBe('unfinished');
  });

  it('reveals on a left button let go second, up to version 0.44 only', async () => {
    const events = script('0 lc 0,0  0 lr 0,0  10 lc 2,1  20 rc 2,1  30 rr 2,1  40 lr 3,0');
    expect((await analyse('a.avf', avf({ events, version: 44 }))).outcome).toBe('lost');
    expect((await analyse('a.avf', avf({ events, version: 45 }))).outcome).toBe('unfinished');
  });

  it('reads a game of more than 255 seconds', async () => {
    const events = script(MOVES.replace('2340', '300120'));
    expect((await analyse('a.avf', avf({ events }))).timeMs).toBe(300_120);
  });

  it.each([
    ['玩家', GB18030_NAME, 'gb18030'],
    ['Miloš', ['Milo', 0x9a], 'windows-1252'],
    ['René', ['Ren', 0xe9], 'windows-1252'],
    ['Zoë', 'Zoë'],
  ])('finds the name %s in the short trailer of old versions', async (name, encoded, encoding) => {
    const trailer = ['\r', encoded, '\rArbiter ', 0xa9, ' 2005'];
    expect(await playerOf('a.avf', avf({ trailer }), encoding)).toBe(name);
  });

  it('refuses an unknown event', async () => {
    await expect(analyse('a.avf', avf({ codes: { mc: 77 } }))).rejects.toThrow(/unknown code 77/);
  });
});

describe('RMV', () => {
  it.each([1, 2])('reads version %i, which lacks the first press', async (version) => {
    expect(await analyse('a.rmv', rmv({ version }))).toEqual(RESULT);
  });

  it('reads the cell size', async () => {
    expect(await analyse('a.rmv', rmv({ cellSize: 24 }))).toEqual(RESULT);
  });

  it('skips clock changes and what the cells show', async () => {
    const cells = [9, 14, 18, 27].map((code) => [code, 1, 1]);
    const events = [[0, 1, 2, 3, 4], ...cells, ...script(MOVES).slice(1)];
    expect(await analyse('a.rmv', rmv({ version: 1, events }))).toEqual(RESULT);
  });

  it('adds small moves to the last position', async () => {
    const events = [...script('0 lr 0,0'), [28, 5, 0x7f], [28, 250, 0x80]];
    const { track } = await readFile('a.rmv', rmv({ events, ending: 17 }));
    expect(track.events.slice(2)).toEqual([
      { kind: 'move', at: 5, x: 15, y: 7 },
      { kind: 'move', at: 255, x: 7, y: 7 },
    ]);
  });

  it('takes a pointer just above the board to be off it', async () => {
    const above = ['lc', 'lr'].map((kind) => ({ at: 9, kind, x: 56, y: -1 }));
    const events = [...script('0 lr 0,0'), ...above];
    const result = await analyse('a.rmv', rmv({ version: 1, events, ending: 17 }));
    expect(result).toMatchObject({ outcome: 'unfinished', leftClicks: 2 });
  });

  it('places preflags first, and keeps one that is listed twice', async () => {
    const events = script('0 lr 0,0  10 lc 3,0  20 lr 3,0');
    const result = await analyse(
      'a.rmv',
      rmv({ events, ending: 17, preflags: Array(2).fill([3, 0]) }),
    );
    expect(result).toMatchObject({ outcome: 'unfinished', leftClicks: 2, rightClicks: 2 });
  });

  it('reads a loss, with question marks on', async () => {
    const result = await analyse(
      'a.rmv',
      rmv({ events: script(MARKED_THRICE), marks: 1, ending: 15 }),
    );
    expect(result).toMatchObject({ outcome: 'lost', timeMs: 30 });
  });

  it('takes a name for UTF-8 only where the file says so', async () => {
    expect(await playerOf('a.rmv', rmv({ version: 1, name: 'é', more: [1] }), 'gb18030')).toBe('é');
    expect(await playerOf('a.rmv', rmv({ version: 1, name: 'é' }), 'gb18030')).toBe('茅');
    expect(await playerOf('a.rmv', rmv({ name: 'é' }), 'gb18030')).toBe('é');
  });

  it.each([
    [{ version: 3 }, /version 3/],
    [{ mode: 2 }, /cheat mode/],
    [{ mode: 13 }, /mode 13/],
    [{ cellSize: 0 }, /0 pixels/],
    [{ events: [[8]] }, /unknown code 8/],
  ])('refuses %j', async (options, message) => {
    await expect(analyse('a.rmv', rmv(options))).rejects.toThrow(message);
  });
});

describe('EVF', () => {
  it.each([0, 1, 2, 3, 4])('reads version %i', async (version) => {
    expect(await analyse('a.evf', evf({ version }))).toEqual(RESULT);
    expect(await playerOf('a.evf', evf({ version }))).toBe('Ann');
  });

  it('reads converted files, and one with no checksum', async () => {
    expect(await playerOf('a.evf', evf({ summary: 0x88 }))).toBe('Ann');
    expect(await playerOf('a.evf', evf({ version: 3, name: GB18030_NAME }), 'gb18030')).toBe(
      '玩家',
    );
    expect(await analyse('a.evf', evf({ version: 2, end: [255] }))).toEqual(RESULT);
  });

  it('times the game from the first reveal, not the first press', async () => {
    const events = script(MOVES.replace('0 lr 0,0', '140 lr 0,0'), 20);
    expect((await analyse('a.evf', evf({ events }))).timeMs).toBe(2200);
  });

  it.each([
    ['flipped buttons', MOVES.replace(/ ([lrm])[cr] /g, ' $1 ')],
    ['right as the second button', MOVES.replace('950 rc', '950 cc').replace('1000 rr', '1000 r')],
    ['left as the second button', MOVES.replace('900 lc 2,1  950 rc', '900 rc 2,1  950 cc')],
    ['both buttons at once', MOVES.replace('900 lc 2,1  950 rc', '950 cc')],
    ['a preflag', `0 pf 3,0 ${MOVES.replace('500 rc 3,0  600 rr 3,0', '')}`],
  ])('reads %s', async (_, moves) => {
    expect(await analyse('a.evf', evf({ events: script(moves, 20) }))).toEqual(RESULT);
  });

  it('lets skipped records advance the clock', async () => {
    const others = [[81], [82], [83], [99], [100, 0, 0], [121, 0, 0]];
    others.push([200, u16(0), Array(8).fill(0)], [201, u16(0), 'text', 0]);
    const events = script(MOVES, 20);
    events.splice(2, 0, ...others.map(([code, ...body]) => ({ wait: 9, bytes: [code, 9, body] })));
    expect(await analyse('a.evf', evf({ events }))).toEqual(RESULT);
  });

  it.each([0, 0x80])('plays without question marks when the settings are %i', async (settings) => {
    const events = script(MARKED_THRICE, 20);
    expect((await analyse('a.evf', evf({ summary: 0, events, settings }))).outcome).toBe(
      'unfinished',
    );
  });

  it.each([1, 3, 4, 5, 6, 7, 8, 9, 10])('reads a win in mode %i', async (mode) => {
    expect(await analyse('a.evf', evf({ mode }))).toEqual(RESULT);
  });

  it.each([
    [{ mode: 11 }, /mode 11, whose rules/],
    [{ mode: 6, summary: 0 }, /a guess loses/],
    [{ mode: 7, summary: 0, events: script('0 lc 0,0  0 lr 0,0') }, /a guess loses/],
    [{ version: 5 }, /states 5/],
    [{ events: [{ wait: 0, bytes: [50, 0] }] }, /unknown code 50/],
  ])('refuses %j', async (options, message) => {
    await expect(analyse('a.evf', evf(options))).rejects.toThrow(message);
  });
});

describe('MVF', () => {
  it.each(['5', '6', '7', '8', ''])('reads year "%s", and quotes the stored time', async (year) => {
    expect(await analyse('a.mvf', shuffledMvf({ year }))).toEqual({ ...RESULT, timeMs: 2350 });
    expect(await playerOf('a.mvf', shuffledMvf({ year }))).toBe('Ann');
  });

  it.each([
    ['125 bytes', undefined, 'Ann'],
    ['113 bytes', ['Ann'.padEnd(100), '0123456789'], 'Ann'],
    ['13 bytes', '0123456789', ''],
  ])('reads the oldest layout with a trailer of %s', async (_, afterTime, name) => {
    expect(await analyse('a.mvf', plainMvf({ afterTime }))).toEqual(RESULT);
    expect(await playerOf('a.mvf', plainMvf({ afterTime }))).toBe(name);
  });

  it('reads whether question marks are on', async () => {
    const events = script(MARKED_THRICE);
    expect((await analyse('a.mvf', shuffledMvf({ events, marks: 1 }))).outcome).toBe('lost');
    expect((await analyse('a.mvf', shuffledMvf({ solved: 0, events }))).outcome).toBe('unfinished');
  });

  it('refuses an oldest layout whose name is samples, as it is after a cut', async () => {
    const afterTime = [Array(15).fill([2, 40, 1, 0, 72, 0, 8, 0]), 2, 41];
    await expect(analyse('a.mvf', plainMvf({ afterTime }))).rejects.toThrow(/cut off/);
  });

  it('refuses cheat mode, and samples that are promised but missing', async () => {
    await expect(analyse('a.mvf', shuffledMvf({ mode: 4 }))).rejects.toThrow(/cheat mode/);
    const promised = bytesOf(shuffledMvf({ events: [] }).slice(0, -3), 255, 255, 255);
    await expect(analyse('a.mvf', promised)).rejects.toThrow(/cut off/);
  });
});

it.each([32, 50, 99])('reads an AVF whose first click is in column %i', async (column) => {
  const layout = ['*'.padEnd(100, '.')];
  const events = script(`0 lc ${column},0  0 lr ${column},0`);
  expect(await analyse('a.avf', avf({ layout, events }))).toMatchObject({ outcome: 'won' });
});

it.each([
  ['a.rmv', rmv({ ending: 15 }), /was lost, but played again it is won/],
  ['a.rmv', rmv({ events: script('0 lr 0,0') }), /was won, but played again it is unfinished/],
  ['a.evf', evf({ summary: 0 }), /was not won, but played again it is won/],
  ['a.evf', evf({ mode: 9, events: script('0 lc 3,0  0 lr 3,0', 20) }), /was won, but.* lost/],
  ['a.mvf', shuffledMvf({ events: script('0 lc 0,0  0 lr 0,0') }), /was finished, but/],
])('holds %s to the outcome that it states (%#)', async (name, bytes, message) => {
  await expect(analyse(name, bytes)).rejects.toThrow(message);
});
