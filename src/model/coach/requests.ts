// When the coach helps, and for how long.
import { Game } from '../game.ts';
import type { Scene } from '../scene.ts';
import { switchesOf } from '../shared/modes.ts';
import { sameField } from '../shared/presets.ts';
import { isOver } from '../status.ts';

/** A request, with what the board showed and which game was the player's when it was made. */
export interface Asked {
  readonly request: 'hint' | 'chances' | 'analyse' | 'auto-play' | 'loss';
  readonly scene: Scene;
  readonly game: Game;
}

/** Why no help is given, or null if it is. */
export function refusalOf(asked: Asked): string | null {
  const { request, scene, game } = asked;
  if (scene !== game) {
    if (request === 'auto-play') return 'It plays the live game. Go back to that first.';
    const covered = scene.cells.filter(({ face }) => typeof face !== 'number').length;
    return request === 'hint' && covered === scene.field.mines
      ? 'Every safe cell is open here.'
      : null;
  }
  // Help with a game that is not visible would give its numbers away while the clock stands.
  if (game.status === 'paused') return 'The game is paused. Resume it for help.';
  if (isOver(game.status) && !isReview(asked))
    return 'This game is over. Start a new one for help.';
  // This is a rule of the game and no help with it, so the game keeps its standing.
  return request === 'hint' && isProtected(game)
    ? 'The first cell that you reveal is always safe.'
    : null;
}

/** Whether the request is for a look back at a loss. */
export function isReview({ request, scene, game }: Asked): boolean {
  return scene === game && game.status === 'lost' && request !== 'auto-play';
}

/** Whether chances that were asked for stay on, now that the board shows `scene`. */
export function keepsChances(
  scene: Scene,
  { scene: askedOn, game }: Asked,
  { wasLost, isAtStake }: { readonly wasLost: boolean; readonly isAtStake: boolean },
): boolean {
  // They would be help unasked in another game or puzzle, or with a game that still counts.
  if (('play' in scene && scene !== askedOn) || (isAtStake && helpsWith(scene, game))) return false;
  // At the end of the game they go, to show the mines.
  return scene !== game || wasLost || !isOver(game.status);
}

/** Whether the next reveal is safe wherever it is, because the mines will be laid around it. */
export function isProtected(scene: Scene): boolean {
  if (!(scene instanceof Game)) return false;
  const { board, mode, rules } = scene;
  return board.layout === null && (switchesOf(mode).noGuess || rules.firstClick !== 'none');
}

/** Whether help with the scene is help with the game: it is the game, or shows only its numbers. */
export function helpsWith(scene: Scene, game: Game): boolean {
  if (scene === game) return true;
  if (!sameField(scene.field, game.field)) return false;
  const open = [...scene.cells.keys()].filter(
    (cell) => typeof scene.cells[cell]!.face === 'number',
  );
  return (
    open.length > 0 && open.every((cell) => scene.cells[cell]!.face === game.cells[cell]!.face)
  );
}
