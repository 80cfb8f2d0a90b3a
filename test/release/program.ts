// A user's program. It is type-checked against dist/lib, through the package's own name, never run.
import { cuesOf, Game, replay, seededRandom } from 'marblesweeper';
import { bestMove, findHint, generateNoGuess, mineProbabilities } from 'marblesweeper';
import type { Cue, Effect, Face, GameRecord, Inputs, Move, Point } from 'marblesweeper';
import type { Position, Rules, Setup, Status, TimedMove, Turn } from 'marblesweeper';
import type { Observable } from 'rxjs';

type Mark = 'none' | 'flag' | 'question';
type Mode = 'classic' | 'no-guess' | 'ranked' | 'ranked-no-guess';
type Size = { columns: number; rows: number };
type Layout = readonly string[];

/** Takes values of a type, but not an `any`, which is what a lost declaration turns into. */
declare function are<T>(): <V extends T[]>(
  ...values: V & (0 extends 1 & V[number] ? never : V)
) => void;

// What a program writes.
const field = { columns: 3, rows: 1, mines: 1 };
const rules: Rules = {
  firstClick: 'opening',
  questionMarks: true,
  questionsGuard: true,
  clickChords: true,
};
const inputs: Inputs = { now: Date.now, random: Math.random };
const setup: Setup = {
  ...field,
  rules: { firstClick: 'cell' },
  layout: null,
  mode: 'ranked',
  practice: false,
};
const timed: TimedMove = { kind: 'reveal', cell: 0, at: 0 };
const record: GameRecord = {
  version: 1,
  ...field,
  rules,
  mode: 'no-guess',
  practice: true,
  layout: ['.*.'],
  moves: [timed],
};
const start: Point = { column: 0, row: 0 };
const position: Position = { mines: 1, view: ['1##'] };
export const turn: Turn = { move: timed, effect: { kind: 'open', cells: [0] }, status: 'playing' };
export const statuses: Status[] = ['ready', 'playing', 'paused', 'won', 'lost'];
export const cues: Cue[] = ['reveal', 'mark', 'won', 'lost'];
export const inPlay: Face[] = [0, 'covered', 'flag', 'question'];
export const atEnd: Face[] = [
  'mine-found',
  'mine-missed',
  'mine-hit',
  'wrong-flag',
  'wrong-question',
];
const moves: Move[] = [
  ...(['reveal', 'mark', 'flag', 'chord'] as const).map((kind) => ({ kind, cell: 0 })),
  { kind: 'reveal', cell: null },
  { kind: 'pause' },
  { kind: 'resume' },
];
const wastes = ['off-board', 'marked', 'open', 'covered', 'flag-count', 'nothing-to-open'] as const;
const refusals = ['ended', 'paused', 'not-paused', 'not-started', 'ranked'] as const;
export const effects: Effect[] = [
  { kind: 'open', cells: [0] },
  { kind: 'mark', cell: 0, from: 'none', to: 'flag' },
  { kind: 'pause' },
  { kind: 'resume' },
  ...wastes.map((reason) => ({ kind: 'wasted' as const, reason })),
  ...refusals.map((reason) => ({ kind: 'refused' as const, reason })),
];

// Every way to a game gives a Game, with all its members.
const games = [
  new Game(setup, inputs),
  new Game(field, { now: () => 0, random: seededRandom(1) }),
  Game.fromLayout(['.*.'], inputs, { firstClick: 'none' }),
  replay(record),
  replay(record, inputs),
] as const;
are<Game>()(...games);

const game: Game = games[0];
are<Size & { mines: number }>()(game.record);
are<Rules>()(game.record.rules);
are<Mode>()(game.record.mode);
are<Layout | null>()(game.record.layout);
are<() => number>()(seededRandom(1));
are<Status>()(game.status);
are<boolean>()(game.record.practice);
are<number>()(game.elapsedMs, game.record.version, game.record.moves[0].at);
are<GameRecord>()(game.record);
are<Observable<Turn>>()(game.turn$);
are<Observable<Status>>()(game.status$);
are<Observable<number>>()(game.minesLeft$, game.seconds$);
are<Observable<boolean>>()(game.board.won$, game.board.lost$);
are<Observable<Cue>>()(cuesOf(game.turn$));
are<Face>()(game.cells[0].face);
are<Observable<Face>>()(game.cells[0].face$);
for (const move of moves) game.play(move);
game.turn$.subscribe(({ move, effect, status }) => {
  are<TimedMove>()(move);
  are<Status>()(status);
  if (effect.kind === 'open') are<readonly number[]>()(effect.cells);
  if (effect.kind === 'mark') are<[number, Mark, Mark]>()([effect.cell, effect.from, effect.to]);
  if (effect.kind === 'wasted' || effect.kind === 'refused') are<string>()(effect.reason);
});
// @ts-expect-error A reveal needs a cell.
game.play({ kind: 'reveal' });

// The solver.
type Hint = { cell: Point; clues: Point[]; usesMineCount: boolean; steps: string[] };
are<string[]>()(generateNoGuess({ ...field, start, seed: 1 }));
are<(number | null)[][]>()(mineProbabilities(position));
are<Hint | null>()(findHint(position));
are<{ column: number; row: number }>()(bestMove(position));
