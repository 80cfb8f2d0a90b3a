import type { Field } from '../minefield.ts';
import { switchesOf } from '../shared/modes.ts';
import { nameOf, sameField } from '../shared/presets.ts';
import type { Mode } from '../record.ts';

/** The games whose times are compared: those of one board, with no-guess games apart. */
export interface Category extends Field {
  readonly noGuess: boolean;
}

export function categoryOf({ columns, rows, mines, mode }: Field & { mode: Mode }): Category {
  return { columns, rows, mines, noGuess: switchesOf(mode).noGuess };
}

export function sameCategory(a: Category, b: Category): boolean {
  return sameField(a, b) && a.noGuess === b.noGuess;
}

export function titleOf(category: Category): string {
  return category.noGuess ? `${nameOf(category)}, no-guess` : nameOf(category);
}
