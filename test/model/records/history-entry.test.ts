import { describe, expect, test } from 'vitest';
import { categoryOf } from '../../../src/model/records/category.ts';
import { entryOf, parseEntry, reconcile } from '../../../src/model/records/history-entry.ts';
import { cleanName, MAX_NAME_LENGTH } from '../../../src/model/records/name.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { savedGameWith, entryWith, fixture, reveal } from './samples.ts';

describe('an entry', () => {
  test.each([
    ['won', 3, 3],
    ['lost', 1, 2],
    ['abandoned', 1, 1],
  ])('measures a game that was %s', (outcome, solvedBbbv, clicks) => {
    const figures = { outcome, bbbv: 3, solvedBbbv, clicks, timeMs: 5000 };
    expect(entryWith({ outcome })).toMatchObject(figures);
  });

  test('is not made for a game that never started', () => {
    const saved = savedGameWith({ record: { moves: [{ kind: 'mark', cell: 1, at: 0 }] } });
    expect(entryOf(saved, replay(saved.record), '')).toBeNull();
  });

  test('has a name only for a win that counts', () => {
    expect(entryWith({ name: 'A' }).name).toBe('A');
    expect(entryWith({ name: 'A', outcome: 'lost' }).name).toBe('');
    expect(entryWith({ name: 'A', record: { practice: true } }).name).toBe('');
  });

  test('of version 1 still opens', () => {
    const entry = parseEntry(JSON.parse(fixture('entry-1')));
    expect(entry).toMatchObject({ name: 'Zoë 💣', outcome: 'won', timeMs: 5000 });
    expect(replay(entry.record).status).toBe('won');
  });

  test('of a ranked no-guess game opens, among the no-guess times', () => {
    const { record } = parseEntry(JSON.parse(fixture('entry-1-ranked-no-guess')));
    expect([replay(record).status, categoryOf(record).noGuess]).toEqual(['won', true]);
  });

  test.each([
    ['text', /damaged/],
    [{ version: 2 }, /format 2, from a newer/],
    [{ ...entryWith(), timeMs: -1 }, /"timeMs"/],
    [{ ...entryWith(), timeMs: 1 }, /"timeMs"/],
    [{ ...entryWith(), endedAt: 9e15 }, /"endedAt"/],
    [{ ...entryWith(), record: { ...entryWith().record, layout: null } }, /"record"/],
    [{ ...entryWith(), record: { ...entryWith().record, mines: 3 } }, /layout is 4 × 3 with 2/],
  ])('that is bad is refused with its cause (%#)', (data, cause) => {
    expect(() => parseEntry(data)).toThrow(cause);
  });
});

describe('a game that arrives twice', () => {
  const [won, lost, abandoned] = ['won', 'lost', 'abandoned'].map((outcome) =>
    entryWith({ outcome }),
  );

  test('changes nothing, and neither does an earlier state of it', () => {
    expect(reconcile(won, won)).toBeNull();
    expect(reconcile(lost, abandoned)).toBeNull();
  });

  test('brings a name only where there was none', () => {
    expect(reconcile(won, { ...won, name: 'B' }).name).toBe('B');
    expect(reconcile({ ...won, name: 'A' }, { ...won, name: 'B' })).toBeNull();
  });

  test('replaces the abandoned game that it carried on', () => {
    expect(reconcile(abandoned, won)).toBe(won);
  });

  test('cannot turn a loss into a win: it is kept apart, as practice', () => {
    const kept = reconcile(lost, won);
    expect(kept).toMatchObject({ outcome: 'won', record: { practice: true } });
    expect(kept.id).not.toBe(lost.id);
    expect(parseEntry(kept)).toEqual(kept);
  });

  test('is the same game whatever its pauses', () => {
    const pause = [
      { kind: 'pause', at: 9 },
      { kind: 'resume', at: 9 },
    ];
    const moves = [reveal(0, 0), ...pause, reveal(8, 5000)];
    expect(reconcile(lost, entryWith({ record: { moves } }))).toBeNull();
  });
});

test.each([
  ['  two\r\n lines\0 ', 'two lines'],
  ['<img src=x onerror=alert(1)>', '<img src=x onerror=alert(1)>'],
  ['שלום 👩‍🚀', 'שלום 👩‍🚀'],
  [`${'a'.repeat(MAX_NAME_LENGTH - 1)}💣💣`, `${'a'.repeat(MAX_NAME_LENGTH - 1)}💣`],
])('the name %j is kept as %j', (typed, kept) => {
  expect(cleanName(typed)).toBe(kept);
});
