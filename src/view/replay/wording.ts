import { percent } from '../../model/shared/percent.ts';
import type { Size } from '../../model/grid.ts';
import type { Finding } from '../../model/replay/review.ts';
import { placeOnScreen } from '../shared/upright.ts';
import type { Turn } from '../../model/turn.ts';

export const FINDING_NAMES: Record<Finding['kind'], string> = {
  'forced-guess': 'Forced guess',
  'avoidable-guess': 'Avoidable guess',
  'provable-mine': 'Provable mine',
  'wrong-flag': 'Wrong flag',
  'too-complex': 'Too complex to judge',
};

const MOVE_NAMES = {
  reveal: 'Reveal',
  mark: 'Mark',
  flag: 'Mark',
  chord: 'Chord',
  pause: 'Pause',
  resume: 'Resume',
};

/** "12.3 s". Cut, not rounded, as a clock is. */
export function shortTime(ms: number): string {
  return `${(Math.floor(ms / 100) / 10).toFixed(1)} s`;
}

/** "Chord at row 3, column 4, wasted". */
export function phraseOfMove({ move, effect, status }: Turn, size: Size): string {
  if (!('cell' in move)) return MOVE_NAMES[move.kind];
  const place = move.cell === null ? 'off the board' : `at ${placeOnScreen(size, move.cell)}`;
  const ending = status === 'won' || status === 'lost' ? `, game ${status}` : '';
  return `${MOVE_NAMES[move.kind]} ${place}${effect.kind === 'wasted' ? ', wasted' : ending}`;
}

/** "25 % risk, hit a mine", or where a wrong flag stood. */
export function detailOf(finding: Finding, size: Size): string {
  if (!('chance' in finding) || finding.chance === 1) return placeOnScreen(size, finding.cell);
  const risk = `${percent(finding.chance)} risk, ${finding.isFatal ? 'hit a mine' : 'survived'}`;
  return 'safe' in finding ? `${risk}; ${placeOnScreen(size, finding.safe)} was safe` : risk;
}
