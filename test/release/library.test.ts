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
  expect([random(), random()]).toEqual([0.857243831967935, 0.6943932352587581]);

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

  test('refuses a pause while it is ranked, unless another reason comes first', () => {
    const game = make({ mode: 'ranked' });
    expect(effectsOf(game, PAUSE, RESUME)).toEqual(['not-started', 'not-paused']);
    expect(effectsOf(game, reveal(0), PAUSE, RESUME)).toEqual(['open', 'ranked', 'not-paused']);
    expect(effectsOf(game, reveal(2), PAUSE, RESUME)).toEqual(['open', 'ended', 'ended']);
    expect(game.record.moves).toMatchObject([reveal(0), reveal(2)]);
  });

  test('pauses if it is practice', () => {
    const game = make({ mode: 'ranked', practice: true });
    const effects = effectsOf(game, reveal(0), PAUSE, PAUSE, reveal(2), RESUME);
    expect(effects).toEqual(['open', 'pause', 'paused', 'paused', 'resume']);
  });
});

test('replay refuses a pause in the record of a ranked game', () => {
  const moves = [reveal(0), PAUSE].map((move) => ({ ...move, at: 0 }));
  const game = replay({ ...gameOf({ mode: 'ranked' }).record, moves });
  expect(game.status).toBe('playing');
  expect(game.record.moves).toEqual([moves[0]]);
});

test('fromLayout gives a practice Game with every member', () => {
  const game = Game.fromLayout(['.*.'], inputs());
  expectMembers(game);
  expect(game.record).toMatchObject({ ...FIELD, mode: 'classic', practice: true });
});

function expectMembers(game) {
  const missing = (object, names) => names.split(' ').filter((name) => !(name in object));
  const ofGame = 'play status status$ turn$ minesLeft$ seconds$ elapsedMs record';
  expect(game).toBeInstanceOf(Game);
  expect(missing(game, ofGame)).toEqual([]);
  expect(missing(game.board, 'won$ lost$')).toEqual([]);
  expect(missing(game.cells[0], 'face face$ click lay setMark end')).toEqual([]);
}

test('a strict program that uses every documented type and member compiles against the build', () => {
  const program = fileURLToPath(new URL('./program.ts', import.meta.url));
  const options = '--ignoreConfig --noEmit --strict --module nodenext --skipDefaultLibCheck';
  const { stdout, status } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', ...options.split(' '), program],
    { encoding: 'utf8' },
  );
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
