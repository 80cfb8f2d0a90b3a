import type { Size } from '../../model/grid.ts';
import type { MissedChord, Stall } from '../../model/replay/lost-time.ts';
import type { Finding } from '../../model/replay/review.ts';
import { percent } from '../../model/shared/percent.ts';
import { counted } from '../../model/shared/words.ts';
import type { Advice } from '../../model/solver/advice.ts';
import { say } from '../../model/solver/proof/step.ts';
import type { Turn } from '../../model/turn.ts';
import { adviceMessage, PATTERN_NAMES, type BoardMessage } from '../shared/proof/wording.ts';
import { placeOnScreen } from '../shared/upright.ts';

export const FINDING_NAMES: Record<(Finding | Stall | MissedChord)['kind'], string> = {
  stall: 'Stall',
  'missed-chord': 'Missed chord',
  'forced-guess': 'Forced guess',
  'unavoidable-guess': 'Unavoidable guess',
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
  const place = placeOnScreen(size, finding.cell);
  if (!('taken' in finding)) return place;
  const move = finding.isChord ? 'A chord with ' : '';
  return `${move}${percent(finding.taken.chance)} risk, ${finding.isFatal ? 'hit a mine' : 'survived'}`;
}

/** "12.0 s, with a safe move (1-2-1)". Null advice is advice that the solver could not give. */
export function stallDetail({ ms }: Stall, advice: Advice | null): string {
  if (!advice) return shortTime(ms);
  if (advice.kind === 'guess') return `${shortTime(ms)}, with no safe move`;
  return `${shortTime(ms)}, with a safe move (${PATTERN_NAMES[advice.proof.pattern].toLowerCase()})`;
}

export function chordDetail({ clicked, saves }: MissedChord): string {
  return `${clicked.length} clicks where ${clicked.length - saves} would do`;
}

/** "2 stalls took 15.2 s. Chords would have saved 7 clicks." */
export function timeSummary(stalls: readonly Stall[], chords: readonly MissedChord[]): string {
  const ms = stalls.reduce((sum, stall) => sum + stall.ms, 0);
  const saved = chords.reduce((sum, chord) => sum + chord.saves, 0);
  const waits = ms > 0 ? `${counted(stalls.length, 'stall')} took ${shortTime(ms)}.` : 'No stall.';
  return `${waits} ${saved > 0 ? `Chords would have saved ${counted(saved, 'click')}.` : 'No missed chord.'}`;
}

export function stallMessage(size: Size, { ms }: Stall, advice: Advice | null): BoardMessage {
  const stall = `A stall of ${shortTime(ms)}.`;
  if (!advice) return { headline: stall };
  const message = adviceMessage(size, advice);
  return { ...message, headline: `${stall} ${message.headline}` };
}

/** `advice` is what the solver says with only this flag on the board. */
export function wrongFlagMessage(size: Size, { cell }: Finding, advice: Advice): BoardMessage {
  if (advice.kind !== 'wrong-flag') {
    const headline =
      'That flag was a guess: nothing proved the dashed cell a mine, and it was none.';
    return { headline, answer: { cell, is: 'guess' } };
  }
  return { ...adviceMessage(size, advice), headline: 'The ticked cell was flagged, but is safe.' };
}

export function chordMessage(
  { cell, clicked, toFlag, saves }: MissedChord,
  number: number,
): BoardMessage {
  const clue = { cell, number, needs: number };
  const flags = toFlag.length > 0 ? say`Flag ${{ cells: toFlag, as: 'mine' }}, and a` : say`A`;
  return {
    headline: `A chord would have saved ${counted(saves, 'click')}.`,
    still: {
      sentence: say`${flags} chord on ${clue} opens ${{ cells: clicked, as: 'shared' }} at once.`,
      numbers: [clue],
      groups: [{ cells: clicked, holds: '0' }],
      known: toFlag.map((mine) => ({ cell: mine, isMine: true, isSupposed: false, isNew: true })),
    },
  };
}
