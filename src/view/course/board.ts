import { map, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Face } from '../../model/cell.ts';
import { cellName } from '../../model/course/lessons/inputs.ts';
import { fieldOf, minesIn, type Layout } from '../../model/minefield.ts';
import { CellView, nameOfFace } from '../cell.ts';
import { element } from '../dom.ts';
import './board.css';

/** A lesson's small board, drawn by the game's own cells, each with its letter. */
export class LessonBoardView {
  readonly element: HTMLElement;
  readonly #grid = element('div', { class: 'cells', role: 'img' });
  readonly #cells: readonly CellView[];

  constructor(layout: Layout) {
    const isMine = minesIn(layout);
    this.#cells = isMine.map(() => new CellView());
    this.#cells.forEach(({ element: cell }, index) => {
      for (const attribute of ['role', 'tabindex']) cell.removeAttribute(attribute);
      cell.ariaHidden = 'true';
      cell.dataset.letter = cellName(index);
      this.#grid.append(cell);
    });
    this.#grid.style.setProperty('--columns', String(fieldOf(layout).columns));

    const mines = isMine.flatMap((mine, index) => (mine ? [cellName(index)] : []));
    const caption =
      mines.length > 0
        ? `${mines.length > 1 ? 'Mines' : 'Mine'} under ${mines.join(' and ')}`
        : 'No mines';
    const figcaption = element('figcaption', { class: 'muted' }, caption);
    this.element = element('figure', {}, this.#grid, figcaption);
  }

  bind(faces$: Observable<readonly Face[]>): Subscription {
    const faceIn = (faces: readonly Face[], index: number): Face => faces[index] ?? 'covered';
    return bindAll(
      ...this.#cells.map((cell, index) =>
        cell.bind(faces$.pipe(map((faces) => faceIn(faces, index)))),
      ),
      faces$.subscribe((faces) => {
        const names = this.#cells.map(
          (_, index) => `${cellName(index)} ${nameOfFace(faceIn(faces, index))}`,
        );
        this.#grid.ariaLabel = `Board: ${names.join(', ')}`;
      }),
    );
  }
}
