import { distinctUntilChanged, fromEvent, map } from 'rxjs';
import { sameField } from '../../model/presets.ts';
import { byId } from '../../view/dom.ts';
import { trackPanning } from '../../view/zoom/pan.ts';
import { PinchZoom } from '../../view/zoom/pinch.ts';
import type { App } from '../app/app.ts';

/** The slider's zoom is a setting. A pinch is for the board at hand, and ends with it. */
export function plugIn({ settings, session, game }: App): void {
  const slider = byId<HTMLInputElement>('zoom');
  fromEvent(slider, 'input').subscribe(() => settings.change({ zoom: slider.valueAsNumber }));
  settings.watch('zoom').subscribe((zoom) => {
    slider.valueAsNumber = zoom;
    slider.setAttribute('aria-valuetext', `${Math.round(zoom * 100)} %`);
    game.board.view.frame.style.setProperty('--zoom', String(zoom));
  });

  trackPanning(game.board.view);
  const pinch = new PinchZoom(game.board.view);
  session.scene$
    .pipe(
      map(({ field }) => field),
      distinctUntilChanged(sameField),
    )
    .subscribe(() => pinch.reset());
}
