import { animationFrames, defer, finalize, takeWhile, tap, type Observable } from 'rxjs';
import type { BoardView } from '../board.ts';
import { element } from '../dom.ts';
import './motion.css';

/** Draws one picture, so many milliseconds in, on a canvas that lies at `box` in the window. */
type Draw = (pen: CanvasRenderingContext2D, elapsed: number, box: DOMRect) => void;

/**
 * Draws on a clear canvas over the board, which is there only meanwhile. However many cells move,
 * the browser has one layer to paint and no cell to style, and presses go through to the board.
 */
export function drawOver(
  { frame }: BoardView,
  durationMs: number,
  draw: Draw,
): Observable<unknown> {
  return defer(() => {
    const canvas = element('canvas', { class: 'motion', 'aria-hidden': 'true' });
    // More pixels than this would not be seen in something so brief.
    const scale = Math.min(devicePixelRatio, 2);
    return animationFrames().pipe(
      takeWhile(({ elapsed }) => elapsed < durationMs),
      tap(({ elapsed }) => {
        if (!canvas.isConnected) frame.append(canvas);
        const box = canvas.getBoundingClientRect();
        const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
        // The frame may give way to the sheet meanwhile.
        if (canvas.width !== width || canvas.height !== height)
          Object.assign(canvas, { width, height });
        const pen = canvas.getContext('2d');
        if (!pen) return;
        pen.setTransform(scale, 0, 0, scale, 0, 0);
        pen.clearRect(0, 0, box.width, box.height);
        draw(pen, elapsed, box);
      }),
      finalize(() => canvas.remove()),
    );
  });
}

export function disc(pen: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}
