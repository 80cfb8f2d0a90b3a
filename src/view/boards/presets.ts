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

/** The three classic boards, and the button for all the others. */
export class PresetsView {
  readonly #other = byId('other-boards');

  readonly chosen$: Observable<Choice> = merge(
    ...MAIN_PRESETS.map((id) => clicksOn(byId(id)).pipe(map(() => PRESETS[id]))),
  );

  show(field: Field): void {
    const current = mainPresetOf(field);
    for (const id of MAIN_PRESETS) byId(id).setAttribute('aria-current', String(id === current));
    this.#other.setAttribute('aria-current', String(!current));
    this.#other.title = current ? 'Other boards' : nameOf(field);
  }
}
