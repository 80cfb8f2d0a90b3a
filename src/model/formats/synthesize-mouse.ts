import type { Board } from '../board.ts';
import { CLASSIC_CELL_SIZE, type EventKind, type RecordedEvent } from './recording.ts';
import type { Game } from '../game.ts';
import { neighboursOf, pointOf } from '../grid.ts';
import type { CellMove, Effect } from '../move.ts';
import type { GameRecord } from '../record.ts';
import { replay } from '../records/replay.ts';
import type { Turn } from '../turn.ts';
import type { Track } from './replay.ts';

/** A move as another program's mouse would make it, or its switch for question marks. */
type Act = CellMove | 'toggle-questions';

const BUTTONS = { reveal: 'left', mark: 'right', flag: 'right', chord: 'middle' } as const;

/**
 * Replays one of our games as mouse events at the centre of each cell, so that the same
 * cells open under the rules of other programs. There, a click on a number does not chord, and
 * a question mark guards nothing.
 */
export function trackOf(record: GameRecord): Track {
  const turns: Turn[] = [];
  replay(record, undefined, (game) => game.turn$.subscribe((turn) => turns.push(turn)));
  const questionMarks = turns.some(({ effect }) => 'to' in effect && effect.to === 'question');

  const events: RecordedEvent[] = [];
  replay(record, undefined, (game) => {
    game.turn$.subscribe(({ move, effect }) => {
      if (!('cell' in move) || effect.kind === 'refused') return;
      for (const act of actsOf(move, effect, game, questionMarks)) {
        events.push(...eventsOf(act, move.at, game.board));
      }
    });
  });
  return { cellSize: CLASSIC_CELL_SIZE, questionMarks, events };
}

/** The board is as the move left it. */
function actsOf(move: CellMove, effect: Effect, game: Game, questionMarks: boolean): Act[] {
  const { board, rules, status } = game;
  const { cell } = move;
  if (cell === null) return [move];
  if (effect.kind === 'mark') {
    const skipsQuestion = questionMarks && effect.from === 'flag' && effect.to === 'none';
    return skipsQuestion ? ['toggle-questions', move, 'toggle-questions'] : [move];
  }

  const isGuard = (index: number): boolean =>
    rules.questionsGuard && board.cell(index).mark === 'question';
  const around = neighboursOf(board.size, cell);
  if (effect.kind !== 'open') {
    const wasGuarded = isGuard(cell) || (move.kind === 'chord' && around.some(isGuard));
    return [wasGuarded ? { ...move, cell: null } : move];
  }

  const isChord = !effect.cells.includes(cell);
  const plain: Act = { kind: isChord ? 'chord' : 'reveal', cell };
  if (status === 'lost') return [plain];

  // A chord would open the question marks as well, so its cells are revealed one by one.
  const opened = around.filter((other) => effect.cells.includes(other));
  const opens = isChord && around.some(isGuard) ? opened.map(reveal) : [plain];
  // A flag stands in for each question mark that stopped the spread. Three marks go full circle.
  const zeros = effect.cells.filter((index) => board.cell(index).content === 0);
  const guards = new Set(zeros.flatMap((zero) => neighboursOf(board.size, zero).filter(isGuard)));
  const marks = [...guards].map((guard): Act => ({ kind: 'mark', cell: guard }));
  return [...marks, ...marks, ...opens, ...marks];
}

function reveal(cell: number): Act {
  return { kind: 'reveal', cell };
}

function eventsOf(act: Act, at: number, { size }: Board): RecordedEvent[] {
  const cell = act === 'toggle-questions' ? null : act.cell;
  const { column, row } = cell === null ? { column: -1, row: -1 } : pointOf(size, cell);
  const [x, y] = [(column + 0.5) * CLASSIC_CELL_SIZE, (row + 0.5) * CLASSIC_CELL_SIZE];
  const kinds: EventKind[] =
    act === 'toggle-questions' ? [act] : [`${BUTTONS[act.kind]}-down`, `${BUTTONS[act.kind]}-up`];
  return kinds.map((kind) => ({ kind, at, x, y }));
}
