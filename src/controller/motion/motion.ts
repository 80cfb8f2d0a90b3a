import { EMPTY, type Observable } from 'rxjs';
import type { Game } from '../../model/game.ts';
import { motionOf } from '../../model/motion/motion.ts';
import type { Turn } from '../../model/turn.ts';
import type { BoardView } from '../../view/board.ts';
import { throwMarbles } from '../../view/motion/marbles.ts';
import { plantFlag } from '../../view/motion/plant.ts';
import { playWave } from '../../view/motion/waves.ts';
import { prefersReducedMotion } from '../../view/shared/reduced-motion.ts';

/** Plays while it is subscribed to, and completes when it is over. */
export function playMotion(
  event: Turn | 'best',
  game: Game,
  board: BoardView,
): Observable<unknown> {
  if (prefersReducedMotion()) return EMPTY;
  if (event === 'best') return throwMarbles(board);
  const motion = motionOf(event, game);
  if (!motion) return EMPTY;
  if (motion.kind === 'plant') return plantFlag(board, motion.cell);
  return playWave(board, game.field, motion);
}
