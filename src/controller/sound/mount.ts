import {
  delayWhen,
  distinctUntilChanged,
  merge,
  exhaustMap,
  filter,
  map,
  noop,
  shareReplay,
  take,
  withLatestFrom,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { cuesOf } from '../../model/shared/cues.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { cuesToPlay } from '../../model/sound/sound.ts';
import { afterPaint } from '../../view/shared/page.ts';
import { audioGestures, bindSoundButton } from '../../view/sound/sound.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importSynth = lazy(() => import('../../view/sound/synth.ts'));

/** Sounds each move. If audio fails, the game is silent and otherwise the same. */
export function mountSound({
  session,
  settings,
  commands,
  load,
  results,
  watch,
}: Services): Subscription {
  const isOn$ = settings.watch('sound');
  const toggled$ = commands.on('sound').pipe(withLatestFrom(isOn$, (_, isOn) => !isOn));
  const volume$ = settings.values$.pipe(map(({ sound, volume }) => (sound ? volume : 0)));
  // One synthesiser, made at the first gesture at which its code arrives.
  const synth$ = audioGestures().pipe(
    // The gesture's own move is painted before Tone.js takes the thread.
    delayWhen(afterPaint),
    withLatestFrom(isOn$),
    filter(([, isOn]) => isOn),
    exhaustMap(() => load(importSynth, { failure: null })),
    take(1),
    exhaustMap(({ startSynthesiser }) => startSynthesiser()),
    reportErrors(noop),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const best$ = results.best$.pipe(
    distinctUntilChanged(),
    map(() => 'best' as const),
  );
  const played$ = cuesToPlay(merge(watch('cue$', cuesOf(session.turn$)), best$), isOn$, synth$);

  return bindAll(
    bindSoundButton(isOn$),
    toggled$.subscribe((sound) => settings.change({ sound })),
    synth$.pipe(bindLatest((synth) => synth.bind(volume$))).subscribe(),
    played$
      .pipe(
        withLatestFrom(session.turn$, session.game$),
        // Scheduling the notes takes as long as all the rest of a move.
        delayWhen(afterPaint),
      )
      .subscribe(([[cue, synth], turn, { field }]) => synth.cue(cue, turn, field.mines)),
  );
}
