import { byId, clicksOn } from '../../view/dom.ts';
import type { App } from '../app/app.ts';

export function plugIn(app: App): void {
  const load = (): Promise<typeof import('./lessons.ts')> => import('./lessons.ts');
  clicksOn(byId('lessons')).subscribe(() => app.lazily(load(), ({ openLessons }) => openLessons()));
  app.links.on('lesson', async (link) => (await load()).followLink(link));
}
