import { distinctUntilChanged, scan, type Observable } from 'rxjs';
import type { Touch } from '../shared/touch.ts';

/** In pixels. A finger that goes further is dragging. */
const SLOP = 12;

export type RestingTouch = Touch & { readonly cell: number };

/**
 * The touch with which one finger is resting on a cell, or null. Here s is a slide away.
 *
 *     touch$   -d-u-d-s-u
 *     resting$ -d-n-d-n--
 */
export function restingTouchesOf(touch$: Observable<Touch>): Observable<RestingTouch | null> {
  return touch$.pipe(
    scan((resting: RestingTouch | null, touch) => {
      if (touch.kind === 'down') return touch.cell === null ? null : (touch as RestingTouch);
      if (touch.kind === 'context-menu') return resting;
      const isNear = resting && Math.hypot(touch.x - resting.x, touch.y - resting.y) <= SLOP;
      return touch.kind === 'move' && isNear ? resting : null;
    }, null),
    distinctUntilChanged(),
  );
}
