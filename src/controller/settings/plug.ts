import { byId, clicksOn } from '../../view/dom.ts';
import type { App } from '../app/app.ts';

export function plugIn(app: App): void {
  clicksOn(byId('settings')).subscribe(() => {
    app.lazily(import('./settings.ts'), ({ openSettings }) => openSettings(app));
  });
}
