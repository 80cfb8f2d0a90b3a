import { catchError, combineLatest, delay, EMPTY, filter, fromEvent, map, merge } from 'rxjs';
import { shareReplay, switchMap, take, takeUntil, timer } from 'rxjs';
import { cuesOf } from '../../model/sound/cues.ts';
import { byId, clicksOn, setIcon } from '../../view/dom.ts';
import type { App } from '../app/app.ts';

/** Long enough for the gesture's own move to be painted before Tone.js takes the thread. */
const AFTER_PAINT_MS = 50;
/** A cue that had to wait longer than this for Tone.js would only confuse. */
const STALE_MS = 800;

/** Sounds each move. If audio fails, the game is silent and otherwise the same. */
export function plugIn({ session, settings }: App): void {
  const button = byId('sound');
  clicksOn(button).subscribe(() => settings.change({ sound: !settings.values.sound }));
  settings.watch('sound').subscribe((isOn) => {
    button.setAttribute('aria-pressed', String(isOn));
    setIcon(button, isOn ? 'sound' : 'silent');
  });

  const isOn = (): boolean => settings.values.sound;
  const gestures = ['pointerup', 'keydown', 'click'].map((type) => fromEvent(window, type));
  const gesture$ = merge(...gestures);
  const synth$ = gesture$.pipe(
    delay(AFTER_PAINT_MS),
    filter(isOn),
    take(1),
    switchMap(() => import('../../view/sound/synth.ts')),
    map(({ Synthesiser }) => new Synthesiser()),
    catchError(() => EMPTY),
    shareReplay(1),
  );

  combineLatest([synth$, settings.watch('sound'), settings.watch('volume')]).subscribe(
    ([synth, sound, volume]) => synth.setVolume(sound ? volume : 0),
  );
  synth$.subscribe((synth) => {
    synth.wake();
    gesture$.pipe(filter(isOn)).subscribe(() => synth.wake());
  });
  cuesOf(session.turn$)
    .pipe(
      filter(isOn),
      switchMap((cue) =>
        synth$.pipe(
          takeUntil(timer(STALE_MS)),
          map((synth) => synth.cue(cue)),
          catchError(() => EMPTY),
        ),
      ),
    )
    .subscribe();
}
