import { EMPTY, map, startWith, switchMap, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import { changesIn } from '../shared/operators.ts';
import { isOver } from '../status.ts';
import { inRows, pointOf, type Point } from '../grid.ts';
import type { Face } from '../cell.ts';
import type { Scene } from '../scene.ts';
import type { Position } from '../solver/position.ts';

/**
 * The game, now and whenever what the player sees of it changes; null while it is not visible.
 * A `switchMap` on this drops every answer that has gone stale. Here m is a move, w a wasted
 * click, p and r pause and resume, and n another scene on the board.
 *
 *     liveGame$      g---------n-g
 *     turns          --m-w-p-r----
 *     visibleGame$   g-g---n-g-n-g
 */
export function visibleGameOf(liveGame$: Observable<Game | null>): Observable<Game | null> {
  return liveGame$.pipe(
    switchMap((game) =>
      changesIn(game?.turn$ ?? EMPTY).pipe(
        startWith(null),
        map(() => (game?.status === 'paused' ? null : game)),
      ),
    ),
  );
}

/** Whether the next reveal is safe wherever it is, because the mines will be laid around it. */
export function isProtected({ board, mode, rules }: Game): boolean {
  return board.layout === null && (mode === 'no-guess' || rules.firstClick !== 'none');
}

export type Help = 'hint' | 'chances' | 'auto-play';

/** What a request for help leads to: a reason why not, a look back at a loss, or real help. */
export function answerTo(
  help: Help,
  liveGame: Game | null,
): { refusal: string } | 'review' | 'help' {
  // Help with a game that is not visible would give its numbers away while the clock stands.
  if (!liveGame) return { refusal: 'Help is for the live game. Go back to it first.' };
  if (liveGame.status === 'paused') return { refusal: 'The game is paused. Resume it for help.' };
  if (liveGame.status === 'lost' && help !== 'auto-play') return 'review';
  if (isOver(liveGame.status)) return { refusal: 'This game is over. Start a new one for help.' };
  // This is a rule of the game and no help with it, so the game keeps its standing.
  if (help === 'hint' && isProtected(liveGame))
    return { refusal: 'The first cell that you reveal is always safe.' };
  return 'help';
}

type Seen = Pick<Scene, 'field' | 'cells'>;

/** What the solver is told. It is read from the faces alone, so it cannot give a mine away. */
export function positionOf({ field, cells }: Seen): Position {
  const symbols = cells.map(({ face }) => (typeof face === 'number' ? String(face) : '#'));
  return { mines: field.mines, view: inRows(symbols, field.columns).map((row) => row.join('')) };
}

/** The cells that show this face, in reading order. */
export function pointsShowing({ field, cells }: Seen, wanted: Face): Point[] {
  return cells.flatMap(({ face }, index) => (face === wanted ? [pointOf(field, index)] : []));
}
