import { Subject } from 'rxjs';
import type { Game } from '../../model/game.ts';

interface Signature {
  readonly game: Game;
  /** Cleaned, and possibly empty. */
  readonly name: string;
}

const signatures = new Subject<Signature>();

/** Each time that the "Your name" box is saved, whether or not storage works. */
export const nameSaved$ = signatures.asObservable();

export function announceName(signature: Signature): void {
  signatures.next(signature);
}
