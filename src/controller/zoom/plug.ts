import { animationFrameScheduler, auditTime, distinctUntilChanged, map } from 'rxjs';
import { sameField } from '../../model/boards/presets.ts';
import { panTo, trackPanning } from '../../view/zoom/pan.ts';
import { PinchZoom } from '../../view/zoom/pinch.ts';
import { ZoomSlider } from '../../view/zoom/slider.ts';
import type { App } from '../app/app.ts';

/** The slider's zoom is a setting. A pinch is for the board at hand, and ends with it. */
export function plugIn({ settings, session, game }: App): void {
  const slider = new ZoomSlider(game.board.view);
  slider.zoom$.subscribe((zoom) => settings.change({ zoom }));
  settings.watch('zoom').subscribe((zoom) => slider.show(zoom));

  trackPanning(game.board.view);
  const pinch = new PinchZoom(game.board.view);
  session.scene$
    .pipe(
      map(({ field }) => field),
      distinctUntilChanged(sameField),
    )
    .subscribe(() => pinch.reset());

  // A game that comes back, after a reload or a replay, shows where it was left.
  session.scene$.pipe(auditTime(0, animationFrameScheduler)).subscribe((scene) => {
    if (scene !== session.game) return;
    const { field, record } = session.game;
    const last = record.moves.findLast((move) => 'cell' in move && move.cell !== null);
    if (last && 'cell' in last) panTo(game.board.view, field, last.cell!);
  });
}
