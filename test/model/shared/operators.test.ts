import { mergeMap, NEVER } from 'rxjs';
import { expect, test } from 'vitest';
import { Session } from '../../../src/model/session.ts';
import {
  bindUnlessNull,
  changesIn,
  endedGamesOf,
  reportErrors,
  untilNewGame,
} from '../../../src/model/shared/operators.ts';
import { inputsOf, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';
import { toggle } from '../../../src/model/shared/toggle.ts';

const SETUP = { columns: 3, rows: 1, mines: 1, layout: ['.*.'] };

test(
  'toggle starts and stops a task, and starts another after one that ended',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const request$ = hot('-r-r-r------r--');
    const task$ = cold('   -a-b-|');
    const expected = '    --a---a-b----a-b';
    expectObservable(request$.pipe(toggle(() => task$))).toBe(expected);
    expectSubscriptions(task$.subscriptions).toBe(['-^-!', '5ms ^----!', '12ms ^----!']);
  }),
);

test(
  'reportErrors ends the inner stream, and the outer one carries on',
  marbles(({ cold, hot, expectObservable, flush }) => {
    const reasons = [];
    const request$ = hot('-r---r---');
    const work$ = cold('   -a#', undefined, new Error('No.'));
    const expected = '    --a---a--';
    expectObservable(
      request$.pipe(mergeMap(() => work$.pipe(reportErrors((reason) => reasons.push(reason))))),
    ).toBe(expected);
    flush();
    expect(reasons).toEqual(['No.', 'No.']);
  }),
);

test(
  'untilNewGame goes by the game at the time of subscribing',
  marbles(({ hot, expectObservable }) => {
    const session = new Session(SETUP, inputsOf());
    const work$ = NEVER.pipe(untilNewGame(session));
    hot('                 -n----n').subscribe(() => session.start(SETUP));
    const subscribed = '  ---^---';
    const expected = '    ------|';
    expectObservable(work$, subscribed).toBe(expected);
  }),
);

test(
  'changesIn drops the wasted and the refused turns, and no others',
  marbles(({ hot, expectObservable }) => {
    const kinds = { o: 'open', w: 'wasted', m: 'mark', p: 'pause', x: 'refused', u: 'resume' };
    const turns = Object.fromEntries(
      Object.entries(kinds).map(([letter, kind]) => [letter, { effect: { kind } }]),
    );
    const turn$ = hot('-o-w-m-m-p-x-u', turns);
    const expected = ' -o---m-m-p---u';
    const change$ = changesIn(turn$);
    expectObservable(change$).toBe(expected, turns);
  }),
);

test('endedGamesOf gives a game once, at the move that ends it', () => {
  const session = new Session(SETUP, inputsOf());
  const heard = [];
  endedGamesOf(session.game$).subscribe((game) => heard.push(game?.status ?? null));
  for (const cell of [0, 1, 2]) session.play(reveal(cell));
  session.start(SETUP);
  expect(heard).toEqual([null, 'lost', null]);
});

test(
  'bindUnlessNull lets go at a null, and binds nothing for it',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const value$ = hot('-a-n-b-|', { a: 0, n: null, b: '' });
    const work$ = cold('-');
    expectObservable(value$.pipe(bindUnlessNull(() => work$.subscribe())), '^-----!').toBe('');
    expectSubscriptions(work$.subscriptions).toBe(['-^-!', '-----^!']);
  }),
);
