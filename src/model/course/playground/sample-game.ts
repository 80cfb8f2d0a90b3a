import type { GameRecord } from '../../record.ts';
import { rulesOf } from '../../rules.ts';

/** The start of a game, so that a playground has something to show before the first click. */
export const SAMPLE_GAME: GameRecord = {
  version: 1,
  columns: 8,
  rows: 5,
  mines: 6,
  rules: rulesOf({}),
  mode: 'classic',
  practice: true,
  layout: ['....*...', '.......*', '...*....', '......*.', '*....*..'],
  moves: [
    { kind: 'reveal', cell: 0, at: 0 },
    { kind: 'mark', cell: 19, at: 1400 },
    { kind: 'reveal', cell: 12, at: 2100 },
    { kind: 'reveal', cell: 27, at: 2600 },
    { kind: 'mark', cell: 4, at: 5200 },
  ],
};
