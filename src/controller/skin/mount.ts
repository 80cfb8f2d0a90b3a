import { of, switchMap, using, type Subscription } from 'rxjs';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import { hideBriefly } from '../../view/skin/loading.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importClassic = lazy(() => import('../../view/skin/classic.ts'));

/** Loads the Classic skin, and applies it while it is chosen. */
export function mountSkin({ settings, load }: Services): Subscription {
  const classic$ = using(hideBriefly, () => load(importClassic, { keepTrying: true }));
  return settings
    .watch('skin')
    .pipe(
      switchMap((skin) => (skin === 'classic' ? classic$ : of(null))),
      bindUnlessNull(({ bindClassic }) => bindClassic()),
    )
    .subscribe();
}
