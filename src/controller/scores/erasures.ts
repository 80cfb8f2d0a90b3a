import { Subject } from 'rxjs';
import type { Game } from '../../model/game.ts';

const erasures = new Subject<Game>();

/** The game on the board, when its like have been erased. Naming it now would bring it back. */
export const erased$ = erasures.asObservable();

export function announceErased(game: Game): void {
  erasures.next(game);
}
