import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  timer,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { sameField } from '../../model/shared/presets.ts';
import { pinchOf } from '../../model/zoom/pinches.ts';
import { bindPinchZoom, bindUpright, overflowsOf } from '../../view/zoom/fit.ts';
import { bindZoom, zoomsChosen } from '../../view/zoom/slider.ts';
import { AFTER_FIRST_LOAD_MS, lazy, mountOnRequest } from '../services/load.ts';
import type { Needs } from './gestures.ts';

const importGestures = lazy(() => import('./gestures.ts'));

/** How the board meets the screen: which way up it is, how large, and which part of it shows. */
export function mountZoom(needs: Needs): Subscription {
  const { settings, stage, board, load, touch$ } = needs;
  const field$ = stage.scene$.pipe(
    map(({ field }) => field),
    distinctUntilChanged(sameField),
  );
  return bindAll(
    zoomsChosen().subscribe((zoom) => settings.change({ zoom })),
    bindZoom(board, settings.watch('zoom')),
    bindPinchZoom(board, combineLatest([settings.watch('pinches'), field$], pinchOf)),
    bindUpright(board, field$),
    mountOnRequest(
      merge(
        touch$.pipe(filter(({ kind }) => kind !== 'move')),
        overflowsOf(board),
        timer(AFTER_FIRST_LOAD_MS),
      ),
      load(importGestures, { failure: null, keepTrying: true }),
      ({ bindGestures }, request$) => bindGestures(request$, needs),
    ),
  );
}
