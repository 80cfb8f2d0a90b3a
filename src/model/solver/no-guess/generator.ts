import { keptClear, layoutOf, type Field } from '../../minefield.ts';
import { seededRandom } from '../../random.ts';
import { counted, placeOf } from '../../shared/words.ts';
import { NoBoardError } from '../errors.ts';
import { Knowledge } from '../knowledge.ts';
import { coveredBoard } from '../visible-board.ts';
import { Candidate } from './candidate.ts';
import { ENDGAME_CELLS, firstClick, playFully } from './playthrough.ts';
import { repair } from './repair.ts';
import { readRequest, type NoGuessRequest } from './request.ts';

/** A little over Expert's share of mines. Beyond it, logic clears too few layouts as they come. */
const FAIR_DRAW_DENSITY = 0.21;
/** The limits on each method, as the total area of the layouts that it may try. */
const AREA_TO_DRAW = 200_000;
const AREA_TO_REPAIR = 2_000_000;
const MOST_ROUNDS = 10_000;
/** Repairs that have gone on for this many rounds are going in circles. */
const ROUNDS_PER_LAYOUT = 200;

/**
 * A layout that logic alone clears from the start, or a `NoBoardError`.
 * `onProgress` hears a rising share, from 0 to 1: how far the best layout so far can be cleared.
 */
export function generate(request: NoGuessRequest, onProgress?: (share: number) => void): string[] {
  const start = readRequest(request);
  const cells = request.columns * request.rows;
  const random = seededRandom(request.seed);
  const candidate = new Candidate(request, keptClear(request, start, 'opening'));
  const blank = new Knowledge(coveredBoard(request));

  const draws = fairDraws(request);
  const rounds = draws + Math.min(MOST_ROUNDS, AREA_TO_REPAIR / cells);
  let progress = 0;
  for (let round = 0; round < rounds; round++) {
    if (round < draws || (round - draws) % ROUNDS_PER_LAYOUT === 0) candidate.redraw(random);
    // This spares playing a third of Expert layouts, most of them almost to the end.
    if (round < draws && candidate.hasCoinToss(start)) continue;
    // Drawn or repaired, a layout is only ever accepted here, played from the first click.
    const knowledge = firstClick(blank, start);
    const isCleared = playFully(knowledge, candidate);
    const share = isCleared ? 1 : 1 - knowledge.unknownCells / cells;
    if (share > progress) onProgress?.((progress = share));
    if (isCleared) return [...layoutOf(request, (cell) => candidate.mines[cell] === 1)];
    if (round >= draws) repair(knowledge, candidate, random);
  }
  const board = `${request.columns} × ${request.rows} board with ${counted(request.mines, 'mine')}`;
  throw new NoBoardError(`No no-guess ${board} could be made from ${placeOf(request, start)}.`);
}

/**
 * How many whole layouts to draw before turning to repairs. Drawing has no bias: every layout that
 * `playFully` clears is equally likely. On a tiny board it also finds what repairs would miss.
 */
function fairDraws({ columns, rows, mines }: Field): number {
  const cells = columns * rows;
  const isWorthTrying = mines / cells <= FAIR_DRAW_DENSITY || cells <= ENDGAME_CELLS + 9;
  return isWorthTrying ? Math.min(MOST_ROUNDS, Math.floor(AREA_TO_DRAW / cells)) : 0;
}
