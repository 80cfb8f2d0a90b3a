import {
  combineLatest,
  delayWhen,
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
import { beforePaint } from '../../view/shared/page.ts';
import { panTo } from '../../view/shared/pan.ts';
import { turningsOf } from '../../view/shared/upright.ts';
import {
  bindUpright,
  panelCounts,
  sheetFills,
  showPinch,
  trackPanning,
} from '../../view/zoom/fit.ts';
import { ZoomSlider } from '../../view/zoom/slider.ts';
import { lazy, mountOnRequest } from '../services/load.ts';
import type { Needs } from './gestures.ts';

const importGestures = lazy(() => import('./gestures.ts'));

/** How the board meets the screen: which way up it is, how large, and which part of it shows. */
export function mountZoom(needs: Needs): Subscription {
  const { settings, stage, board, load, touch$ } = needs;
  const slider = new ZoomSlider(board);
  const field$ = stage.scene$.pipe(
    map(({ field }) => field),
    distinctUntilChanged(sameField),
  );
  return bindAll(
    slider.zoom$.subscribe((zoom) => settings.change({ zoom })),
    settings.watch('zoom').subscribe((zoom) => slider.show(zoom)),
    merge(field$, settings.watch('pinches')).subscribe(() =>
      showPinch(board, pinchOf(settings.values.pinches, stage.scene.field)),
    ),
    bindUpright(board, field$),
    trackPanning(board),
    // A game shows its last move when it comes back, makes room for a panel, or turns.
    combineLatest([stage.liveGame$, panelCounts(), turningsOf(board).pipe(startWith(null))])
      .pipe(delayWhen(beforePaint))
      .subscribe(([game]) => {
        if (game !== stage.scene) return;
        const last = game.record.moves.findLast((move) => 'cell' in move && move.cell !== null);
        if (last && 'cell' in last) panTo(board, game.field, last.cell!);
      }),
    mountOnRequest(
      merge(touch$.pipe(filter(({ kind }) => kind !== 'move')), sheetFills()),
      load(importGestures, { failure: null }),
      ({ bindGestures }, request$) => bindGestures(request$, needs),
    ),
  );
}
