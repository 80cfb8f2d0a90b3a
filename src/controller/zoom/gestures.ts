import { filter, map, merge, withLatestFrom, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Scene } from '../../model/scene.ts';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import type { Touch } from '../../model/shared/touch.ts';
import { pinchOf, withPinch } from '../../model/zoom/pinches.ts';
import { restingTouchesOf } from '../../model/zoom/resting.ts';
import { keepLastMoveInView } from '../../view/zoom/last-move.ts';
import { bindMagnifier } from '../../view/zoom/magnifier.ts';
import { bindPanning } from '../../view/zoom/panning.ts';
import { pinchZoomsOn } from '../../view/zoom/pinch.ts';
import { bindSheet } from '../../view/zoom/sheet.ts';
import { keepMarkedCellsInView } from '../../view/zoom/marked-cells.ts';
import type { Services } from '../services/services.ts';

export interface Needs extends Services {
  readonly touch$: Observable<Touch>;
}

/** All that the first paint can do without. A touch, or a board that scrolls, brings it sooner. */
export function bindGestures(
  request$: Observable<Touch | number | void>,
  { settings, session, stage, board, touch$ }: Needs,
): Subscription {
  // The requests bring along the touch that asked for this code.
  const finger$ = merge(
    request$.pipe(filter((request) => typeof request === 'object')),
    touch$.pipe(filter(({ kind }) => kind === 'move')),
  );
  const bindScene = ({ field }: Scene): Subscription => {
    const zoom$ = settings.watch('pinches').pipe(map((pinches) => pinchOf(pinches, field)));
    return bindAll(
      pinchZoomsOn(board, zoom$)
        .pipe(withLatestFrom(settings.watch('pinches')))
        .subscribe(([zoom, pinches]) =>
          settings.change({ pinches: withPinch(pinches, field, zoom) }),
        ),
      restingTouchesOf(finger$)
        .pipe(bindUnlessNull((resting) => bindMagnifier(board, field, resting, session.turn$)))
        .subscribe(),
    );
  };
  return bindAll(
    stage.scene$.pipe(bindLatest(bindScene)).subscribe(),
    bindPanning(board),
    bindSheet(),
    keepLastMoveInView(board, stage.liveGame$),
    keepMarkedCellsInView(board),
  );
}
