import type { Observable } from 'rxjs';
import type { Size } from '../../model/grid.ts';
import type { Wave } from '../../model/motion/motion.ts';
import type { BoardView } from '../board.ts';
import { isUpright } from '../shared/page.ts';
import { pointOnScreen } from '../shared/upright.ts';
import { disc, drawOver } from './canvas.ts';
import { spreadRing } from './ring.ts';

/** Draws on one cell, which is 1 wide and centred on the origin. `progress` runs from 0 to 1. */
type DrawCell = (pen: CanvasRenderingContext2D, progress: number) => void;

const SPARKS = 8;
/** A flood or a sweep of more cells than this is one ring. Drawing each would fill every frame. */
const MOST_TILES = 2500;

/** Each is see-through, so that the cell under it can be read all along. */
const LOOKS: Record<Wave['kind'], { readonly lastsMs: number; readonly draw: DrawCell }> = {
  flood: {
    lastsMs: 170,
    draw: (pen, progress) => {
      pen.globalAlpha = 0.7 * (1 - progress);
      pen.rotate(progress * 0.6);
      tile(pen, 0.9 * (1 - progress ** 2));
    },
  },
  sweep: {
    lastsMs: 320,
    draw: (pen, progress) => {
      pen.fillStyle = '#3ddc84';
      pen.globalAlpha = 0.65 * Math.sin(Math.PI * progress);
      tile(pen, 0.94);
    },
  },
  blast: {
    lastsMs: 380,
    draw: (pen, progress) => {
      const reach = 1 - (1 - progress) ** 3;
      pen.globalAlpha = 0.7 * (1 - progress);
      pen.fillStyle = '#ffb52e';
      disc(pen, 0, 0, 0.3 + 0.7 * reach);
      pen.globalAlpha = 1;
      pen.fillStyle = '#f2542d';
      for (let spark = 0; spark < SPARKS; spark++) {
        pen.rotate((2 * Math.PI) / SPARKS);
        disc(pen, 0.4 + reach * (spark % 2 ? 0.7 : 1.1), 0, 0.14 * (1 - progress));
      }
    },
  },
};

export function playWave(
  board: BoardView,
  size: Size,
  { kind, arrivals }: Wave,
): Observable<unknown> {
  const { lastsMs, draw } = LOOKS[kind];
  const lastArrival = arrivals.reduce((last, { at }) => Math.max(last, at), 0);
  if (kind !== 'blast' && arrivals.length > MOST_TILES) {
    const first = arrivals.reduce((a, b) => (b.at < a.at ? b : a));
    return spreadRing(board, kind, first.cell, lastArrival + lastsMs);
  }
  return drawOver(board, lastArrival + lastsMs, (pen, elapsed, box) => {
    // Measured at each frame, since the board may scroll or turn meanwhile.
    const grid = board.grid.getBoundingClientRect();
    const side = grid.width / (isUpright() ? size.rows : size.columns);
    pen.fillStyle = getComputedStyle(pen.canvas).color;
    for (const { cell, at } of arrivals) {
      const progress = (elapsed - at) / lastsMs;
      if (progress < 0 || progress >= 1) continue;
      const { column, row } = pointOnScreen(size, cell);
      const x = grid.left - box.left + (column + 0.5) * side;
      const y = grid.top - box.top + (row + 0.5) * side;
      if (x < 0 || y < 0 || x > box.width || y > box.height) continue;
      pen.save();
      pen.transform(side, 0, 0, side, x, y);
      draw(pen, progress);
      pen.restore();
    }
  });
}

function tile(pen: CanvasRenderingContext2D, side: number): void {
  pen.beginPath();
  pen.roundRect(-side / 2, -side / 2, side, side, side / 6);
  pen.fill();
}
