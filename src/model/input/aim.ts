import { distinctUntilChanged, scan, startWith, type Observable } from 'rxjs';

/** Where keys act: at the focus, or under the mouse, which is on a cell or, for null, on none. */
export type Aim = 'focus' | number | null;

/** Something that may change the aim. */
export type Aiming =
  | { readonly kind: 'focus' }
  /** The player moved or pressed the mouse. */
  | { readonly kind: 'point'; readonly cell: number | null }
  /** Something else is under the mouse, perhaps only because the board has scrolled. */
  | { readonly kind: 'over'; readonly cell: number | null };

/**
 * Keys act where the player last aimed. The mouse takes the aim by pointing at a cell, a, and keeps
 * it off the board, n, until the focus is moved, f. A nudge off the board takes nothing.
 *
 *     aiming$   -n-a-n-f-n
 *     aim$      f--a-n-f--
 */
export function aimOf(aiming$: Observable<Aiming>): Observable<Aim> {
  return aiming$.pipe(
    scan((aim: Aim, aiming): Aim => {
      if (aiming.kind === 'focus') return 'focus';
      const takesAim = aiming.kind === 'point' && aiming.cell !== null;
      return takesAim || aim !== 'focus' ? aiming.cell : aim;
    }, 'focus'),
    startWith<Aim>('focus'),
    distinctUntilChanged(),
  );
}
