// What the page and the server say to each other. docs/ranking.md lists the routes.
import type { GameRecord } from '../record.ts';
import { layMines, type Field, type Layout } from '../minefield.ts';
import { seededRandom } from '../random.ts';
import { DEFAULT_RULES } from '../rules.ts';
import type { RankingName } from './rankings.ts';

export const PERIODS = ['all', 'week'] as const;

export type Period = (typeof PERIODS)[number];

/** The right to submit one game, whose mines follow from the seed. */
export interface Ticket {
  readonly id: string;
  readonly seed: number;
}

export interface Submission {
  readonly ticket: string;
  readonly name: string;
  readonly record: GameRecord;
  /** By the sender's clock. Whoever gives it is told `clock-wrong` where another try may help. */
  readonly sentAt?: number;
}

/** One player's best time. */
export interface RankingEntry {
  readonly rank: number;
  readonly name: string;
  readonly timeMs: number;
  /** The result's number, by which it is watched or removed. */
  readonly id: number;
  /** Tells players of one name apart. */
  readonly tag: string;
  /** When the server accepted it, in ISO 8601. */
  readonly date: string;
}

export interface RankingPage {
  readonly entries: readonly RankingEntry[];
  /** The entries of whoever asks, on whichever page they are. */
  readonly own: readonly RankingEntry[];
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly players: number;
}

/** A name that whoever asks has used, and how many results it has on all boards. */
export interface OwnName {
  readonly name: string;
  readonly results: number;
}

/** Where a player's best time stands. */
export interface Place {
  readonly rank: number;
  readonly players: number;
  readonly bestMs: number;
}

/** An accepted result, and the player's places now that it counts. */
export type Receipt = RankingName & {
  readonly id: number;
  readonly name: string;
  readonly timeMs: number;
  readonly all: Place;
  /** Null on a daily board, and for a player with no result this week. */
  readonly week: Place | null;
};

/** Whether this ranking has its players sign in, and whether the one who asks has done so. */
export interface Admission {
  readonly signIn: boolean;
  readonly signedIn: boolean;
}

/** What the browser holds on to while it is away at the provider's sign-in page. */
export interface SignInAttempt {
  readonly state: string;
  readonly nonce: string;
  readonly verifier: string;
}

export interface Account {
  readonly secret: string;
  /** What the provider calls the player. It is shown to the player alone. */
  readonly label: string | null;
}

/** The HTTP status of each refusal. */
export const STATUSES = {
  'bad-request': 400,
  'sign-in-failed': 400,
  'no-secret': 401,
  'sign-in-needed': 401,
  'cross-site': 403,
  'not-played': 403,
  'not-yours': 403,
  'ticket-foreign': 403,
  'not-found': 404,
  'ticket-unknown': 404,
  'ticket-used': 409,
  'clock-wrong': 409,
  'ticket-expired': 410,
  'too-large': 413,
  'not-json': 415,
  'not-ranked': 422,
  'not-won': 422,
  'other-board': 422,
  'impossible-time': 422,
  'too-often': 429,
  unavailable: 503,
} as const;

export type RefusalCode = keyof typeof STATUSES;

/** Why the ranking said no: a code for programs, and a message for players. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  /** With `ticket-used`, the result that used it, so that a lost answer can be asked for again. */
  readonly receipt?: Receipt;

  constructor(code: RefusalCode, reason: string, receipt?: Receipt) {
    super(reason);
    this.code = code;
    this.receipt = receipt;
  }
}

/** The mines of a ranked game. The page and the server each work them out from the ticket. */
export function rankedLayout(field: Field, start: number, seed: number): Layout {
  return layMines(field, start, DEFAULT_RULES.firstClick, seededRandom(seed));
}
