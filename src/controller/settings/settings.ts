import { takeUntil } from 'rxjs';
import { SettingsView } from '../../view/settings/settings.ts';
import type { App } from '../app/app.ts';

export function openSettings(app: App): void {
  const view = new SettingsView();
  app.settings.values$.pipe(takeUntil(view.closed$)).subscribe((values) => view.show(values));
  view.comfortChange$.subscribe((change) => app.settings.change(change));

  view.ruleChange$.subscribe((change) => {
    app.settings.change(change);
    // A fresh board that nobody has touched is the next game.
    const { game, scene } = app.session;
    const isFresh = game.record.moves.length === 0 && !game.practice && game.mode !== 'ranked';
    if (isFresh && scene === game) app.game.newGame();
  });
}
