import type { Outcome } from '../model/cell.ts';
import { byId, clicksOn, element } from './dom.ts';

/** "12.345 s". */
export function formatTime(ms: number): string {
  return `${(ms / 1000).toFixed(3)} s`;
}

/** The result of a game, beside the board. Others may add to it; a new game empties it. */
export class BannerView {
  /** For facts about the game, such as its measures. */
  readonly details = byId('result-details');
  /** For what the player can do next. */
  readonly actions = byId('result-actions');

  readonly #result = byId('result');
  readonly #retry = element('button', {}, 'Retry');
  readonly retry$ = clicksOn(this.#retry);

  show(outcome: Outcome, elapsedMs: number): void {
    const time = formatTime(elapsedMs);
    const text = outcome === 'won' ? `You won in ${time}` : `You lost after ${time}`;
    this.#result.replaceChildren(element('span', {}, text));
    this.actions.prepend(this.#retry);
  }

  addButton(label: string, title?: string): HTMLButtonElement {
    return this.actions.appendChild(element('button', { title }, label));
  }

  clear(): void {
    for (const part of [this.#result, this.details, this.actions]) part.replaceChildren();
  }
}
