import { defer, map, merge, using, type Observable, type Subscription } from 'rxjs';
import type { GivenPosition } from '../../model/formats/position.ts';
import { PRESETS } from '../../model/shared/presets.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from './dialog.ts';
import { row } from './elements.ts';
import { askUntilAccepted, submitsOf } from './form.ts';
import { pictureOf } from './position-picture.ts';
import { spareEscapes } from './shortcuts.ts';
import { addToSlot } from './slots.ts';

/** Keeps a card under a position that is open for analysis, and emits when it is to be closed. */
export function showPositionCard(name: string): Observable<unknown> {
  const close = element('button', {}, 'Close position');
  const content = row(element('span', {}, 'Analysing ', element('bdi', {}, name)), close);
  const card = element('div', { class: 'card', role: 'group', 'aria-label': 'Position' }, content);
  const show = (): Subscription => addToSlot('notes', card);
  return using(show, () => merge(clicksOn(close), spareEscapes()));
}

/** Asks how many mines a position has, until `accept` takes the number. */
export function askForMines<T>(
  position: GivenPosition,
  accept: (mines: number) => Observable<T>,
): Observable<T> {
  return defer(() => {
    const { columns, rows } = position;
    // The standard board of this size is the likeliest.
    const value = Object.values(PRESETS).find(
      (preset) => preset.columns === columns && preset.rows === rows,
    )?.mines;
    const box = element('input', { type: 'number', required: true, autofocus: true, value });
    const field = element('label', { class: 'row' }, 'Number of mines', box);
    const open = element('button', { class: 'primary' }, 'Open');
    const form = element('form', { class: 'row' }, field, open);
    const mines$ = submitsOf(form).pipe(map(() => Number(box.value)));
    const text = `This ${columns} × ${rows} position does not say how many mines it has. Count all of them, flagged ones too.`;
    const figure = element('div', { class: 'figure' }, pictureOf(position));
    const dialog = new Dialog('Position', element('p', {}, text), figure, form);
    box.select();
    return askUntilAccepted(dialog, mines$, accept, figure);
  });
}
