import { Budget, CHANCES_STEPS, unlessTooComplex } from '../budget.ts';
import type { Knowledge } from '../knowledge.ts';
import { cellsWhere } from '../visible-board.ts';
import { frontierOf } from './frontier.ts';
import { sweepBackwards, sweepForwards } from './sweep.ts';
import { filled } from './weights.ts';

/**
 * The unknown cells that are mines, or safe, whatever the mine count. It takes the small parts
 * first, so that a part that is too complex hides only its own cells and those of larger ones.
 */
export function certainWithoutCount(knowledge: Knowledge, isMine: boolean): Set<number> {
  const parts = frontierOf(knowledge).parts.toSorted((a, b) => a.groups.length - b.groups.length);
  const budget = new Budget(CHANCES_STEPS);
  const chances = filled(knowledge.states.length, NaN);
  for (const part of parts) {
    const counts = unlessTooComplex(() => sweepForwards(part, budget));
    if (!counts) break;
    const anyCount = counts.ways.map(() => 1);
    sweepBackwards(counts, anyCount, chances);
  }
  return new Set(cellsWhere(knowledge, (cell) => chances[cell] === (isMine ? 1 : 0)));
}
