import { distinctUntilChanged, scan, type Observable } from 'rxjs';
import type { Touch } from '../shared/touch.ts';

/** In pixels. A finger that goes further is dragging. */
const SLOP = 12;

export type Press = Touch & { readonly cell: number };

/**
 * The touch with which one finger is resting on a cell, or null. Here s is a slide away.
 *
 *     touch$   -d-u-d-s-u
 *     press$   -d-n-d-n--
 */
export function pressesOf(touch$: Observable<Touch>): Observable<Press | null> {
  return touch$.pipe(
    scan((press: Press | null, touch) => {
      if (touch.kind === 'down') return touch.cell === null ? null : (touch as Press);
      if (touch.kind === 'context-menu') return press;
      const isNear = press && Math.hypot(touch.x - press.x, touch.y - press.y) <= SLOP;
      return touch.kind === 'move' && isNear ? press : null;
    }, null),
    distinctUntilChanged(),
  );
}
