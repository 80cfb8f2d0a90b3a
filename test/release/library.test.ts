import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import * as library from '../../src/index.ts';

const { Game, replay, seededRandom } = library;

const FIELD = { columns: 3, rows: 1, mines: 1 };
const PAUSE = { kind: 'pause' };
const RESUME = { kind: 'resume' };
const reveal = (cell) => ({ kind: 'reveal', cell });
const inputs = () => ({ now: () => 0, random: seededRandom(1) });
const gameOf = (setup) => new Game({ ...FIELD, layout: ['.*.'], ...setup }, inputs());
const facesOf = (game) => game.cells.map(({ face }) => face);

function valuesOf(stream$) {
  const values = [];
  stream$.subscribe((value) => values.push(value));
  return values;
}

/** Plays the moves, and gives the reason or else the kind of each effect. */
function effectsOf(game, ...moves) {
  const turns = valuesOf(game.turn$);
  for (const move of moves) game.play(move);
  return turns.map(({ effect }) => effect.reason ?? effect.kind);
}

test('the exports are there, and work', () => {
  const position = { mines: 1, view: ['1##'] };
  const request = { columns: 4, rows: 1, mines: 1, start: { column: 0, row: 0 }, seed: 1 };
  expect(library.bestMove(position)).toEqual({ column: 2, row: 0 });
  expect(library.findHint(position)).toMatchObject({
    cell: { column: 2, row: 0 },
    clues: [{ column: 0, row: 0 }],
    usesMineCount: true,
    steps: expect.any(Array),
  });
  expect(library.mineProbabilities(position)).toEqual([[null, 1, 0]]);
  expect(library.generateNoGuess(request)).toEqual([expect.stringMatching(/^\.\.(\*\.|\.\*)$/)]);

  const random = seededRandom(7);
  expect([random.seed, random(), random()]).toEqual([7, 0.857243831967935, 0.6943932352587581]);

  const game = gameOf();
  const cues = valuesOf(library.cuesOf(game.turn$));
  effectsOf(game, reveal(0), { kind: 'mark', cell: 1 }, reveal(1), reveal(2));
  expect(cues).toEqual(['reveal', 'mark', 'won']);
});

describe.each([
  ['new Game', (setup) => gameOf(setup)],
  ['replay', (setup) => replay(gameOf(setup).record)],
])('a game from %s', (_, make) => {
  test('is a Game with every member', () => expectMembers(make()));

  test('is ranked only in that mode, and only until it is practice', () => {
    const others = [{}, { mode: 'no-guess' }, { mode: 'ranked', practice: true }];
    expect(others.map((setup) => make(setup).isRanked)).toEqual([false, false, false]);

    const game = make({ mode: 'ranked' });
    const practice = valuesOf(game.practice$);
    expect(game.isRanked).toBe(true);
    game.makePractice();
    game.makePractice();
    expect(practice).toEqual([false, true]);
    expect(game).toMatchObject({ isRanked: false, practice: true, mode: 'ranked' });
    expect(game.record).toMatchObject({ practice: true, mode: 'ranked' });
  });

  test('refuses a pause while it is ranked, unless another reason comes first', () => {
    const game = make({ mode: 'ranked' });
    expect(effectsOf(game, PAUSE, RESUME)).toEqual(['not-started', 'not-paused']);
    expect(effectsOf(game, reveal(0), PAUSE, RESUME)).toEqual(['open', 'ranked', 'not-paused']);
    expect(effectsOf(game, reveal(2), PAUSE, RESUME)).toEqual(['open', 'ended', 'ended']);
    expect(game.record.moves).toMatchObject([reveal(0), reveal(2)]);
  });

  test('pauses once it is practice', () => {
    const game = make({ mode: 'ranked' });
    game.play(reveal(0));
    game.makePractice();
    const effects = effectsOf(game, PAUSE, PAUSE, reveal(2), RESUME);
    expect(effects).toEqual(['pause', 'paused', 'paused', 'resume']);
  });

  test('needs mines only for a reveal that would open the first cell', () => {
    const game = make({ layout: null });
    game.play({ kind: 'flag', cell: 1 });
    const moves = [reveal(0), reveal(1), reveal(null), { kind: 'chord', cell: 0 }, PAUSE];
    expect(moves.map((move) => game.needsMines(move))).toEqual([true, false, false, false, false]);
    expect(game.board.layout).toBeNull();
    game.play(reveal(0));
    expect(game.needsMines(reveal(2))).toBe(false);
    expect(make().needsMines(reveal(0))).toBe(false);
  });
});

