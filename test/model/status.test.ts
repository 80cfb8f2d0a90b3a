import { of } from 'rxjs';
import { test } from 'vitest';
import { minesLeftOf, statusOf } from '../../src/model/status.ts';
import { BOOLEANS, marbles } from '../support/marbles.ts';

const EFFECTS = {
  o: { kind: 'open', cells: [0] },
  p: { kind: 'pause' },
  u: { kind: 'resume' },
  f: { kind: 'mark', from: 'none', to: 'flag' },
  q: { kind: 'mark', from: 'flag', to: 'question' },
  n: { kind: 'mark', from: 'question', to: 'none' },
  c: { kind: 'mark', from: 'flag', to: 'none' },
  w: { kind: 'wasted' },
  x: { kind: 'refused' },
};
const STATUSES = { r: 'ready', p: 'playing', z: 'paused', w: 'won', l: 'lost' };

test(
  'a game starts, pauses, resumes and is won',
  marbles(({ hot, expectObservable }) => {
    const effect = '  --o--p--u--o';
    const won = '     f---------t-';
    const status = '  r-p--z--p--w';
    const status$ = statusOf(hot(effect, EFFECTS), hot(won, BOOLEANS), of(false));
    expectObservable(status$).toBe(status, STATUSES);
  }),
);

test(
  'marks do not start a game, and a first click can end it without its ever playing',
  marbles(({ hot, expectObservable }) => {
    const effect = '  --f--q--o';
    const lost = '    f------t-';
    const status = '  r-------l';
    const status$ = statusOf(hot(effect, EFFECTS), of(false), hot(lost, BOOLEANS));
    expectObservable(status$).toBe(status, STATUSES);
  }),
);

test(
  'a move that changes nothing leaves the status as it is, and a loss outranks a win',
  marbles(({ hot, expectObservable }) => {
    const effect = '  -w-o-o-f-p-x-u--o-x';
    const won = '     f--------------t---';
    const lost = '    f--------------t---';
    const status = '  r--p-----z---p--l--';
    const status$ = statusOf(hot(effect, EFFECTS), hot(won, BOOLEANS), hot(lost, BOOLEANS));
    expectObservable(status$).toBe(status, STATUSES);
  }),
);

test(
  'mines left emits only when it changes, and a flag can go straight to none',
  marbles(({ hot, expectObservable }) => {
    const effect = '     -o-f-w-c';
    const minesLeft = '  2--1---2';
    const minesLeft$ = minesLeftOf(hot(effect, EFFECTS), 2);
    expectObservable(minesLeft$).toBe(minesLeft, [0, 1, 2]);
  }),
);

test(
  'mines left counts flags, and not question marks',
  marbles(({ hot, expectObservable }) => {
    const effect = '     --f--f--q--n';
    const minesLeft = '  2-1--0--1---';
    const minesLeft$ = minesLeftOf(hot(effect, EFFECTS), 2);
    expectObservable(minesLeft$).toBe(minesLeft, [0, 1, 2]);
  }),
);

test(
  'mines left goes below zero',
  marbles(({ hot, expectObservable }) => {
    const effect = '     --f--f';
    const minesLeft = '  1-0--m';
    const minesLeft$ = minesLeftOf(hot(effect, EFFECTS), 1);
    expectObservable(minesLeft$).toBe(minesLeft, { 1: 1, 0: 0, m: -1 });
  }),
);
