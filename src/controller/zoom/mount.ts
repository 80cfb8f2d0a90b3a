import {
  animationFrames,
  audit,
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  merge,
  startWith,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { sameField } from '../../model/shared/presets.ts';
import { pinchOf } from '../../model/zoom/pinches.ts';
import { panTo } from '../../view/shared/pan.ts';
import { turningsOf } from '../../view/shared/upright.ts';
import {
  bindPanning,
  bindPinchZoom,
  bindUpright,
  panelCounts,
  sheetFills,
} from '../../view/zoom/fit.ts';
import { bindZoom, zoomsChosen } from '../../view/zoom/slider.ts';
import { lazy, mountOnRequest } from '../services/load.ts';
import type { Needs } from './gestures.ts';

const importGestures = lazy(() => import('./gestures.ts'));

/** How the board meets the screen: which way up it is, how large, and which part of it shows. */
export function mountZoom(needs: Needs): Subscription {
  const { settings, stage, board, load, touch$ } = needs;
  const field$ = stage.scene$.pipe(
    map(({ field }) => field),
    distinctUntilChanged(sameField),
  );
  // A game shows its last move when it comes back, makes room for a panel, or turns.
  const toPan$ = combineLatest([
    stage.liveGame$,
    panelCounts(),
    turningsOf(board).pipe(startWith(null)),
  ]).pipe(
    map(([game]) => game),
    audit(() => animationFrames()),
    filter((game) => game !== null),
  );
  return bindAll(
    zoomsChosen().subscribe((zoom) => settings.change({ zoom })),
    bindZoom(board, settings.watch('zoom')),
    bindPinchZoom(board, combineLatest([settings.watch('pinches'), field$], pinchOf)),
    bindUpright(board, field$),
    bindPanning(board),
    toPan$.subscribe(({ field, record }) => {
      const last = record.moves.findLast((move) => 'cell' in move && move.cell !== null);
      if (last && 'cell' in last) panTo(board, field, last.cell!);
    }),
    mountOnRequest(
      merge(touch$.pipe(filter(({ kind }) => kind !== 'move')), sheetFills()),
      load(importGestures, { failure: null }),
      ({ bindGestures }, request$) => bindGestures(request$, needs),
    ),
  );
}
