import type { Subscription } from 'rxjs';
import { lazy, mountOnRequest } from '../services/load.ts';
import type { Needs } from './traces.ts';

const importInspector = lazy(() => import('./inspector.ts'));

/** Opens "Streams", or closes it. Closing takes off every tap, so a closed one costs nothing. */
export function mountInspector(needs: Needs): Subscription {
  return mountOnRequest(
    needs.commands.on('streams'),
    needs.load(importInspector),
    ({ bindInspector }, request$) => bindInspector(request$, needs),
  );
}
