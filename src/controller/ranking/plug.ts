import { catchError, EMPTY, filter, from, fromEvent, merge, switchMap, take } from 'rxjs';
import { mainPresetOf, PRESETS } from '../../model/boards/presets.ts';
import { byId } from '../../view/dom.ts';
import type { App } from '../app/app.ts';
import { addScoresTab } from '../scores/tabs.ts';
import { isReachable, unsentPocket } from './presence.ts';
import type { Ranking } from './ranking.ts';

/** The "Ranked" switch. The rest loads with the first ranked game, or with unfinished business. */
export function plugIn(app: App): void {
  const { session, settings } = app;
  const toggle = byId<HTMLInputElement>('ranked');
  let loading: Promise<Ranking> | undefined;
  const load = (): Promise<Ranking> =>
    (loading ??= import('./ranking.ts').then(({ Ranking }) => new Ranking(app)));

  session.setDealer('ranked', (game, start) =>
    from(load().then((ranking) => ranking.deal(game, start))).pipe(
      filter((layout) => layout !== null),
      catchError(() => EMPTY),
    ),
  );
  session.game$
    .pipe(filter((game) => game.isRanked))
    .subscribe((game) => app.lazily(load(), (ranking) => ranking.prepare(game)));

  fromEvent(toggle, 'change').subscribe(() => {
    const { field } = session.game;
    settings.change({ mode: toggle.checked ? 'ranked' : 'classic' });
    app.game.newGame(mainPresetOf(field) ? field : PRESETS.beginner);
    if (!mainPresetOf(field)) app.messages.say('Only the three classic boards are ranked.');
  });

  const change$ = merge(
    session.game$.pipe(switchMap((game) => game.practice$)),
    fromEvent(window, 'online'),
    fromEvent(window, 'offline'),
  );
  change$.subscribe(() => {
    toggle.checked = session.game.isRanked;
    // Nothing may shift under the pointer during play.
    if (session.game.status !== 'playing') toggle.parentElement!.hidden = !isReachable();
  });
  change$.pipe(filter(isReachable), take(1)).subscribe(() => {
    addScoresTab({ label: 'Ranking', render: async (...page) => (await load()).render(...page) });
    const isBackFromSignIn = /\bstate=/.test(location.search);
    if (isBackFromSignIn || unsentPocket.keys().length > 0) app.lazily(load(), () => {});
  });
}
