import type { GameRecord } from '../record.ts';
import { replay } from '../records/replay.ts';
import { DEFAULT_RULES } from '../rules.ts';
import { mainPresetOf, type MainPreset } from '../shared/presets.ts';
import { rankedLayout, Refusal } from './protocol.ts';

/** A hundred moves a second, kept up for a whole game, is several times what any hand does. */
export const MIN_MS_PER_OPENING = 10;

/** How far the player's clock, and those of two servers, may disagree. */
const CLOCK_SLACK_MS = 1000;

/** A win, as the replay found it. */
interface Win {
  readonly preset: MainPreset;
  readonly timeMs: number;
  /** The replay's own record, which holds nothing that was not played. */
  readonly record: GameRecord;
}

/**
 * Replays a record that claims a win on the board of `seed`, which was issued `ageMs` ago.
 * Anything else throws a `Refusal`. A sender who `canWait` is not finally refused over the age.
 */
export function winOn(seed: number, ageMs: number, record: GameRecord, canWait = false): Win {
  const preset = rankedPresetOf(record);
  if (!record.layout) throw new Refusal('not-won', 'This game has not begun.');

  const openings: number[] = [];
  const game = replay(record, undefined, ({ turn$ }) =>
    turn$.subscribe(({ move, effect }) => {
      if (effect.kind === 'open' && 'cell' in move && move.cell !== null) openings.push(move.cell);
    }),
  );

  const [start] = openings;
  if (start === undefined) throw new Refusal('not-won', 'This game has not begun.');
  if (rankedLayout(record, start, seed).join() !== record.layout.join()) {
    throw new Refusal('other-board', 'This game was not played on the board of its ticket.');
  }
  if (game.status !== 'won') {
    const fate = game.status === 'lost' ? 'was lost' : 'is not finished';
    throw new Refusal('not-won', `This game ${fate}. Only wins are ranked.`);
  }

  const timeMs = game.elapsedMs;
  // A ticket from the future shows that the server's clock was set back, so its age is unknown.
  if (timeMs > ageMs + CLOCK_SLACK_MS && ageMs >= -CLOCK_SLACK_MS) {
    throw canWait
      ? new Refusal('clock-wrong', "By the server's clock, this game cannot have ended yet.")
      : new Refusal('impossible-time', 'This game lasts longer than its ticket has existed.');
  }
  // The clock starts with the first opening.
  if (timeMs < (openings.length - 1) * MIN_MS_PER_OPENING) {
    throw new Refusal('impossible-time', `Nobody makes ${openings.length} moves in ${timeMs} ms.`);
  }
  return { preset, timeMs, record: game.record };
}

function rankedPresetOf(record: GameRecord): MainPreset {
  const preset = mainPresetOf(record);
  if (!preset)
    throw new Refusal('other-board', 'Only Beginner, Intermediate and Expert are ranked.');
  const problem = conditionsProblem(record);
  if (problem) throw new Refusal('not-ranked', problem);
  return preset;
}

function conditionsProblem({ mode, practice, rules, moves }: GameRecord): string | null {
  if (mode !== 'ranked') return 'This game was not played as a ranked game.';
  if (practice) return 'A practice game is never ranked.';
  // Question marks and chords are the player's own affair: they change no board, and the replay follows them.
  if (rules.firstClick !== DEFAULT_RULES.firstClick)
    return 'The first click of a ranked game opens an area, but this one changes "firstClick".';
  return moves.every((move) => 'cell' in move) ? null : 'A ranked game has no pause.';
}
