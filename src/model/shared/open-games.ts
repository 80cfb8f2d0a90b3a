import { scan, startWith, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import type { Layout } from '../minefield.ts';

/** What a game counts for: best times, the daily streak alone, or nothing. */
export type Standing = 'counts' | 'daily' | 'practice';
export type Waiting = 'set-aside' | 'given-up';

/** The win that a game is raced against, if any. */
export interface Rival {
  readonly beatMs?: number;
  /** How it got on, as formats/pace.ts writes it. A link may have the time alone. */
  readonly pace?: string;
}

/** What belongs to a game besides its record. It is saved with the game. */
export interface Details extends Rival {
  /** The cell that its board came with. It may be solvable from no other. */
  readonly start?: number;
  /** The date of which it is the daily board. */
  readonly daily?: string;
  /** The ranking's ticket, from which its mines came. */
  readonly ticket?: string;
  readonly standing?: Standing;
}

/** A game that is on the board, or waits to come back. The reducer never looks inside `game`. */
export interface OpenGame extends Details {
  readonly game: Game;
  /** The id of its save, and later of its entry in the history. */
  readonly id: string;
  readonly standing: Standing;
  readonly layout: Layout | null;
  readonly isUnderWay: boolean;
  readonly waiting?: Waiting;
  /** Practice that was opened while another game waited. */
  readonly isThrowaway?: boolean;
  /** It came to the board by "Back to my game". */
  readonly hasReturned?: boolean;
}

export interface OpenGames {
  readonly onBoard: OpenGame;
  /** The first is the one to which "Back to my game" leads. */
  readonly waiting: readonly OpenGame[];
  /** A token for the puzzle, replay or the like that is shown over the game. Only one can be. */
  readonly cover: symbol | null;
}

export type GamesEvent =
  | { kind: 'new' | 'open' | 'restore'; open: OpenGame }
  | { kind: 'back' }
  | { kind: 'reveal'; cell: number | null; layout: Layout | null; isUnderWay: boolean }
  | { kind: 'cover' | 'uncover'; cover: symbol }
  | { kind: 'update'; game: Game; details: Details }
  | { kind: 'drop'; game: Game };

/**
 * Which games are open after each event. Here game a is begun (r), a link opens b (o), the player
 * goes back (k), starts the new game c (n), and begins that.
 *
 *     event$     -r-o-k-n-r
 *     onBoard    aa-b-a-c-c
 *     waiting    00-a-0-a-0
 */
export function openGamesOf(
  first: OpenGames,
  event$: Observable<GamesEvent>,
): Observable<OpenGames> {
  return event$.pipe(scan(afterEvent, first), startWith(first));
}

/**
 * | Event              | What happens                                                       |
 * | ------------------ | ------------------------------------------------------------------ |
 * | `new`              | A game takes the board. The one before is given up, and waits      |
 * | `open`             | A game takes the board. The one before is set aside, and waits     |
 * | `back`             | A covered game that is under way is uncovered. Otherwise the first |
 * |                    | waiting game takes the board, and the one before is set aside last |
 * | `reveal`           | Games that were given up are gone, unless it was the starting cell |
 * | `restore`, `drop`  | A stored game waits last; a waiting game is gone                   |
 * | `cover`, `uncover` | Something is shown over the game on the board, or no longer        |
 * | `update`           | A game's details change                                            |
 *
 * Only a game that is under way can wait. A throwaway is not set aside while another game waits,
 * so that a run of links leads back to the player's own game.
 */
function afterEvent(state: OpenGames, event: GamesEvent): OpenGames {
  const { onBoard, waiting, cover } = state;
  switch (event.kind) {
    case 'new':
      return withOnBoard(event.open, [...leave(state, 'given-up'), ...waiting], state);
    case 'open': {
      const others = [...leave(state, 'set-aside'), ...waiting];
      const { standing, daily } = event.open;
      const isThrowaway = standing === 'practice' && !daily && others.length > 0;
      return withOnBoard({ ...event.open, isThrowaway }, others, state);
    }
    case 'back':
      if (hasCoveredGame(state) || !waiting[0]) return { ...state, cover: null };
      return withOnBoard(
        { ...waiting[0], hasReturned: true },
        [...waiting, ...leave(state, 'set-aside')],
        state,
      );
    case 'reveal': {
      const { cell, layout, isUnderWay } = event;
      const isSame = isUnderWay === onBoard.isUnderWay && layout === onBoard.layout;
      return {
        onBoard: isSame ? onBoard : { ...onBoard, layout, isUnderWay },
        waiting: waiting.filter((open) => open.waiting !== 'given-up' || cell === onBoard.start),
        cover,
      };
    }
    case 'restore':
      return event.open.isUnderWay ? { ...state, waiting: [...waiting, event.open] } : state;
    case 'cover':
      return { ...state, cover: event.cover };
    case 'uncover':
      return { ...state, cover: cover === event.cover ? null : cover };
    case 'update': {
      const update = (open: OpenGame): OpenGame =>
        open.game === event.game ? { ...open, ...event.details } : open;
      return { onBoard: update(onBoard), waiting: waiting.map(update), cover };
    }
    case 'drop':
      return { ...state, waiting: waiting.filter(({ game }) => game !== event.game) };
  }
}

/** The game on the board as it waits, or nothing if it does not wait. */
function leave({ onBoard, waiting }: OpenGames, as: Waiting): OpenGame[] {
  const isThrownAway = onBoard.isThrowaway && as === 'set-aside' && waiting.length > 0;
  return onBoard.isUnderWay && !isThrownAway ? [{ ...onBoard, waiting: as }] : [];
}

/**
 * Puts a game on the board, uncovered. It takes the details that it lacks from an open game on the
 * same mines. If it is practice it could show those mines, so such a game counts no more.
 */
function withOnBoard(open: OpenGame, others: readonly OpenGame[], before: OpenGames): OpenGames {
  const isOnSameMines = ({ layout }: OpenGame): boolean =>
    layout !== null && layout.join() === open.layout?.join();
  const twin = allIn(before).find(isOnSameMines);
  const onBoard = {
    ...open,
    id: allIn(before).find(({ game }) => game === open.game)?.id ?? open.id,
    start: open.start ?? twin?.start,
    ...firstRival(open, twin),
    daily: open.daily ?? twin?.daily,
    waiting: undefined,
  };
  const isExposed = (other: OpenGame): boolean =>
    open.standing === 'practice' && other.standing === 'counts' && isOnSameMines(other);
  const waiting = others
    .filter(({ game }) => game !== open.game)
    .map((other): OpenGame => (isExposed(other) ? { ...other, standing: 'practice' } : other));
  return { onBoard, waiting, cover: null };
}

export function allIn({ onBoard, waiting }: OpenGames): OpenGame[] {
  return [onBoard, ...waiting];
}

export function canGoBack(state: OpenGames): boolean {
  return hasCoveredGame(state) || state.waiting.length > 0;
}

function hasCoveredGame({ onBoard, cover }: OpenGames): boolean {
  return cover !== null && onBoard.isUnderWay;
}

/** A time and its pace stay together: both are those of the first that has a time. */
export function firstRival(...choices: (Rival | undefined)[]): Rival {
  const { beatMs, pace } = choices.find((choice) => choice?.beatMs !== undefined) ?? {};
  return { beatMs, pace };
}

export function detailsOf({ start, beatMs, pace, daily, ticket, standing }: Details): Details {
  return { start, beatMs, pace, daily, ticket, standing };
}
