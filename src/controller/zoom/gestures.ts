import { filter, merge, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import type { Touch } from '../../model/shared/touch.ts';
import { pinchOf, withPinch } from '../../model/zoom/pinches.ts';
import { pressesOf } from '../../model/zoom/presses.ts';
import { showMagnifier } from '../../view/zoom/magnifier.ts';
import { bindPinch } from '../../view/zoom/pinch.ts';
import { bindSheet } from '../../view/zoom/sheet.ts';
import { keepSubjectInView } from '../../view/zoom/subject.ts';
import type { Services } from '../services/services.ts';

export interface Needs extends Services {
  readonly touch$: Observable<Touch>;
}

/** All that can wait for a first touch, or for the sheet's first message. */
export function bindGestures(
  request$: Observable<Touch | void>,
  { settings, session, stage, board, touch$ }: Needs,
): Subscription {
  // The requests bring along the touch that asked for this code.
  const finger$ = merge(
    request$.pipe(filter((touch): touch is Touch => touch !== undefined)),
    touch$.pipe(filter(({ kind }) => kind === 'move')),
  );
  return bindAll(
    bindPinch(
      board,
      () => pinchOf(settings.values.pinches, stage.scene.field),
      (zoom) =>
        settings.change({ pinches: withPinch(settings.values.pinches, stage.scene.field, zoom) }),
    ),
    pressesOf(finger$)
      .pipe(
        bindUnlessNull((press) => showMagnifier(board, stage.scene.field, press, session.turn$)),
      )
      .subscribe(),
    bindSheet(),
    keepSubjectInView(board),
  );
}
