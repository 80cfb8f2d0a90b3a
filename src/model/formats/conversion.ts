import { Subject } from 'rxjs';
import { damaged } from './bytes.ts';
import type { RecordedEvent, Recording } from './recording.ts';
import { label } from './text.ts';
import { Game } from '../game.ts';
import { mouseMovesOf, type Press } from '../shared/mouse.ts';
import { seededRandom } from '../random.ts';
import type { GameRecord } from '../record.ts';
import { replay } from '../records/replay.ts';
import type { Rules } from '../rules.ts';
import { isOver } from '../status.ts';
import { cellUnder, type Replay } from './replay.ts';

/** How other programs play. The stored layout already allows for the first click. */
const FOREIGN_RULES: Partial<Rules> = {
  firstClick: 'none',
  questionsGuard: false,
  clickChords: false,
};

/** Plays a recording with the code that handles a live mouse. */
export function replayOfRecording(recording: Recording): Replay {
  const { layout, cellSize, questionMarks, mustEnd } = recording;
  if (cellSize === 0) throw damaged('its cells are 0 pixels wide');

  let now = 0;
  const inputs = { now: () => now, random: seededRandom(0) };
  const everQuestions =
    questionMarks || recording.events.some(({ kind }) => kind === 'toggle-questions');
  const game = Game.fromLayout(layout, inputs, { ...FOREIGN_RULES, questionMarks: everQuestions });
  const perform = performerOf(game, recording);

  const events: RecordedEvent[] = [];
  const eventOfMove: number[] = [];
  game.move$.subscribe(() => eventOfMove.push(events.length));
  let [startedAt, endedAt] = [0, 0];
  for (const event of recording.events) {
    // Until the timer starts, each event may be the one that starts it.
    if (game.status === 'ready') startedAt = event.at;
    endedAt = event.at;
    now = Math.max(now, event.at - startedAt);
    perform(event);
    events.push(event.at === now ? event : { ...event, at: now });
    if (isOver(game.status)) break;
  }

  const { status } = game;
  const ending = status === 'won' || status === 'lost' ? status : 'unfinished';
  if (mustEnd && !mustEnd.in.includes(ending)) throw new RangeError(mustEnd.otherwise(ending));
  const timeMs = recording.quotedTimeMs ?? Math.max(0, endedAt - startedAt);
  return {
    record: { ...game.record, layout },
    timeMs: isOver(game.status) ? timeMs : null,
    player: recording.player,
    program: label(recording.program),
    track: { cellSize, questionMarks, events },
    eventOfMove,
  };
}

/** Gives the function that does to the game what one recorded event did. */
function performerOf(game: Game, recording: Recording): (event: RecordedEvent) => void {
  let { questionMarks } = recording;
  // Unlike our own rule for it, this one counts the click as a chord.
  const chordsOn = (index: number | null): boolean => {
    const cell = recording.clickChords && index !== null ? game.board.cell(index) : null;
    return cell !== null && cell.clicked && cell.content !== 0;
  };
  const presses = new Subject<Press>();
  mouseMovesOf(presses, (cell) => game.board.cell(cell).clicked).subscribe((move) => {
    const isSwitchedOff = game.rules.questionMarks && !questionMarks;
    if (move.kind === 'mark' && isSwitchedOff) game.play({ ...move, kind: 'flag' });
    else if (move.kind === 'reveal' && chordsOn(move.cell)) game.play({ ...move, kind: 'chord' });
    else game.play(move);
  });

  return (event) => {
    // Most events only move the pointer, which never makes a move.
    if (event.kind === 'move') return;
    const cell = cellUnder(event, game.field, recording.cellSize);
    if (event.kind === 'toggle-questions') {
      questionMarks = !questionMarks;
    } else if (event.kind === 'preflag') {
      // A flag that is listed twice must stay.
      const isFlagged = cell !== null && game.board.cell(cell).mark === 'flag';
      game.play({ kind: 'flag', cell: isFlagged ? null : cell });
    } else {
      presses.next({ kind: event.kind, cell });
    }
  };
}

/** One of our own games. Playing it again drops any moves that a file lists after the end. */
export function replayOfRecord(record: GameRecord): Replay {
  const { layout } = record;
  if (!layout) throw new RangeError('This game has no mines yet: the first reveal lays them.');
  const game = replay(record);
  return {
    record: { ...game.record, layout },
    timeMs: isOver(game.status) ? game.elapsedMs : null,
    player: () => '',
    program: 'Marblesweeper',
    track: null,
    eventOfMove: [],
  };
}
