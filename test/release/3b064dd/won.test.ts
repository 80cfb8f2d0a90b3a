import { cuesOf, Game, seededRandom } from 'marblesweeper';
import { map } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { expect, test } from 'vitest';

// A column is one move, and under it what came of it. A number in `effect` counts opened cells.
const move      = '--r-m-m-m-p-u-m-c-m-c-';
const effect    = '--a-m-m-m-p-u-m-b-m-2-';
const face      = 'c-2-------------------';
const won       = 'f-------------------t-';
const lost      = 'f---------------------';
const status    = 'r-p-------z-p-------w-';
const minesLeft = '2---1-2-------1---0---';
const seconds   = '0-------1-------2---3-';
const cue       = '--r-m-m-m-----m---m-w-';

// The cell of each move, counted in reading order from 0, and the clock in milliseconds.
const cells = [0, 4, 4, 4, null, null, 3, 8, 14, 8];
const times = [0, 379, 775, 1159, 1547, 1547, 1924, 2306, 2677, 3053];

const layout = [
  '...*.',
  '.....',
  '....*',
];
const boardAtEnd = [
  '001+1',
  '00122',
  '0001+',
];
const symbols = { 'mine-found': '+' };

test('5 × 3, 2 mines: won after 10 moves', () => {
  let played = 0;
  let time = 0;
  const inputs = { now: () => time, random: seededRandom(1) };
  const rules = {
    firstClick: 'opening', questionMarks: true, questionsGuard: true, clickChords: true,
  };
  const game = Game.fromLayout(layout, inputs, rules);
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));

  scheduler.run(({ hot, expectObservable }) => {
    TestScheduler.frameTimeFactor = 100; // A frame is one tick of the timer.
    const untilEnd = '-'.repeat(move.length) + '!';
    const kinds = { r: 'reveal', m: 'mark', p: 'pause', u: 'resume', c: 'chord' };
    hot(move, kinds).subscribe((kind) => {
      time = times[played];
      const cell = cells[played++];
      game.play(kind === 'pause' || kind === 'resume' ? { kind } : { kind, cell });
    });

    const effect$ = game.turn$.pipe(
      map(({ effect }) => effect.cells?.length ?? effect.reason ?? effect.kind),
    );
    expectObservable(effect$, untilEnd).toBe(effect, {
      2: 2, a: 11, m: 'mark', p: 'pause', u: 'resume', b: 'flag-count',
    });
    expectObservable(game.cells[8].face$, untilEnd).toBe(face, { 2: 2, c: 'covered' });
    expectObservable(game.board.won$, untilEnd).toBe(won, { f: false, t: true });
    expectObservable(game.board.lost$, untilEnd).toBe(lost, { f: false });
    expectObservable(game.status$, untilEnd).toBe(status, {
      r: 'ready', p: 'playing', z: 'paused', w: 'won',
    });
    expectObservable(game.minesLeft$, untilEnd).toBe(minesLeft, { 0: 0, 1: 1, 2: 2 });
    expectObservable(game.seconds$, untilEnd).toBe(seconds, { 0: 0, 1: 1, 2: 2, 3: 3 });
    expectObservable(cuesOf(game.turn$), untilEnd).toBe(cue, { r: 'reveal', m: 'mark', w: 'won' });
  });

  expect(game.cells.map(({ face }) => symbols[face] ?? face).join('')).toBe(boardAtEnd.join(''));
});
