import { map } from 'rxjs';
import { expect, test } from 'vitest';
import { DealtSession } from '../../../src/model/dealing/dealt-session.ts';
import { inputsOf, mark, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

const DEALT = { columns: 4, rows: 1, mines: 1, mode: 'no-guess' };

function dealing({ hot, cold }, actions, deal) {
  const session = new DealtSession(DEALT, inputsOf());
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

test(
  'a deal that ends with no layout is a misdeal, and one with a layout is not',
  marbles((helpers) => {
    const actions = '  -a------';
    const misdeal = '  -----m--';
    const misdealsOf = (deal) => dealing(helpers, actions, deal).session.misdeal$;
    helpers.expectObservable(misdealsOf('----|')).toBe(misdeal, { m: undefined });
    helpers.expectObservable(misdealsOf('----(d|)')).toBe('--------');
  }),
);
