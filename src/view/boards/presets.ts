import { map, merge, type Observable } from 'rxjs';
import type { Field } from '../../model/minefield.ts';
import {
  MAIN_PRESETS,
  mainPresetOf,
  nameOf,
  PRESETS,
  type Choice,
} from '../../model/shared/presets.ts';
import { byId, clicksOn } from '../dom.ts';

/** The door "Play", which names the board, and the boards behind it. */
export class PresetsView {
  readonly #other = byId('other-boards');

  readonly chosen$: Observable<Choice> = merge(
    ...MAIN_PRESETS.map((id) => clicksOn(byId(id)).pipe(map(() => PRESETS[id]))),
  );

  show(field: Field): void {
    const current = mainPresetOf(field);
    for (const id of MAIN_PRESETS) byId(id).setAttribute('aria-current', String(id === current));
    this.#other.setAttribute('aria-current', String(!current));
    // A board without a name goes by its size, less its mines.
    byId('board-name').textContent = nameOf(field).split(',')[0]!;
  }
}
