import { BehaviorSubject, filter, map, Subject } from 'rxjs';
import { test } from 'vitest';
import { savesOf } from '../../../src/model/saves/saves.ts';
import { Game } from '../../../src/model/game.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { marbles } from '../../support/marbles.ts';
import { savedGameWith, LAYOUT } from '../records/samples.ts';

const STATES = { o: 'open', l: 'left', c: 'closed', n: 'Ada' };

/**
 * Runs a story in which m marks, r reveals, x hits a mine, w wins, n names game a, p makes practice
 * and a, b, z start games.
 */
function check(story, pageState, expected, until = '') {
  marbles(({ cold, hot, now, expectObservable }) => {
    const inputs = { now, random: () => 0 };
    const fresh = () => new Game({ columns: 4, rows: 3, mines: 2, layout: LAYOUT }, inputs);
    const games = { a: fresh(), b: fresh(), z: replay(savedGameWith().record) };
    const all$ = new BehaviorSubject([{ game: games.a, id: 'a' }]);
    const page$ = new BehaviorSubject('open');
    const named$ = new Subject();
    hot(pageState, STATES).subscribe(page$);
    cold(story).subscribe((step) => {
      const [onBoard] = all$.value;
      const { game } = onBoard;
      if (step in games) {
        const waiting = game.status === 'playing' ? [{ ...onBoard, waiting: 'given-up' }] : [];
        if (waiting.length > 0) game.play({ kind: 'pause' });
        all$.next([{ game: games[step], id: step }, ...waiting]);
      }
      if (step === 'm') game.play({ kind: 'mark', cell: 11 });
      if (step === 'r') all$.next([onBoard]);
      if (step === 'r') game.play({ kind: 'reveal', cell: 0 });
      if (step === 'x') game.play({ kind: 'reveal', cell: 8 });
      if (step === 'w')
        for (const [cell, { content, clicked }] of game.cells.entries())
          if (content !== 'mine' && !clicked) game.play({ kind: 'reveal', cell });
      if (step === 'n') named$.next({ game: games.a, name: 'Ada' });
      if (step === 'p') game.makePractice();
    });
    for (const [name, marbles] of Object.entries(expected)) {
      const state$ = savesOf({ all$, pageState$: page$, named$, page: 'p', now }).pipe(
        filter(({ game }) => game === games[name]),
        map(({ saved }) => saved.name ?? saved.state),
      );
      expectObservable(state$, until || null).toBe(marbles, STATES);
    }
  })();
}

test('each game is saved at every move, when the page goes, and once when it is replaced', () => {
  // prettier-ignore
  check(
    '--m--m--b-m----',
    '-------------l-', {
    a: 'o-o--o--c',
    b: '--------o-o--l-',
  });
});

test('a game that is given up is saved until the next one has begun', () => {
  // prettier-ignore
  check(
    '-r--m-b-----r----',
    '---------------l-', {
    a: 'oo--o-(oo)--c',
    b: '------o-----o--l-',
  }, '^ 500ms !');
});

test('a game closes once, at its last move', () => {
  check('--x-m-b', '-----l', { a: 'o-c' });
});

test('a move made after the page has begun to go does not hide that', () => {
  check('----m', '--l', { a: 'o-l-l' });
});

test('turning to practice is saved', () => {
  check('---p', '', { a: 'o--o' });
});

test('the clock is saved each second while nobody moves', () => {
  check('-r', '', { a: 'oo 999ms o 999ms o' }, '^ 2500ms !');
});

test('a game that arrives finished is not saved', () => {
  check('--z', '', { a: 'o-c', z: '' });
});

test('a win is saved again with its name, even as the next game starts, but a loss is not', () => {
  check('--w-----n-b-n', '', { a: 'o-(ooc)-n---n' });
  check('--x-n', '', { a: 'o-c' });
});
