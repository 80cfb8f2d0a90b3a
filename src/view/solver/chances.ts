import { shortPercent } from '../../model/coach/percent.ts';
import './chances.css';

/** Writes each covered cell's chance of a mine on it, for the eye and for screen readers. */
export class ChancesView {
  readonly #elementOf: (cell: number) => HTMLElement | undefined;
  /** By element, because a new board may have taken over the indices by the time it is cleared. */
  readonly #labels = new Map<HTMLElement, string>();

  constructor(elementOf: (cell: number) => HTMLElement | undefined) {
    this.#elementOf = elementOf;
  }

  /** In reading order, with null for an open cell. A move changes few labels, and only those are written. */
  show(chances: readonly (number | null)[]): void {
    chances.forEach((chance, index) => {
      const cell = this.#elementOf(index);
      if (!cell) return;
      const label = chance === null ? undefined : shortPercent(chance);
      if (label === this.#labels.get(cell)) return;
      if (label === undefined) this.#erase(cell);
      else this.#write(cell, label);
    });
  }

  clear(): void {
    for (const cell of this.#labels.keys()) this.#erase(cell);
  }

  #write(cell: HTMLElement, label: string): void {
    const spoken = label.replace('<', 'less than ').replace('>', 'more than ');
    cell.setAttribute('data-chance', label);
    cell.setAttribute('aria-description', `${spoken} % chance of a mine`);
    this.#labels.set(cell, label);
  }

  #erase(cell: HTMLElement): void {
    cell.removeAttribute('data-chance');
    cell.removeAttribute('aria-description');
    this.#labels.delete(cell);
  }
}
