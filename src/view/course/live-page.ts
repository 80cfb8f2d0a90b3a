// Runs in the sandbox: as much of index.html as the core's views look for.
import { clicksOn, element } from '../dom.ts';

export function addRoot(): HTMLElement {
  return document.body.appendChild(element('div'));
}

export class LivePage {
  readonly grid = element('div', { id: 'minefield' });
  readonly result = element('p', { id: 'result' });
  readonly #restart = element('button', {}, 'New game');
  readonly restart$ = clicksOn(this.#restart);

  constructor(root: HTMLElement, hasRestart: boolean) {
    const [mines, time] = ['mines-left', 'time'].map((id) => element('b', { id }));
    const frame = element('div', { id: 'frame' }, element('div', { id: 'viewport' }, this.grid));
    root.append(
      element('p', {}, hasRestart && this.#restart, ' Mines ', mines!, ' · Time ', time!),
      element('div', { id: 'stage' }, frame),
      this.result,
    );
  }

  get cells(): HTMLElement[] {
    return Array.from(this.grid.querySelectorAll('[role=gridcell]'));
  }
}
