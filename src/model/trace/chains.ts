// What the numbers in tags stand for. The first load does without it.
import { LONGEST_CHAIN } from './tags.ts';
import type { Place } from './trace.ts';

/**
 * The places of `made(…).pipe(…).subscribe(…)`, or of the part of it that is there. They share one
 * number in the code, since numbers that never repeat compress badly.
 */
export type Chain = [made: Place | null, subscribe: Place | null, ...operators: Place[]];

// eslint-disable-next-line architecture/no-module-state -- Files add to it as they load, before any mount.
const known: Chain[] = [];

/** Adds a file's chains, and gives the number of the first. The build numbers them beforehand. */
export function addChains(chains: readonly Chain[]): number {
  return known.push(...chains) - chains.length;
}

export function placeAt(place = -1): Place | undefined {
  return known[Math.floor(place / LONGEST_CHAIN)]?.[place % LONGEST_CHAIN] ?? undefined;
}
