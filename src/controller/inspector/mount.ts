import { switchMap, type Subscription } from 'rxjs';
import { toggle } from '../../model/shared/operators.ts';
import { lazy } from '../services/load.ts';
import type { Sources } from './inspections.ts';

const importInspector = lazy(() => import('./inspector.ts'));

/** Opens "Streams", or closes it. Closing takes off every tap, so a closed one costs nothing. */
export function mountInspector(needs: Sources): Subscription {
  const open$ = needs.load(importInspector).pipe(switchMap(({ inspect }) => inspect(needs)));
  const request$ = needs.commands.on('streams');
  return request$.pipe(toggle(() => open$)).subscribe();
}
