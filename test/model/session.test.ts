import { map } from 'rxjs';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/model/presets.ts';
import { Session } from '../../src/model/session.ts';
import { DEFAULT_PREFERENCES, setupOf } from '../../src/model/settings.ts';
import { gameOn, inputsOf, mark, reveal } from '../support/games.ts';
import { marbles } from '../support/marbles.ts';

const DEALT = { columns: 4, rows: 1, mines: 1, mode: 'no-guess' };

function dealing({ hot, cold }, actions, deal) {
  const session = new Session(DEALT, inputsOf());
  const deal$ = cold(deal, { d: ['.*..'] });
  session.setDealer('no-guess', () => deal$);
  const acts = {
    a: () => session.play(reveal(0)),
    b: () => session.play(reveal(1)),
    f: () => session.play(mark(0)),
    n: () => session.start(DEALT),
  };
  hot(actions, acts).subscribe((act) => act());
  return { session, deal$, status$: session.turn$.pipe(map(({ status }) => status[0])) };
}

test(
  'the first reveal waits for the dealer, and a blind second one is dropped',
  marbles((helpers) => {
    const actions = '  -a-b----b';
    const deal = '      ----d';
    const status = '   -----p--l';
    helpers.expectObservable(dealing(helpers, actions, deal).status$).toBe(status);
  }),
);

test(
  'a new game cancels the deal',
  marbles((helpers) => {
    const actions = '  -a-n----';
    const dealt = '    -^-!----';
    const { status$, deal$ } = dealing(helpers, actions, '----d');
    helpers.expectObservable(status$).toBe('--------');
    helpers.expectSubscriptions(deal$.subscriptions).toBe(dealt);
  }),
);

test(
  'a deal for a cell that has since been flagged lays no mines',
  marbles((helpers) => {
    const { session } = dealing(helpers, '-a-f', '----d');
    helpers.flush();
    expect(session.game.record.layout).toBeNull();
  }),
);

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

test('a visit changes the scene and not the game, and a new game ends it', () => {
  const session = new Session(PRESETS.beginner, inputsOf());
  const [first, other] = [session.game, gameOn('.*')];
  session.visit(other);
  expect(session.game).toBe(first);
  expect(session.scene).toBe(other);
  session.start(PRESETS.easy);
  expect(session.scene).toBe(session.game);
});

test('a seed gives the same mines for the same first click', () => {
  const session = new Session(PRESETS.beginner, inputsOf());
  const layoutFor = (seed) => {
    session.start(PRESETS.expert, seed);
    session.play(reveal(100));
    return session.game.record.layout;
  };
  expect(layoutFor(7)).toEqual(layoutFor(7));
  expect(layoutFor(7)).not.toEqual(layoutFor(8));
});

test('fifty-fifty has no protection, and a ranked game ignores the rule settings', () => {
  const setupFor = (changes) => setupOf({ ...DEFAULT_PREFERENCES, firstClick: 'cell', ...changes });
  expect(setupFor({ board: PRESETS['fifty-fifty'] }).rules.firstClick).toBe('none');
  expect(setupFor({ mode: 'ranked' })).toEqual({ ...PRESETS.beginner, mode: 'ranked' });
  expect(setupFor({ mode: 'ranked', board: PRESETS.wide }).mode).toBe('classic');
});
