import type { Layout } from '../minefield.ts';
import type { GameRecord } from '../record.ts';
import { replay } from '../records/replay.ts';
import { DEFAULT_RULES } from '../rules.ts';
import { switchesOf } from '../shared/modes.ts';
import { mainPresetOf } from '../shared/presets.ts';
import { dailySearch } from '../solver/daily-board.ts';
import type { Search } from '../solver/no-guess/search.ts';
import { rankedSearch } from '../solver/ranked-board.ts';
import type { Status } from '../status.ts';
import { rankedLayout, Refusal } from './protocol.ts';
import { idOf, type RankingId } from './rankings.ts';

/** A hundred moves a second, kept up for a whole game, is several times what any hand does. */
export const MIN_MS_PER_OPENING = 10;

/** How far the player's clock, and those of two servers, may disagree. */
const CLOCK_SLACK_MS = 1000;

/** What the server knows of a ticket: how old it is, and what its board follows from. */
export type Issued = { readonly ageMs: number } & ({ seed: number } | { date: string });

/** A win, as the replay found it. */
interface Win {
  readonly ranking: RankingId;
  readonly timeMs: number;
  /** The replay's own record, which holds nothing that was not played. */
  readonly record: GameRecord;
}

/**
 * Replays a record that claims a win on a ticket's board. Anything else throws a `Refusal`.
 * A sender who `canWait` is not finally refused over the ticket's age.
 */
export function* winOn(ticket: Issued, record: GameRecord, canWait = false): Search<Win> {
  const ranking =
    'date' in ticket ? idOf({ preset: 'daily', date: ticket.date }) : rankingOf(record);
  if (!record.layout) throw new Refusal('not-won', 'This game has not begun.');

  const { openings, status, timeMs, played } = playedOut(record);
  const [start] = openings;
  if (start === undefined) throw new Refusal('not-won', 'This game has not begun.');
  if ((yield* layoutOf(ticket, record, start)).join() !== record.layout.join()) {
    throw new Refusal('other-board', 'This game was not played on the board of its ticket.');
  }
  if (status !== 'won') {
    const fate = status === 'lost' ? 'was lost' : 'is not finished';
    throw new Refusal('not-won', `This game ${fate}. Only wins are ranked.`);
  }

  const { ageMs } = ticket;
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
  return { ranking, timeMs, record: played };
}

/** It lets go of the game itself, which is too heavy to keep during many searches at once. */
function playedOut(record: GameRecord): {
  openings: number[];
  status: Status;
  timeMs: number;
  played: GameRecord;
} {
  const openings: number[] = [];
  const game = replay(record, undefined, ({ turn$ }) =>
    turn$.subscribe(({ move, effect }) => {
      if (effect.kind === 'open' && 'cell' in move && move.cell !== null) openings.push(move.cell);
    }),
  );
  return { openings, status: game.status, timeMs: game.elapsedMs, played: game.record };
}

/** The mines that this ticket gives a game whose first reveal is at `start`. */
function* layoutOf(ticket: Issued, record: GameRecord, start: number): Search<Layout> {
  if ('seed' in ticket) {
    if (switchesOf(record.mode).noGuess) return yield* rankedSearch(record, start, ticket.seed);
    return rankedLayout(record, start, ticket.seed);
  }
  const daily = yield* dailySearch(ticket.date);
  if (start === daily.start) return daily.layout;
  throw new Refusal('other-board', 'This game did not begin at the daily board’s marked cell.');
}

function rankingOf(record: GameRecord): RankingId {
  const preset = mainPresetOf(record);
  if (!preset)
    throw new Refusal('other-board', 'Only Beginner, Intermediate and Expert are ranked.');
  const problem = conditionsProblem(record);
  if (problem) throw new Refusal('not-ranked', problem);
  return switchesOf(record.mode).noGuess ? idOf({ preset, mode: 'no-guess' }) : preset;
}

function conditionsProblem({ mode, practice, rules, moves }: GameRecord): string | null {
  if (!switchesOf(mode).ranked) return 'This game was not played as a ranked game.';
  if (practice) return 'A practice game is never ranked.';
  // Question marks and chords are the player's own affair: they change no board, and the replay follows them.
  if (rules.firstClick !== DEFAULT_RULES.firstClick)
    return 'The first click of a ranked game opens an area, but this one changes "firstClick".';
  return moves.every((move) => 'cell' in move) ? null : 'A ranked game has no pause.';
}
