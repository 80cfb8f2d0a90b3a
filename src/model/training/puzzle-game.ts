import { filter, map, withLatestFrom, type Observable } from 'rxjs';
import { Game, type Inputs } from '../game.ts';
import { neighboursOf } from '../grid.ts';
import type { Move, MoveRefusal } from '../move.ts';
import { effectOf, type Rules } from '../rules.ts';
import type { Puzzle } from '../solver/puzzles/puzzle.ts';

/** What a move would change, by the player's own choice: a spread is not chosen. */
export interface Try {
  readonly kind: 'reveal' | 'chord' | 'mark';
  readonly cells: readonly number[];
}

/** A real game that stands at a puzzle's position, and takes only the moves that are allowed. */
export function puzzleGameOf(
  { layout, position, flags }: Puzzle,
  inputs: Inputs,
  rules: Partial<Rules>,
  allows: (tried: Try, game: Game) => boolean,
): Game {
  const symbols = [...position.view.join('')];
  const isGiven = (cell: number): boolean => symbols[cell] !== '#';
  const veto = (game: Game, move: Move): MoveRefusal | null => {
    const tried = tryOf(move, game);
    return !tried || tried.cells.every(isGiven) || allows(tried, game) ? null : 'ended';
  };
  const game = Game.fromLayout(layout, { ...inputs, veto }, rules);
  const cells = [...symbols.keys()];
  const flag = (cell: number): void => game.play({ kind: 'flag', cell });
  // In a lost game, a mark may have stopped a spread. A flag stops it here too, and is taken off.
  const stops = cells.filter(
    (cell) => !isGiven(cell) && neighboursOf(game.field, cell).some((by) => symbols[by] === '0'),
  );
  stops.forEach(flag);
  for (const cell of cells.filter(isGiven)) {
    if (!game.board.cell(cell).clicked) game.play({ kind: 'reveal', cell });
  }
  // A second flag move takes each stop's flag off. Then the puzzle's own flags go on.
  [...stops, ...flags].forEach(flag);
  return game;
}

/** Each move that would change something, once it has been made or refused. */
export function triesIn(game: Game): Observable<Try & { readonly isAllowed: boolean }> {
  // `move$` emits before the move is made, so a try is read from the board as it was.
  const try$ = game.move$.pipe(map((move) => tryOf(move, game)));
  return game.turn$.pipe(
    withLatestFrom(try$),
    map(([{ effect }, tried]) => tried && { ...tried, isAllowed: effect.kind !== 'refused' }),
    filter((tried) => tried !== null),
  );
}

/** Marks are free. To open cells is right only if every one of them is provably safe. */
export function isSound({ safe }: Puzzle, { kind, cells }: Try): boolean {
  return kind === 'mark' || cells.every((cell) => safe.includes(cell));
}

function tryOf(move: Move, { board, field, rules, status }: Game): Try | null {
  if (!('cell' in move) || move.cell === null || status === 'paused') return null;
  const effect = effectOf(move, board, rules);
  if (effect.kind === 'mark') return { kind: 'mark', cells: [move.cell] };
  if (effect.kind !== 'open') return null;
  if (effect.cells.includes(move.cell)) return { kind: 'reveal', cells: [move.cell] };
  const cells = neighboursOf(field, move.cell).filter((cell) => effect.cells.includes(cell));
  return { kind: 'chord', cells };
}
