import type { Observable } from 'rxjs';
import type { Face } from './cell.ts';
import type { Field } from './minefield.ts';
import type { Status } from './status.ts';

/** All that the views need: a live game is one, and so is a past moment of any game. */
export interface Scene {
  readonly field: Field;
  /** In reading order. */
  readonly cells: readonly SceneCell[];
  readonly status$: Observable<Status>;
  /** Whether every cell is to look covered. */
  readonly isHidden$: Observable<boolean>;
  readonly minesLeft$: Observable<number>;
  readonly seconds$: Observable<number>;
}

export interface SceneCell {
  readonly face$: Observable<Face>;
  readonly face: Face;
}
