// A user's program. It is type-checked against dist/lib, through the package's own name, never run.
import { cuesOf, Game, replay, seededRandom } from 'marblesweeper';
import { bestMove, findHint, generateNoGuess, mineProbabilities } from 'marblesweeper';
import type { Cue, Effect, Face, GameRecord, Inputs, Move, Point } from 'marblesweeper';
import type { Position, Rules, Setup, Status, TimedMove, Turn } from 'marblesweeper';
import type { Observable } from 'rxjs';

type Mark = 'none' | 'flag' | 'question';
type Mode = 'classic' | 'no-guess' | 'ranked';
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
const effects: Effect[] = [
  { kind: 'open', cells: [0] },
  { kind: 'mark', cell: 0, from: 'none', to: 'flag' },
  { kind: 'pause' },
  { kind: 'resume' },
  ...wastes.map((reason) => ({ kind: 'wasted' as const, reason })),
  ...refusals.map((reason) => ({ kind: 'refused' as const, reason })),
];

// Every way to a game gives a Game, with all its members.
class Subclass extends Game {}
const { fromLayout } = Game;
const games = [
  new Game(setup, inputs),
  new Game(field, { now: () => 0, random: seededRandom(1) }),
  new Subclass(record, inputs),
  Game.fromLayout(['.*.'], inputs, { firstClick: 'none' }),
  fromLayout(['.*.'], inputs),
  replay(record),
  replay(record, inputs),
] as const;
are<Game>()(...games);

const game: Game = games[0];
are<Size & { mines: number }>()(game.field, game.record);
are<Rules>()(game.rules, game.record.rules);
are<Mode>()(game.mode, game.record.mode);
are<() => number>()(game.random, seededRandom(1));
are<number | undefined>()(game.random.seed, seededRandom(1).seed);
are<Status>()(game.status);
are<boolean>()(game.practice, game.isRanked, game.record.practice);
are<number>()(game.elapsedMs, game.record.version, game.record.moves[0].at);
are<GameRecord>()(game.record);
are<Observable<TimedMove>>()(game.move$);
are<Observable<Turn>>()(game.turn$);
are<Observable<Status>>()(game.status$);
are<Observable<number>>()(game.minesLeft$, game.seconds$);
are<Observable<boolean>>()(game.practice$);
are<Observable<Cue>>()(cuesOf(game.turn$));
game.makePractice();
for (const move of moves) {
  if (game.needsMines(move)) are<number>()(move.cell);
  game.play(move);
}
game.turn$.subscribe(({ move, effect, status }) => {
  are<TimedMove>()(move);
  are<Status>()(status);
  if (effect.kind === 'open') are<readonly number[]>()(effect.cells);
  if (effect.kind === 'mark') are<[number, Mark, Mark]>()([effect.cell, effect.from, effect.to]);
  if (effect.kind === 'wasted' || effect.kind === 'refused') are<string>()(effect.reason);
});
// @ts-expect-error A reveal needs a cell.
game.play({ kind: 'reveal' });

const { board } = game;
are<Size>()(board.size);
are<Layout | null>()(board.layout, game.record.layout);
are<Observable<boolean>>()(board.won$, board.lost$);
board.lay(['.*.']);
for (const effect of effects) board.write(effect);

for (const cell of [game.cells[0], board.cells[0], board.cell(0)]) {
  are<Face>()(cell.face);
  are<boolean>()(cell.clicked);
  are<Mark>()(cell.mark);
  are<number | 'mine'>()(cell.content);
  are<Observable<Face>>()(cell.face$);
  are<Observable<boolean>>()(cell.clicked$);
  are<Observable<Mark>>()(cell.mark$);
  are<Observable<number | 'mine'>>()(cell.content$);
  are<Observable<'won' | 'lost' | null>>()(cell.outcome$);
  for (const content of ['mine', 1] as const) cell.lay(content);
  for (const mark of ['none', 'flag', 'question'] as const) cell.setMark(mark);
  for (const outcome of ['won', 'lost'] as const) cell.end(outcome);
  cell.click();
}

// The solver.
type Hint = { cell: Point; clues: Point[]; usesMineCount: boolean; steps: string[] };
are<string[]>()(generateNoGuess({ ...field, start, seed: 1 }));
are<(number | null)[][]>()(mineProbabilities(position));
are<Hint | null>()(findHint(position));
are<{ column: number; row: number }>()(bestMove(position));
