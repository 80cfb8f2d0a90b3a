// What the numbers in tags stand for. The first load does without it.
import { LONGEST_CHAIN, tagging, type Chain } from './tags.ts';
import type { Place } from './trace.ts';

/** Adds a file's chains, and gives the number of the first. The build numbers them beforehand. */
export function addChains(chains: readonly Chain[]): number {
  return tagging.chains.push(...chains) - chains.length;
}

export function placeAt(place = -1): Place | undefined {
  return tagging.chains[Math.floor(place / LONGEST_CHAIN)]?.[place % LONGEST_CHAIN] ?? undefined;
}
