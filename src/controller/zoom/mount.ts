import { animationFrames, audit, distinctUntilChanged, map, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { sameField } from '../../model/shared/presets.ts';
import { panTo } from '../../view/shared/pan.ts';
import { PinchZoom, trackPanning } from '../../view/zoom/pinch.ts';
import { ZoomSlider } from '../../view/zoom/slider.ts';
import { keepSubjectInView } from '../../view/zoom/subject.ts';
import { bindUpright } from '../../view/zoom/upright.ts';
import type { Services } from '../services/services.ts';

/** The slider's zoom is a setting. A pinch is for the board at hand, and ends with it. */
export function mountZoom({ settings, stage, board }: Services): Subscription {
  const slider = new ZoomSlider(board);
  const field$ = stage.scene$.pipe(
    map(({ field }) => field),
    distinctUntilChanged(sameField),
  );
  return bindAll(
    slider.zoom$.subscribe((zoom) => settings.change({ zoom })),
    settings.watch('zoom').subscribe((zoom) => slider.show(zoom)),
    field$.pipe(bindLatest(() => new PinchZoom(board).bind())).subscribe(),
    bindUpright(board, field$),
    trackPanning(board),
    keepSubjectInView(board),
    // A game that comes back, after a reload or a replay, shows where it was left.
    stage.liveGame$.pipe(audit(() => animationFrames())).subscribe((game) => {
      const last = game?.record.moves.findLast((move) => 'cell' in move && move.cell !== null);
      if (game && last && 'cell' in last) panTo(board, game.field, last.cell!);
    }),
  );
}
