import { map, merge, type Observable, type Subscription } from 'rxjs';
import type { Field } from '../../model/minefield.ts';
import {
  MAIN_PRESETS,
  mainPresetOf,
  nameOf,
  PRESETS,
  type Choice,
} from '../../model/shared/presets.ts';
import { byId, clicksOn } from '../dom.ts';

/** Each press on one of the three boards behind the door "Play". */
export function presetsChosen(): Observable<Choice> {
  return merge(...MAIN_PRESETS.map((id) => clicksOn(byId(id)).pipe(map(() => PRESETS[id]))));
}

/** Names the board on the door "Play", and marks it among the boards behind that door. */
export function bindBoardName(field$: Observable<Field>): Subscription {
  return field$.subscribe((field) => {
    const current = mainPresetOf(field) ?? 'other-boards';
    for (const id of [...MAIN_PRESETS, 'other-boards'])
      byId(id).setAttribute('aria-current', String(id === current));
    // A board without a name goes by its size, less its mines.
    byId('board-name').textContent = nameOf(field).split(',')[0]!;
  });
}
