import { startWith, type Subscription } from 'rxjs';
import { lazy, mountOnRequest } from '../services/load.ts';
import { tabLeftOpen } from './reopening.ts';
import type { Needs } from './traces.ts';

const importInspector = lazy(() => import('./inspector.ts'));

/** Opens "Streams", or closes it. Nothing is traced while it is closed. */
export function mountInspector(needs: Needs): Subscription {
  const request$ = needs.commands.on('streams');
  return mountOnRequest(
    import.meta.hot && tabLeftOpen() ? request$.pipe(startWith('streams')) : request$,
    needs.load(importInspector),
    ({ bindInspector }, request$) => bindInspector(request$, needs),
  );
}