test('replay refuses a pause in the record of a ranked game', () => {
  const moves = [reveal(0), PAUSE].map((move) => ({ ...move, at: 0 }));
  const game = replay({ ...gameOf({ mode: 'ranked' }).record, moves });
  expect(game.status).toBe('playing');
  expect(game.record.moves).toEqual([moves[0]]);
});

test('fromLayout gives a practice Game with every member, even when detached', () => {
  const { fromLayout } = Game;
  for (const game of [Game.fromLayout(['.*.'], inputs()), fromLayout(['.*.'], inputs())]) {
    expectMembers(game);
    expect(game).toMatchObject({ field: FIELD, mode: 'classic', practice: true, isRanked: false });
  }
});

function expectMembers(game) {
  const missing = (object, names) => names.split(/\s+/).filter((name) => !(name in object));
  const ofGame = `field rules mode board random cells status practice isRanked elapsedMs record
    move$ turn$ status$ minesLeft$ practice$ seconds$ play makePractice needsMines`;
  const ofBoard = 'size cells layout won$ lost$ cell lay write';
  const ofCell = `face clicked mark content face$ clicked$ mark$ content$ outcome$
    lay click setMark end`;
  expect(game).toBeInstanceOf(Game);
  expect(missing(game, ofGame)).toEqual([]);
  expect(missing(game.board, ofBoard)).toEqual([]);
  expect(missing(game.cells[0], ofCell)).toEqual([]);
}

describe('writing to a cell or to the board bypasses the record', () => {
  test('a click counts towards the win, which then replays as unfinished', () => {
    const game = gameOf();
    const clicked = valuesOf(game.cells[2].clicked$);
    game.cells[2].click();
    expect([clicked, game.status]).toEqual([[false, true], 'ready']);
    game.play(reveal(0));
    expect(game.status).toBe('won');
    expect(replay(game.record).status).toBe('playing');
  });

  test("a cell's lay changes its content, but not the layout", () => {
    const game = gameOf();
    const contents = valuesOf(game.cells[0].content$);
    game.cells[0].lay(5);
    game.play(reveal(0));
    expect(contents).toEqual([1, 5]);
    expect([game.cells[0].face, replay(game.record).cells[0].face]).toEqual([5, 1]);
  });

  test('setMark guards a cell, but is not counted', () => {
    const game = gameOf();
    const [marks, minesLeft] = [game.cells[0].mark$, game.minesLeft$].map(valuesOf);
    game.cells[0].setMark('flag');
    expect(game.record.moves).toEqual([]);
    expect(effectsOf(game, reveal(0))).toEqual(['marked']);
    expect({ marks, minesLeft }).toEqual({ marks: ['none', 'flag'], minesLeft: [1] });
  });

  test('end shows a mine or a wrong mark, but ends no game', () => {
    const game = gameOf();
    const outcomes = game.cells.map(({ outcome$ }) => valuesOf(outcome$));
    game.cells[0].setMark('flag');
    for (const cell of game.cells) cell.end('lost');
    expect(facesOf(game)).toEqual(['wrong-flag', 'mine-missed', 'covered']);
    expect(outcomes).toEqual([[null, 'lost'], [null, 'lost'], [null]]);
    expect(game).toMatchObject({ status: 'ready', record: { moves: [] } });
  });

  test('the board takes its mines once, and an effect that is no move', () => {
    const game = gameOf({ layout: null });
    const won = valuesOf(game.board.won$);
    game.board.lay(['.*.']);
    expect(() => game.board.lay(['*..'])).toThrow();
    expect(() => game.board.cell(3)).toThrow(RangeError);
    game.board.write({ kind: 'open', cells: [0, 2] });
    expect(facesOf(game)).toEqual([1, 'mine-found', 1]);
    expect(won).toEqual([false, true]);
    expect(game).toMatchObject({ status: 'ready', record: { layout: ['.*.'], moves: [] } });
  });
});

test('a strict program that uses every type and member compiles against the build', () => {
  const program = fileURLToPath(new URL('./program.ts', import.meta.url));
  const options = '--ignoreConfig --noEmit --strict --module nodenext --skipDefaultLibCheck';
  const { stdout, status } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', ...options.split(' '), program],
    { encoding: 'utf8' },
  );
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
