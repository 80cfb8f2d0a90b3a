import type { Layout } from '../../minefield.ts';
import { isCleared } from './playthrough.ts';

/** Work that stops after each layout, so that a server can answer others in between. */
export type Search<Found> = Generator<void, Found>;

/** Draws layouts until there is one that complete logic clears from `start`. */
export function* firstCleared(start: number, draw: () => Layout): Search<Layout> {
  for (;;) {
    const layout = draw();
    if (isCleared(layout, start, Infinity)) return layout;
    yield;
  }
}

/** Runs a search without a break. */
export function finish<Found>(search: Search<Found>): Found {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
