import type { Size } from '../../model/grid.ts';
import type { Effect, Move, MoveRefusal, Waste } from '../../model/move.ts';
import { counted } from '../../model/shared/words.ts';
import { cellOf } from '../../model/inspector/lanes.ts';
import { noteOf, type Note } from '../../model/inspector/recording.ts';
import type { TraceEvent } from '../../model/trace/trace.ts';
import type { Remark } from '../shared/trace/wording.ts';
import { placeOnScreen } from '../shared/upright.ts';

const REASONS: Record<Waste | MoveRefusal, string> = {
  'off-board': 'the button was let go off the board',
  marked: 'a mark guards that cell',
  open: 'that cell is open already',
  covered: 'a chord needs an open number, and that cell is covered',
  'flag-count': 'the flags around that cell do not match its number',
  'nothing-to-open': 'no neighbour of that cell is left to open',
  ended: 'the game is over',
  paused: 'the game is paused',
  'not-paused': 'the game is not paused',
  'not-started': 'the clock has not started',
  ranked: 'a ranked game cannot be paused',
};

function whereInWords(size: Size, cell: number | null): string {
  return cell === null ? 'off the board' : `at ${placeOnScreen(size, cell)}`;
}

function moveInWords(size: Size, move: Move): string {
  return 'cell' in move ? `${move.kind} ${whereInWords(size, move.cell)}` : move.kind;
}

function effectInWords(effect: Effect): string {
  switch (effect.kind) {
    case 'open':
      return `opened ${counted(effect.cells.length, 'cell')}`;
    case 'mark':
      return `changed the mark from ${effect.from} to ${effect.to}`;
    case 'pause':
      return 'stopped the clock';
    case 'resume':
      return 'started the clock again';
    case 'wasted':
    case 'refused':
      return `changed nothing, because ${REASONS[effect.reason]}`;
  }
}

/** Names the cell that an event is about. */
export function remarkOn(size: Size): Remark {
  return (event) => {
    const cell = cellOf(event);
    return cell === null || cell >= size.columns * size.rows ? '' : ` ${whereInWords(size, cell)}`;
  };
}

/** "Move 2, reveal at row 1, column 1, opened 6 cells." */
export function turnInWords(size: Size, event: TraceEvent | undefined): string {
  const { turn, moves } = event ? noteOf(event) : ({} as Partial<Note>);
  return turn
    ? `Move ${moves}, ${moveInWords(size, turn.move)}, ${effectInWords(turn.effect)}.`
    : '';
}
