// Solutions to the exercises in docs/guide.md. Try your own first.
import { combineLatest, distinctUntilChanged, EMPTY, filter, map, merge, scan } from 'rxjs';
import { sample, startWith, switchMap, timer } from 'rxjs';
import { expect, test } from 'vitest';
import { inRows, neighboursOf } from '../../src/model/grid.ts';
import { gameOn, mark, pause, resume, reveal } from '../support/games.ts';
import { marbles } from '../support/marbles.ts';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function wastedClicksOf(turn$) {
  return turn$.pipe(
    filter(({ effect }) => effect.kind === 'wasted'),
    scan((count) => count + 1, 0),
    startWith(0),
  );
}

test(
  '1. wasted clicks',
  marbles(({ hot, expectObservable }) => {
    const moves = '   -a-a-m-b';
    const wasted = '  0--1---2';
    const game = gameOn('.*.');
    hot(moves, { a: reveal(0), m: mark(2), b: reveal(2) }).subscribe((move) => game.play(move));
    expectObservable(wastedClicksOf(game.turn$)).toBe(wasted, DIGITS);
  }),
);

function cellsLeftOf({ cells, field }) {
  // The contents are read at each emission, because a new game has no mines yet.
  const isSafeAndOpen = (clicked, index) => clicked && cells[index].content !== 'mine';
  return combineLatest(cells.map((cell) => cell.clicked$)).pipe(
    map((clicks) => cells.length - field.mines - clicks.filter(isSafeAndOpen).length),
  );
}

const settledCellsLeftOf = (game) =>
  cellsLeftOf(game).pipe(sample(game.turn$), distinctUntilChanged());

test(
  '2. cells left, with its glitch and without',
  marbles(({ hot, expectObservable }) => {
    const moves = '     --a------b';
    const glitchy = '   4-(321)--0';
    const settled = '   --1------0';
    const game = gameOn('...*.');
    hot(moves, { a: reveal(0), b: reveal(4) }).subscribe((move) => game.play(move));
    expectObservable(cellsLeftOf(game)).toBe(glitchy, DIGITS);
    expectObservable(settledCellsLeftOf(game)).toBe(settled, DIGITS);
  }),
);

test(
  '2. a mine that goes off leaves as many cells as before',
  marbles(({ hot, expectObservable }) => {
    const moves = '     --a--b';
    const settled = '   --1---';
    const game = gameOn('.*.');
    hot(moves, { a: reveal(0), b: reveal(1) }).subscribe((move) => game.play(move));
    expectObservable(settledCellsLeftOf(game)).toBe(settled, DIGITS);
  }),
);

function idlePausesOf(turn$, idleMs) {
  return turn$.pipe(
    switchMap(({ status }) => (status === 'playing' ? timer(idleMs) : EMPTY)),
    map(() => pause),
  );
}

test(
  '3. pause when idle',
  marbles(({ hot, expectObservable }) => {
    const moves = '   -a--m-------r-b------';
    const status = '  rp------z---p-w------';
    const game = gameOn('.*.');
    const move$ = hot(moves, { a: reveal(0), m: mark(1), r: resume, b: reveal(2) });
    merge(move$, idlePausesOf(game.turn$, 4)).subscribe((move) => game.play(move));
    expectObservable(game.status$).toBe(status, {
      r: 'ready',
      p: 'playing',
      z: 'paused',
      w: 'won',
    });
  }),
);

// A sum changes with every flag, so each change climbs to the root. "All" hardly ever changes.
function sumInTree(sources) {
  if (sources.length > 16) return sumInTree(inRows(sources, 16).map(sumInTree));
  return combineLatest(sources).pipe(
    map((values) => values.reduce((sum, value) => sum + value, 0)),
    distinctUntilChanged(),
  );
}

test('4. mines left, from the cells', () => {
  const game = gameOn(Array(20).fill('*...................').join('-'));
  const flags = game.cells.map((cell) => cell.mark$.pipe(map((mark) => Number(mark === 'flag'))));
  const [ours, theirs] = [[], []];
  sumInTree(flags).subscribe((count) => ours.push(game.field.mines - count));
  game.minesLeft$.subscribe((left) => theirs.push(left));
  for (const cell of [0, 399, 17, 0, 0, 399]) game.play(mark(cell));
  expect(ours).toEqual([20, 19, 18, 17, 18, 19]);
  expect(theirs).toEqual(ours);
});

function certainMineIn({ cells, field }) {
  for (const [index, { face }] of cells.entries()) {
    const closed = neighboursOf(field, index).filter((other) => !cells[other].clicked);
    const unflagged = closed.find((other) => cells[other].face === 'covered');
    if (face === closed.length && unflagged !== undefined) return unflagged;
  }
  return null;
}

test('5. flag by itself', () => {
  const game = gameOn('*...*.-....*.');
  // One flag a turn: that flag's own turn then looks for the next. Sent all at once, the later
  // flags would still be queued when the first one's turn found them again, and be marked twice.
  game.turn$
    .pipe(
      filter(({ status }) => status === 'playing'),
      map(() => certainMineIn(game)),
      filter((cell) => cell !== null),
    )
    .subscribe((cell) => game.play(mark(cell)));

  game.play(reveal(2));
  game.play(reveal(6));
  expect(game.record.moves.map(({ kind, cell }) => `${kind} ${cell}`)).toEqual([
    'reveal 2',
    'mark 4',
    'mark 10',
    'reveal 6',
    'mark 0',
  ]);
});
