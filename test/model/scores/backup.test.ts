import { describe, expect, test } from 'vitest';
import { parseQuarantined } from '../../../src/model/records/quarantined.ts';
import { parseBackup, writeBackup } from '../../../src/model/scores/backup.ts';
import { CSV_HEADER, csvLineOf } from '../../../src/model/scores/csv.ts';
import { entryWith, fixture } from '../records/samples.ts';

const text = fixture('backup-1');
const edited = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

describe('a backup', () => {
  test('of version 1 still opens', () => {
    const backup = parseBackup(text);
    expect(backup).toMatchObject({ name: 'Zoë 💣', settings: { theme: 'dark' } });
    expect(backup.games.map(({ outcome }) => outcome)).toEqual(['won', 'lost', 'abandoned']);
    expect(backup.inProgress).toEqual([JSON.parse(fixture('saved-game-1'))]);
    expect(backup.setAside).toEqual([parseQuarantined(JSON.parse(fixture('quarantined-1')))]);
  });

  test.each([3, 0])('of %i games is ASCII, and reads back as it was written', (count) => {
    const whole = parseBackup(text);
    const backup = { ...whole, name: '\\"],[{\\', games: whole.games.slice(0, count) };
    const written = writeBackup(backup).join('');
    expect(written).toMatch(/^[ -~\n]+$/);
    expect(parseBackup(written)).toEqual(backup);
    expect(parseBackup(JSON.stringify(JSON.parse(written), null, 2))).toEqual(backup);
  });

  test.each([
    [' \n', /is empty/],
    [text.slice(0, 500), /^The file is cut short or damaged\.$/],
    [CSV_HEADER + csvLineOf(entryWith()), /history as CSV.*Export backup/],
    [CSV_HEADER.replaceAll(',', ';'), /history as CSV/],
    [JSON.stringify(entryWith().record), /one game or board/],
    ['9x9:4,4,u004000007c00010022080', /one game or board/],
    [edited({ name: 'Zo\uFFFD' }), /not UTF-8/],
    ['<!DOCTYPE html>', /a web page/],
    ['PK\x03\x04', /ZIP archive/],
    ['\x89PNG', /^The file is not a Marblesweeper backup/],
    ['{"name":"a-package"}', /JSON, but not a Marblesweeper backup/],
    ['[]', /not a Marblesweeper backup/],
    [`{"games":${'['.repeat(1e6)}`, /nested too deeply/],
    [`{"games":[${','.repeat(6e7)}`, /too many entries/],
    [edited({ games: [entryWith()] }).replace(/]}$/, ',]}'), /cut short or damaged/],
    ['null', /not a Marblesweeper backup/],
    [edited({ version: 2 }), /format 2, from a newer/],
    [edited({ games: undefined }), /"games" is missing/],
    [edited({ settings: { volume: 11 } }), /"volume"/],
    [edited({ settings: { board: null } }), /"board"/],
    [edited({ games: [entryWith(), { ...entryWith(), outcome: 'drawn' }] }), /Game 2 .*"outcome"/],
  ])('that is bad is refused with its cause (%#)', (bad, cause) => {
    expect(() => parseBackup(bad)).toThrow(cause);
  });
});

describe('the CSV', () => {
  test('has a line of plain figures for a game', () => {
    expect(CSV_HEADER + csvLineOf(entryWith({ name: 'Zoë' }))).toBe(
      '\uFEFFName,Ended (UTC),Board,Columns,Rows,Mines,Mode,Practice,Result,Time (s),3BV,Solved 3BV,3BV/s,Clicks,Efficiency (%)\r\n' +
        '"Zoë",2026-01-02 03:04:05,"4 × 3, 2 mines",4,3,2,classic,no,won,5.000,3,3,0.600,3,100.0\r\n',
    );
  });

  test('leaves the speed of a game that took no time empty', () => {
    expect(csvLineOf(entryWith({ timeMs: 0 }))).toContain(',0.000,3,3,,3,');
  });

  test.each([
    ['=1+1', `"'=1+1"`],
    ['+1', `"'+1"`],
    ['-1', `"'-1"`],
    ['@SUM(A1)', `"'@SUM(A1)"`],
    ['a",=1', '"a"",=1"'],
  ])('keeps the name %s as text', (name, cell) => {
    expect(csvLineOf(entryWith({ name })).split(',2026')[0]).toBe(cell);
  });
});
