import type { Subscription } from 'rxjs';
import type { Services } from '../../../../src/controller/services/services.ts';
import { bindUnlessNull } from '../../../../src/model/shared/operators.ts';
import { progressOf } from './model.ts';
import { bindProgress } from './view.ts';

export function mountProgress({ stage, watch }: Services): Subscription {
  return stage.liveGame$
    .pipe(bindUnlessNull((game) => bindProgress(watch('progress$', progressOf(game)))))
    .subscribe();
}
