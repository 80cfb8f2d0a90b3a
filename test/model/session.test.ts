import { map } from 'rxjs';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { seededRandom } from '../../src/model/random.ts';
import { Session } from '../../src/model/session.ts';
import { inputsOf, mark, reveal } from '../support/games.ts';
import { marbles } from '../support/marbles.ts';

test('a game that was left is no longer heard', () => {
  const session = new Session(PRESETS.beginner, inputsOf());
  const left = session.game;
  const cells = [];
  session.turn$.subscribe(({ move }) => cells.push(move.cell));
  session.start(PRESETS.beginner);
  left.play(mark(1));
  session.play(mark(2));
  expect(cells).toEqual([2]);
});

test(
  'the turns are those of the latest game',
  marbles(({ hot, expectObservable }) => {
    const restart = '  ----n-----';
    const oldGame = '  -1----2---';
    const newGame = '  --------3-';
    const turns = '    -1------3-';
    const session = new Session(PRESETS.beginner, inputsOf());
    const left = session.game;
    hot(restart, { n: 'a new game' }).subscribe(() => session.start(PRESETS.beginner));
    hot(oldGame).subscribe((cell) => left.play(mark(Number(cell))));
    hot(newGame).subscribe((cell) => session.play(mark(Number(cell))));
    const turn$ = session.turn$.pipe(map((turn) => turn.move?.cell ?? turn));
    expectObservable(turn$).toBe(turns, [0, 1, 2, 3]);
  }),
);

test('a seed gives the same mines for the same first click', () => {
  const session = new Session(PRESETS.beginner, inputsOf());
  const layoutFor = (seed) => {
    session.start(PRESETS.expert, seededRandom(seed));
    session.play(reveal(100));
    return session.game.record.layout;
  };
  expect(layoutFor(7)).toEqual(layoutFor(7));
  expect(layoutFor(7)).not.toEqual(layoutFor(8));
});

const FIELD = { columns: 4, rows: 1, mines: 1, mode: 'no-guess' };

function waiting({ hot, cold }, actions, layout) {
  const layout$ = cold(layout, { l: ['.*..'] });
  const session = new Session(FIELD, inputsOf(), () => layout$);
  const acts = {
    a: () => session.play(reveal(0)),
    b: () => session.play(reveal(1)),
    f: () => session.play(mark(0)),
    n: () => session.start(FIELD),
  };
  hot(actions, acts).subscribe((act) => act());
  return { session, layout$, status$: session.turn$.pipe(map(({ status }) => status[0])) };
}

test(
  'the first reveal waits for its layout, and a second one meanwhile is dropped',
  marbles((helpers) => {
    const actions = '  -a-b----b';
    const layout = '    ----l';
    const status = '   -----p--l';
    helpers.expectObservable(waiting(helpers, actions, layout).status$).toBe(status);
  }),
);

test(
  'a new game cancels the search for a layout',
  marbles((helpers) => {
    const actions = '  -a-n----';
    const asked = '    -^-!----';
    const { status$, layout$ } = waiting(helpers, actions, '----l');
    helpers.expectObservable(status$).toBe('--------');
    helpers.expectSubscriptions(layout$.subscriptions).toBe(asked);
  }),
);

test(
  'a layout for a cell that has since been flagged lays no mines',
  marbles((helpers) => {
    const { session } = waiting(helpers, '-a-f', '----l');
    helpers.flush();
    expect(session.game.record.layout).toBeNull();
  }),
);
