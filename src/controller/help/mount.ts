import { switchMap, type Subscription } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importHelp = lazy(() => import('../../view/help/help.ts'));

export function mountHelp({ commands, load }: Services): Subscription {
  return commands
    .on('help')
    .pipe(
      switchMap(() => load(importHelp)),
      bindLatest(({ openHelp }) => openHelp()),
    )
    .subscribe();
}
