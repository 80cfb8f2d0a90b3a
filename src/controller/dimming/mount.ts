import type { Subscription } from 'rxjs';
import { lazy, mountWhile } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importDimming = lazy(() => import('./dimming.ts'));

/** Dims the numbers whose flags are all placed, while that setting is on. */
export function mountDimming(services: Services): Subscription {
  const { settings, load } = services;
  return mountWhile(
    settings.watch('dimNumbers'),
    load(importDimming, { keepTrying: true }),
    ({ bindDimming }) => bindDimming(services),
  );
}
