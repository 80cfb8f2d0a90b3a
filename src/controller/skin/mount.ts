import { map, using, type Subscription } from 'rxjs';
import { hideBriefly } from '../../view/skin/loading.ts';
import { lazy, mountWhile } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importClassic = lazy(() => import('../../view/skin/classic.ts'));

/** Loads the Classic skin, and wears it while it is chosen. */
export function mountSkin({ settings, load }: Services): Subscription {
  const isClassic$ = settings.watch('skin').pipe(map((skin) => skin === 'classic'));
  const classic$ = using(hideBriefly, () => load(importClassic, { keepTrying: true }));
  return mountWhile(isClassic$, classic$, ({ wearClassic }) => wearClassic());
}
