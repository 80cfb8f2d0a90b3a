import { distinctUntilChanged, map, startWith, Subscription, type Observable } from 'rxjs';
import type { Face } from '../cell.ts';
import type { Effect } from '../move.ts';
import type { GameRecord } from '../record.ts';
import { replay } from '../records/replay.ts';
import { cuesOf } from '../shared/cues.ts';
import { BOOLEANS, CUES, DIGITS, FACES, STATUSES, type Letters } from '../marbles/letters.ts';

/** What one stream emitted in a game. None of them emits twice in one move. */
export interface Output {
  readonly name: string;
  /** How a test gets the stream from its `game`. */
  readonly code: string;
  readonly letters: Letters;
  /** By the number of the move. The value at 0 is the one that a subscriber gets at once. */
  readonly values: Map<number, unknown>;
}

type EffectName = Effect['kind'] | Extract<Effect, { reason: string }>['reason'];

const EFFECTS: Letters<EffectName> = { m: 'mark', p: 'pause', u: 'resume' };

/** All that came out of a game: its streams, and the faces that it ended with. */
export function outputsOf(
  record: GameRecord,
  chosen: number,
): { outputs: Output[]; faces: Face[] } {
  const outputs: Output[] = [];
  const taps = new Subscription();
  let moves = 0;
  const tap = (name: string, code: string, letters: Letters, value$: Observable<unknown>): void => {
    const values = new Map<number, unknown>();
    taps.add(value$.subscribe((value) => values.set(moves, value)));
    outputs.push({ name, code, letters, values });
  };

  const { cells } = replay(record, undefined, (game) => {
    const { board, turn$ } = game;
    taps.add(game.move$.subscribe(() => moves++));
    const effect$ = turn$.pipe(map(({ effect }) => summaryOf(effect)));
    tap('effect', 'effect$', { ...DIGITS, ...EFFECTS }, effect$);
    tap('face', `game.cells[${chosen}].face$`, FACES, board.cell(chosen).face$);
    tap('won', 'game.board.won$', BOOLEANS, board.won$);
    tap('lost', 'game.board.lost$', BOOLEANS, board.lost$);
    tap('status', 'game.status$', STATUSES, game.status$);
    tap('minesLeft', 'game.minesLeft$', DIGITS, game.minesLeft$);
    tap('seconds', 'game.seconds$', DIGITS, newSecondsOf(turn$.pipe(map(({ move }) => move.at))));
    tap('cue', 'cuesOf(game.turn$)', CUES, cuesOf(turn$));
  });
  taps.unsubscribe();
  return { outputs, faces: cells.map(({ face }) => face) };
}

function summaryOf(effect: Effect): number | EffectName {
  if (effect.kind === 'open') return effect.cells.length;
  return 'reason' in effect ? effect.reason : effect.kind;
}

/** A record replays before its timer ticks, so the seconds are read off the moves. */
function newSecondsOf(time$: Observable<number>): Observable<number> {
  return time$.pipe(
    startWith(0),
    map((at) => Math.floor(at / 1000)),
    distinctUntilChanged(),
  );
}
