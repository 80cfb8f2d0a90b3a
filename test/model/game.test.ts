import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../src/model/game.ts';
import { facesOf, gameOn, inputsOf } from '../support/games.ts';
import { playScript, scripts } from '../support/scripts.ts';
import { chord, mark, pause, resume, reveal } from '../support/games.ts';
import { PlainGame } from '../support/plain-game.ts';

function heard(stream$) {
  const values = [];
  stream$.subscribe((value) => values.push(value));
  return values;
}

function after(game, ...moves) {
  for (const move of moves) game.play(move);
  return game;
}

test('after every move of any game, the model agrees with a plain one', () => {
  const endings = new Set();
  const agrees = fc.property(scripts, (script) => {
    const plain = new PlainGame(script.setup);
    const game = playScript(script, (game, { move, wait }) => {
      plain.play(move, wait);
      expect([facesOf(game), game.status, game.elapsedMs, heard(game.minesLeft$)]).toEqual([
        plain.faces,
        plain.status,
        plain.elapsedMs,
        [plain.minesLeft],
      ]);
    });
    endings.add(game.status);
  });
  fc.assert(agrees, { numRuns: 400 });
  expect(endings.size).toBe(5);
});

describe('glitches', () => {
  test('the end is heard once, and only when every cell shows its last face', () => {
    const game = gameOn('....-....-...*');
    const seen = [];
    game.status$.subscribe((status) => seen.push([status, facesOf(game).join()]));
    game.play(reveal(0));
    expect(seen.slice(1)).toEqual([['won', '0,0,0,0,0,0,1,1,0,0,1,mine-found']]);
  });

  test('showing the mines after a win does not lose', () => {
    const game = gameOn('.*');
    const lost = heard(game.board.lost$);
    game.play(reveal(0));
    expect([lost, game.cells[1].clicked, game.status]).toEqual([[false], false, 'won']);
  });

  test('a board with no mines is won, and 100 × 100 floods without overflowing the stack', () => {
    const game = new Game({ columns: 100, rows: 100, mines: 0 }, inputsOf());
    const turns = heard(game.turn$);
    game.play(reveal(5050));
    expect(turns.map(({ effect, status }) => [effect.cells.length, status])).toEqual([
      [10_000, 'won'],
    ]);
  });

  test('when a subscriber sends a move, later subscribers still hear the moves in order', () => {
    const game = gameOn('.*.');
    game.status$.subscribe((status) => status === 'playing' && game.play(reveal(2)));
    const [statuses, turns] = [heard(game.status$), heard(game.turn$)];
    game.play(reveal(0));
    expect(statuses).toEqual(['ready', 'playing', 'won']);
    expect(turns.map(({ move }) => move.cell)).toEqual([0, 2]);
  });

  test('a subscriber can answer 20,000 moves running', () => {
    const game = gameOn('.*.');
    let answers = 0;
    game.turn$.subscribe(() => ++answers < 20_000 && game.play(mark(1)));
    game.play(mark(1));
    expect(game.record.moves).toHaveLength(20_000);
  });

  test("one game's queue does not hold up another's", () => {
    const [first, second] = [gameOn('.*'), gameOn('.*')];
    const seen = [];
    first.turn$.subscribe(() => seen.push(after(second, reveal(0)).status));
    first.play(mark(1));
    expect(seen).toEqual(['won']);
  });

  test.each([
    reveal(3),
    reveal(-1),
    reveal(0.5),
    reveal(undefined),
    { kind: 'dig', cell: 0 },
    { ...pause, cell: 0 },
  ])('the bad move %j throws to its sender, and later moves still play', (move) => {
    const game = gameOn('.*.');
    expect(() => game.play(move)).toThrow(/cell must be a whole number|no move "dig"|has no cell/);
    expect(after(game, reveal(0), reveal(2)).status).toBe('won');
  });

  test('a cell has no listener but the outcome and its own view', () => {
    const game = gameOn('..*');
    const observers = () => game.cells.map((cell) => cell.clicked$.observers.length);
    const view = game.cells[0].face$.subscribe();
    expect(observers()).toEqual([2, 1, 1]);
    view.unsubscribe();
    expect(observers()).toEqual([1, 1, 1]);
  });
});

describe('a move that changes nothing says why', () => {
  test.each([
    ['off-board', [reveal(null)]],
    ['marked', [mark(0), reveal(0)]],
    ['open', [reveal(0), mark(0)]],
    ['covered', [chord(0)]],
    ['flag-count', [reveal(0), chord(0)]],
    ['nothing-to-open', [reveal(0), mark(1), chord(0)]],
    ['ended', [reveal(1), reveal(0)]],
    ['paused', [reveal(0), pause, reveal(2)]],
    ['not-paused', [resume]],
    ['not-started', [pause]],
  ])('%s', (reason, moves) => {
    const game = gameOn('.*.');
    const turns = heard(game.turn$);
    after(game, ...moves);
    expect(turns.at(-1).effect.reason).toBe(reason);
  });
});

test('a ranked game pauses only once it is practice', () => {
  const setup = { columns: 3, rows: 1, mines: 1, layout: ['.*.'], mode: 'ranked' };
  const game = after(new Game(setup, inputsOf()), reveal(0), pause);
  expect(game.status).toBe('playing');
  game.makePractice();
  expect(after(game, pause).status).toBe('paused');
});

test('the mines are laid at the first reveal that opens a cell, and not at a mark', () => {
  const game = after(new Game({ columns: 9, rows: 9, mines: 72 }, inputsOf()), mark(0), reveal(0));
  expect(game.record.layout).toBeNull();
  expect(after(game, reveal(40)).status).toBe('won');
});

test('a clock that is set back takes no time away', () => {
  let time = 5000;
  const game = after(gameOn('.*.', { now: () => time }), reveal(0));
  time = 1000;
  expect(after(game, reveal(2)).elapsedMs).toBe(0);
});

test.each([
  [{ columns: 0, rows: 9, mines: 1 }, 'Columns must be a whole number from 1 to 100, not 0.'],
  [{ columns: 3, rows: 3, mines: 9 }, 'from 0 to 8, not 9.'],
  [{ columns: 2, rows: 1, mines: 0, layout: ['.*'] }, 'The layout is 2 × 1 with 1 mines'],
])('the setup %j is refused', (setup, message) => {
  expect(() => new Game(setup, inputsOf())).toThrow(message);
});
