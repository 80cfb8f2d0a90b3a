import { pointOf } from '../grid.ts';
import type { Scene } from '../scene.ts';
import { BEAT_MS, blastBeatsOf, floodBeatsOf, SWEEP_BEATS } from '../shared/beats.ts';
import type { Turn } from '../turn.ts';

/** Something that passes over cells, and how many milliseconds after the move it reaches each. */
export interface Wave {
  readonly kind: keyof typeof BEAT_MS;
  readonly arrivals: readonly { readonly cell: number; readonly at: number }[];
}

export type Motion = Wave | { readonly kind: 'plant'; readonly cell: number };

/** The one motion that follows a move, if any. The scene has changed already, and never waits. */
export function motionOf(turn: Turn, scene: Scene): Motion | null {
  const { move, effect, status } = turn;
  if (effect.kind === 'mark')
    return effect.to === 'flag' ? { kind: 'plant', cell: effect.cell } : null;
  if (effect.kind !== 'open' || !('cell' in move) || move.cell === null) return null;
  if (status === 'lost') return blastOf(scene);
  if (status === 'won')
    return waveOf('sweep', SWEEP_BEATS, move.cell, [...scene.cells.keys()], scene);
  const beats = floodBeatsOf(turn);
  return beats > 0 ? waveOf('flood', beats, move.cell, effect.cells, scene) : null;
}

/** A ring that widens from one cell, and reaches the farthest on the last beat. */
function waveOf(
  kind: Wave['kind'],
  beats: number,
  from: number,
  cells: readonly number[],
  scene: Scene,
): Wave {
  const distances = cells.map((cell) => distance(scene, from, cell));
  const msPerCell = (beats * BEAT_MS[kind]) / distances.reduce((a, b) => Math.max(a, b), 1);
  return { kind, arrivals: cells.map((cell, i) => ({ cell, at: distances[i]! * msPerCell })) };
}

/** The mine that was hit, and then the others in equal volleys, the nearest first. */
function blastOf(scene: Scene): Wave {
  const faceOf = (cell: number): string => String(scene.cells[cell]!.face);
  const mines = [...scene.cells.keys()].filter((cell) => faceOf(cell).startsWith('mine'));
  const hit = mines.find((cell) => faceOf(cell) === 'mine-hit') ?? 0;
  const beatsPerMine = blastBeatsOf(mines.length) / Math.max(1, mines.length - 1);
  const arrivals = mines
    .sort((a, b) => distance(scene, hit, a) - distance(scene, hit, b))
    .map((cell, rank) => ({
      cell,
      at: Math.ceil(rank * beatsPerMine - 1e-9) * BEAT_MS.blast || 0,
    }));
  return { kind: 'blast', arrivals };
}

function distance({ field }: Scene, from: number, to: number): number {
  const [a, b] = [pointOf(field, from), pointOf(field, to)];
  return Math.hypot(a.column - b.column, a.row - b.row);
}
