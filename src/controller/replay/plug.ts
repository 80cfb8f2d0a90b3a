import { filter, switchMap } from 'rxjs';
import { isOver } from '../../model/status.ts';
import { byId, clicksOn } from '../../view/dom.ts';
import { filesOffered } from '../../view/replay/intake.ts';
import type { App } from '../app/app.ts';

/** Files on the way in; watching and sharing on the way out. */
export function plugIn(app: App): void {
  const { session, game } = app;
  const share = (): void => app.lazily(import('./share.ts'), (lazy) => lazy.share(app));
  const watch = (): void => {
    const { record } = session.game;
    app.lazily(import('./watch.ts'), (lazy) => lazy.watchRecord(app, record, 'Your last game'));
  };

  session.game$.pipe(switchMap(({ status$ }) => status$.pipe(filter(isOver)))).subscribe(() => {
    clicksOn(game.banner.addButton('Watch')).subscribe(watch);
    clicksOn(game.banner.addButton('Share')).subscribe(share);
  });
  clicksOn(byId('share')).subscribe(share);
  filesOffered().subscribe((files) => {
    app.lazily(import('./open.ts'), (lazy) => lazy.openFiles(app, files));
  });
}
