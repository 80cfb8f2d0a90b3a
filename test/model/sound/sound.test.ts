import { map, ReplaySubject } from 'rxjs';
import { test } from 'vitest';
import { cuesToPlay } from '../../../src/model/sound/sound.ts';
import { BOOLEANS, marbles } from '../../support/marbles.ts';

test(
  'a cue waits a little for the synthesiser, and is dropped while the sound is off',
  marbles(({ hot, expectObservable }) => {
    const synth = new ReplaySubject(1);
    const cue$ = hot('  -a 900ms b--c--d');
    const isOn$ = hot(' t- 900ms --f--t-', BOOLEANS);
    hot('               -- 900ms -s-----').subscribe(synth);
    const played = '    -- 900ms -b----d';
    expectObservable(cuesToPlay(cue$, isOn$, synth).pipe(map(([cue]) => cue))).toBe(played);
  }),
);

test(
  'a cue gives up on a synthesiser that does not come',
  marbles(({ cold, hot, expectObservable, expectSubscriptions }) => {
    const synth$ = cold('-');
    expectObservable(cuesToPlay(hot('-a'), hot('t', BOOLEANS), synth$)).toBe('-');
    expectSubscriptions(synth$.subscriptions).toBe('-^ 799ms !');
  }),
);
