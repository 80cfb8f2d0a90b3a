import { readFileSync } from 'node:fs';
import { entryOf } from '../../../src/model/records/history-entry.ts';
import { DEFAULT_RULES } from '../../../src/model/rules.ts';
import { replay } from '../../../src/model/records/replay.ts';

/** The first row opens with one click, and each of cells 9 and 10 needs its own: a 3BV of 3. */
export const LAYOUT = ['....', '....', '*..*'];

export const reveal = (cell, at) => ({ kind: 'reveal', cell, at });

const MOVES = {
  won: (timeMs) => [reveal(0, 0), reveal(9, 0), reveal(10, timeMs)],
  lost: (timeMs) => [reveal(0, 0), reveal(8, timeMs)],
  abandoned: () => [reveal(0, 0)],
};

export function savedGameWith({ outcome = 'won', timeMs = 5000, record = {}, ...rest } = {}) {
  return {
    version: 1,
    id: 'game',
    page: 'page',
    state: 'closed',
    savedAt: Date.UTC(2026, 0, 2, 3, 4, 5),
    elapsedMs: timeMs,
    record: {
      version: 1,
      columns: 4,
      rows: 3,
      mines: 2,
      rules: DEFAULT_RULES,
      mode: 'classic',
      practice: false,
      layout: LAYOUT,
      moves: MOVES[outcome](timeMs),
      ...record,
    },
    ...rest,
  };
}

export function entryWith({ name = '', ...rest } = {}) {
  const saved = savedGameWith(rest);
  return entryOf(saved, replay(saved.record), name);
}

/** Stored samples of each version. They must open for ever, so they are never written again. */
export function fixture(name) {
  return readFileSync(`test/model/records/fixtures/${name}.json`, 'utf8');
}
