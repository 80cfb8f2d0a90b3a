import { filter, switchMap } from 'rxjs';
import { isOver } from '../../model/status.ts';
import { byId, clicksOn } from '../../view/dom.ts';
import { showPractice } from '../../view/scores/practice.ts';
import type { App } from '../app/app.ts';

export function plugIn(app: App): void {
  clicksOn(byId('scores')).subscribe(() => {
    app.lazily(import('./scores.ts'), ({ openScores }) => openScores(app));
  });

  app.session.game$.pipe(switchMap((game) => game.practice$)).subscribe(showPractice);

  app.preload(() => import('./result.ts'));
  app.session.turn$
    .pipe(filter(({ effect, status }) => effect.kind === 'open' && isOver(status)))
    .subscribe(() => {
      const { game } = app.session;
      app.lazily(import('./result.ts'), ({ showResult }) => showResult(app, game));
    });
}
