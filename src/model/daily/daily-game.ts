import { Game, type Inputs } from '../game.ts';
import { fieldOf } from '../minefield.ts';
import type { Move, MoveRefusal } from '../move.ts';
import type { Rules } from '../rules.ts';
import type { DailyBoard } from '../solver/daily-board.ts';

export interface DatedBoard extends DailyBoard {
  readonly date: string;
}

/** A daily board as it is first put up. Nothing but its starting cell can be the first move. */
export class DailyGame extends Game {
  readonly daily: DatedBoard;

  constructor(daily: DatedBoard, inputs: Inputs, rules?: Partial<Rules>) {
    const { layout, start } = daily;
    const veto = ({ status }: Game, move: Move): MoveRefusal | null =>
      status === 'ready' && 'cell' in move && (move.kind !== 'reveal' || move.cell !== start)
        ? 'not-started'
        : null;
    // Practice, as far as best times and win streaks go. The daily streak is kept apart.
    super({ ...fieldOf(layout), layout, rules, practice: true }, { ...inputs, veto });
    this.daily = daily;
  }
}
