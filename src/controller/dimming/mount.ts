import { combineLatest, of, switchMap, type Subscription } from 'rxjs';
import { flaggedNumbersOf } from '../../model/dimming/dimming.ts';
import { bindDimmed } from '../../view/dimming/dimming.ts';
import type { Services } from '../services/services.ts';

/** Dims the numbers whose flags are all placed, while that setting is on. */
export function mountDimming({ settings, stage, board }: Services): Subscription {
  const dimmed$ = combineLatest([settings.watch('dimNumbers'), stage.liveGame$]).pipe(
    switchMap(([isOn, game]) => (isOn && game ? flaggedNumbersOf(game) : of([]))),
  );
  return bindDimmed(board, dimmed$);
}
