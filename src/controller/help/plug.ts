import { byId, clicksOn } from '../../view/dom.ts';
import type { App } from '../app/app.ts';

export function plugIn(app: App): void {
  clicksOn(byId('help')).subscribe(() => {
    app.lazily(import('../../view/help/help.ts'), ({ openHelp }) => openHelp());
  });
}
