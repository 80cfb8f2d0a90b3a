import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readFile } from '../../../src/model/formats/file.ts';
import { writeJson } from '../../../src/model/formats/json.ts';
import { writeRawvf } from '../../../src/model/formats/rawvf-writer.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { analysisOf } from '../../../src/model/replay/analysis.ts';
import { replayOfRecord } from '../../../src/model/formats/conversion.ts';
import { anyLayout, anyRecord, recordOf } from '../replay/games.ts';
import { analyse, bytesOf, evf, MOVES, rawvf, rawvfText, RESULT, script } from './files.ts';

const TEXT = rawvfText({ header: ['Player: Zoë: the first'] });
const utf16 = (text) => Buffer.from(text, 'utf16le');
const read = (text) => readFile('a.rawvf', Buffer.from(text));

describe('reading', () => {
  it.each([
    ['as it is', TEXT],
    ['with a BOM', `\ufeff${TEXT}`],
    ['in UTF-16', utf16(`\ufeff${TEXT}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
    ['with CRLF and stray CRs', TEXT.replaceAll('\n', '\r\r\n')],
    ['with CR alone', TEXT.replaceAll('\n', '\r')],
    ['with blank lines and spaces', TEXT.replaceAll('\n', ' \t\n\n  ')],
    ['with decimal commas', TEXT.replaceAll('.', ',')],
    ['with two decimals', TEXT.replace(/0 (?=[a-z]{2} )/g, ' ')],
    ['with keys in other cases', TEXT.replace('Width', 'WIDTH ').replace('Board', 'board')],
    ['with no size and no count of mines', TEXT.replace(/^(Width|Height|Mines).*\n/gm, '')],
    ['with no height and no "Events:"', TEXT.replace(/^(Height|Events).*\n/gm, '')],
    ...['NG', 'No Guess', 'Classic NG', 'Eff Boards', 'Cheat (hinted)'].map((mode) => [
      `in the mode ${mode}`,
      `Mode: ${mode}\n${TEXT}`,
    ]),
    ['with other rules switched off', `SuperFlag: Off\nLives: 1\nStatus: Won\n${TEXT}`],
    ['with no line "Events:"', TEXT.replace('Events:', '0.000 start')],
    ['with cells and held buttons', TEXT.replace(/\(.*\)/g, '9 9 $& (l)')],
    ['with other lines', TEXT.replace('0.300', 'number3 4 2\n0.1 sx 4\n0.2 won\nblast 1 1\n0.300')],
  ])('takes a file %s', async (_, text) => {
    const contents = await read(text);
    expect(analysisOf(contents)).toEqual(RESULT);
    expect(contents.player()).toBe('Zoë: the first');
  });

  it('chords on a left click under SuperClick, and writes that with both buttons', async () => {
    const events = script(`0 lc 0,0  0 lr 0,0  500 rc 3,0  600 rr 3,0  900 lc 2,1  950 lr 2,1
      1200 rc 4,2  1250 rr 4,2  1500 lc 3,1  1600 lr 3,1`);
    const result = { ...RESULT, timeMs: 1600, leftClicks: 1 };
    expect((await analyse('a.rawvf', rawvf({ events }))).outcome).toBe('unfinished');
    const contents = await read(rawvfText({ events, header: ['SuperClick: On'] }));
    expect(analysisOf(contents)).toEqual(result);
    expect(writeRawvf(contents)).not.toContain('SuperClick');
    expect(analysisOf(await read(writeRawvf(contents)))).toEqual(result);
  });

  it('scales by the square size', async () => {
    const file = rawvf({ header: ['SquareSize: 30'], events: script(MOVES, 30) });
    expect(await analyse('a.rawvf', file)).toEqual(RESULT);
  });

  it.each([
    [['Marks: ON'], '', 'lost'],
    [['QuestionMarks: on'], '', 'lost'],
    [[], '', 'unfinished'],
    [[], '0 mt 0,0', 'lost'],
    [['Marks: On'], '0 mt 0,0', 'unfinished'],
  ])(
    'with %j and "%s", three marks and a click on a mine is %s',
    async (header, first, outcome) => {
      const events = script(`${first} ${'0 rc 3,0  0 rr 3,0 '.repeat(3)} 0 lc 3,0  0 lr 3,0`);
      expect((await analyse('a.rawvf', rawvf({ header, events }))).outcome).toBe(outcome);
    },
  );

  it('keeps the order of events whose times step back, and ignores those after the end', async () => {
    const moves =
      '-300 rc 4,2  -200 rr 4,2  20 lc 0,0  10 lr 0,0  500 lc 3,0  490 lr 3,0  600 mr 0,0';
    const { record, track, timeMs } = await read(rawvfText({ events: script(moves) }));
    expect(track.events.map(({ at }) => at)).toEqual([0, 0, 0, 0, 490, 490]);
    expect(record.moves.map(({ kind }) => kind)).toEqual(['mark', 'reveal', 'reveal']);
    expect(timeMs).toBe(480);
  });

  it.each([
    [TEXT.replace('Player', 'Level: MARATHON\nPlayer'), /marathon/],
    [TEXT.replace('Player', 'Mode: Cheat\nPlayer'), /Cheat mode, whose rules/],
    [TEXT.replace('Player', 'Marks: perhaps\nPlayer'), /"Marks" is "perhaps"/],
    [TEXT.replace('Width: 5', 'Width: 99999999'), /too large.*100 × 100/],
    [TEXT.replace('Width: 5', 'Width: five'), /"Width" is "five"/],
    ...['SuperFlag', 'Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse'].map((rule) => [
      `${rule}: On\n${TEXT}`,
      new RegExp(`${rule} mode, whose rules`),
    ]),
    [`Lives: 3\n${TEXT}`, /Lives: 3/],
    [`Status: loss\n${TEXT}`, /says that the game was lost, but played again it is won/],
    [`${TEXT}2.340 boom\n`, /says that the game was lost/],
    [
      `Status: won\n${TEXT.replace(/2\.340.*\n/, '')}`,
      /was won, but played again it is unfinished/,
    ],
    [TEXT.replace('Mines: 2', 'Mines: 3'), /states 3 mines, but its board has 2/],
    [TEXT.replace('00000', '0000'), /row 2/],
    [TEXT.replace('2.340', '9'.repeat(400)), /an event is timed at/],
    [TEXT.slice(0, TEXT.indexOf('00000') + 2), /cut off/],
    ...[-2, 2, 4, 7].map((past) => [TEXT.slice(0, TEXT.indexOf(' rc ') + past), /cut off/]),
    ['Width: 5', /no line "Board:"/],
  ])('refuses case %#', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

describe('writing', () => {
  it('keeps to the strict form', () => {
    const record = recordOf(
      ['..*', '*..'],
      'mark 2 0, reveal 1 0, pause 5, resume 5, chord - 1500',
    );
    expect(writeRawvf({ ...replayOfRecord(record), player: () => 'A\nB' }).split('\n')).toEqual([
      ...['RawVF_Version: Rev6', 'Program: Marblesweeper', 'Player: A B', 'Level: Custom'],
      ...['Width: 3', 'Height: 2', 'Mines: 2', 'Marks: Off', 'Time: 1.500', 'Mode: Classic'],
      ...['Board:', '00*', '*00', 'Events:'],
      ...['0.000 rc 3 1 (40 8)', '0.000 rr 3 1 (40 8)', '0.000 lc 2 1 (24 8)'],
      ...['0.000 lr 2 1 (24 8)', '1.500 mc 4 3 (48 32)', '1.500 mr 4 3 (48 32)', ''],
    ]);
  });

  it('scales another cell size, and spells out preflags and second buttons', async () => {
    const moves = `0 pf 3,0 ${MOVES.replace('500 rc 3,0  600 rr 3,0', '').replace('950 rc', '950 cc')}`;
    const text = writeRawvf(await readFile('a.evf', evf({ events: script(moves, 20) })));
    expect(text).toContain('Events:\n0.000 rc 4 1 (56 8)\n0.000 rr 4 1 (56 8)\n');
    expect(text).toContain('0.950 rc 3 2 (40 24)');
    expect(await analyse('a.rawvf', bytesOf(text))).toEqual(RESULT);
  });

  const facesOf = (record) => replay(record).cells.map(({ face }) => face);

  it('gives back the same game, whatever its rules', async () => {
    const property = fc.asyncProperty(anyRecord, async (record) => {
      const original = replayOfRecord(record);
      const copy = await read(writeRawvf(original));
      const [before, after] = [analysisOf(original), analysisOf(copy)];
      expect([after.outcome, after.timeMs]).toEqual([before.outcome, before.timeMs]);

      const { questionMarks, questionsGuard, clickChords } = record.rules;
      const hasGuards = questionMarks && questionsGuard;
      if (!hasGuards || before.outcome !== 'lost')
        expect(facesOf(copy.record)).toEqual(facesOf(record));
      if (!hasGuards && !clickChords) expect(after).toEqual(before);
    });
    await fc.assert(property, { numRuns: 150 });
  });

  it.each([
    ['the spread', ['.....', '....*'], 'mark 1 0, mark 1 0, mark 6 0, mark 6 0, reveal 0 0'],
    ['a chord', ['*..', '...', '..*'], 'reveal 1 0, mark 0 1, mark 2 2, mark 2 3, chord 1 4'],
  ])('keeps a question mark that guards against %s', async (_, layout, moves) => {
    const record = recordOf(layout, moves);
    const copy = await read(writeRawvf(replayOfRecord(record)));
    expect(facesOf(copy.record)).toContain('question');
    expect(facesOf(copy.record)).toEqual(facesOf(record));
  });

  it('gives back the same game from any presses', async () => {
    const kind = fc.constantFrom('mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'sc', 'mt');
    const pixels = fc.integer({ min: -5, max: 90 });
    const events = fc.array(fc.record({ kind, x: pixels, y: pixels }), { size: 'medium' });
    const property = fc.asyncProperty(
      anyLayout,
      events,
      fc.boolean(),
      async (layout, events, isOn) => {
        const header = ['SquareSize: 21', `SuperClick: ${isOn ? 'On' : 'Off'}`];
        const timed = events.map((event, index) => ({ ...event, at: 7 * index - 50 }));
        const original = await read(rawvfText({ layout, events: timed, header }));
        const copy = await read(writeRawvf(original));
        expect([copy.record, copy.timeMs]).toEqual([original.record, original.timeMs]);
      },
    );
    await fc.assert(property);
  });

  it('gives back our own record exactly', async () => {
    const property = fc.asyncProperty(anyRecord, async (record) => {
      const file = utf16(`\ufeff${writeJson(record)}`);
      expect((await readFile('a.json', file)).record).toEqual(record);
    });
    await fc.assert(property);
  });
});
