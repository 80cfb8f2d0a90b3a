import { BehaviorSubject, filter, map } from 'rxjs';
import { test } from 'vitest';
import { savesOf } from '../../../src/model/saves/saves.ts';
import { Game } from '../../../src/model/game.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { marbles } from '../../support/marbles.ts';
import { savedGameWith, LAYOUT } from '../records/samples.ts';

const STATES = { o: 'open', l: 'left', c: 'closed' };

/** Runs a story in which m marks, r reveals, x hits a mine, p makes practice and a, b, z start games. */
function check(story, pageState, expected, until = '') {
  marbles(({ cold, hot, now, expectObservable }) => {
    const inputs = { now, random: () => 0 };
    const fresh = () => new Game({ columns: 4, rows: 3, mines: 2, layout: LAYOUT }, inputs);
    const games = { a: fresh(), b: fresh(), z: replay(savedGameWith().record) };
    const all$ = new BehaviorSubject([{ game: games.a, id: 'a' }]);
    const page$ = new BehaviorSubject('open');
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
      if (step === 'p') game.makePractice();
    });
    for (const [name, marbles] of Object.entries(expected)) {
      const state$ = savesOf(all$, page$).pipe(
        filter(([{ game }]) => game === games[name]),
        map(([, state]) => state),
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
