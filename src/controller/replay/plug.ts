import { filter, switchMap } from 'rxjs';
import { isOver } from '../../model/status.ts';
import { byId, clicksOn, element } from '../../view/dom.ts';
import { filesOffered, gameIdsPasted } from '../../view/replay/intake.ts';
import type { App } from '../app/app.ts';

/** Files, game IDs and shared links on the way in; watching and sharing on the way out. */
export function plugIn(app: App): void {
  const watch = element('button', {}, 'Watch');
  const share = element('button', {}, 'Share');
  app.session.game$
    .pipe(switchMap(({ status$ }) => status$.pipe(filter(isOver))))
    .subscribe(() => app.game.banner.actions.append(watch, share));

  clicksOn(watch).subscribe(() => {
    const { record } = app.session.game;
    app.lazily(import('./watch.ts'), (lazy) => lazy.watchRecord(app, record, 'Your last game'));
  });
  for (const button of [share, byId('share')]) {
    clicksOn(button).subscribe(() => app.lazily(import('./share.ts'), (lazy) => lazy.share(app)));
  }
  filesOffered().subscribe((files) => {
    app.lazily(import('./open.ts'), (lazy) => lazy.openFiles(app, files));
  });
  gameIdsPasted().subscribe((text) => {
    app.lazily(import('./boards.ts'), (lazy) => lazy.startFromText(app, text));
  });
  for (const key of ['id', 'board']) {
    app.links.on(key, async (link) => (await import('./boards.ts')).startFromLink(app, link));
  }
}
