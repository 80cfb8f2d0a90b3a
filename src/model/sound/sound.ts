import {
  combineLatest,
  filter,
  of,
  switchMap,
  take,
  takeUntil,
  timer,
  withLatestFrom,
  type Observable,
} from 'rxjs';

/** A cue that had to wait longer than this for the synthesiser would only confuse. */
const STALE_MS = 800;

/**
 * Each cue that is to be heard, with the synthesiser to play it on. Here a comes too long before
 * the synthesiser, b waits for it, and c comes while the sound is off.
 *
 *     cue$      -a 900ms b--c--d
 *     isOn$     t- 900ms --f--t-
 *     synth$    -- 900ms -s-----
 *     played    -- 900ms -b----d
 */
export function cuesToPlay<Cue, Synth>(
  cue$: Observable<Cue>,
  isOn$: Observable<boolean>,
  synth$: Observable<Synth>,
): Observable<[Cue, Synth]> {
  return cue$.pipe(
    withLatestFrom(isOn$),
    filter(([, isOn]) => isOn),
    switchMap(([cue]) =>
      combineLatest([of(cue), synth$]).pipe(take(1), takeUntil(timer(STALE_MS))),
    ),
  );
}
