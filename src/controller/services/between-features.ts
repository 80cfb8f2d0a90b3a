// What features say to each other, in the streams that main.ts hands from one to the next.
import type { Observable } from 'rxjs';
import type { Replay } from '../../model/formats/replay.ts';
import type { Game } from '../../model/game.ts';
import type { GameRecord } from '../../model/record.ts';
import type { Category } from '../../model/records/category.ts';
import type { Press } from '../../model/shared/mouse.ts';
import type { Dialog } from '../../view/shared/dialog.ts';

/** A game to be shown on the board. `title` says whose it is, or from when. */
export interface ReplayRequest {
  readonly record: GameRecord;
  readonly title: string;
  /** It is a win, to be raced unseen. */
  readonly isRace?: boolean;
}

/** A replay that is on the board. */
export interface ShownReplay extends Replay {
  /** Empty unless the file has them. */
  readonly presses: readonly (Press & { readonly at: number; readonly movesBefore: number })[];
  /** How many moves it has played, and whether that is only a preview. */
  readonly place$: Observable<{ readonly moves: number; readonly isPreview: boolean }>;
  /** Pauses it after so many moves. Null then goes back. */
  readonly preview: (moves: number | null) => void;
}

/** What a site with a ranking adds to the daily board. Each part is there while subscribed to. */
export interface DailyRanking {
  /** The day's leaders beside a finished game, and for a first win, the offer to publish it. */
  result(game: Game, date: string, isFirstAttempt: boolean): Observable<unknown>;
  /** The day's whole ranking. Its replays are closed unless the day `isPlayed`. */
  page(day: { date: string; isPlayed: boolean }, dialog: Dialog): Observable<Node>;
}

/** A page of the "Scores" dialog. */
export interface ScoresTab {
  /** A page labelled "Statistics" becomes a part of that tab, and never holds it up. */
  readonly label: string;
  /** Whether the page has no use for the board chooser. */
  readonly forAllBoards?: boolean;
  /** The page for the chosen board, which works while subscribed to. An error is shown in its place. */
  page(category: Category, dialog: Dialog): Observable<Node>;
}
