import type { Size } from '../grid.ts';
import type { Preferences } from '../shared/preferences.ts';

type Pinches = Preferences['pinches'];

const MOST_KEPT = 12;

/** A zoom that suits Expert would spoil Beginner, so each size of board has its own. */
export function pinchOf(pinches: Pinches, size: Size): number {
  return pinches[keyOf(size)] ?? 1;
}

/** The sizes that were pinched longest ago are forgotten. */
export function withPinch(pinches: Pinches, size: Size, zoom: number): Pinches {
  const others = Object.entries(pinches).filter(([key]) => key !== keyOf(size));
  return Object.fromEntries([...others.slice(1 - MOST_KEPT), [keyOf(size), zoom] as const]);
}

function keyOf({ columns, rows }: Size): string {
  return `${columns}x${rows}`;
}
