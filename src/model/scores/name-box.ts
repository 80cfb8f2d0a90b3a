import { scan, startWith, takeWhile, type Observable } from 'rxjs';
import type { GameResultEvent } from '../shared/result.ts';

export interface NameBox {
  readonly typed: string;
  /** The name that the win is stored under, or is about to be. */
  readonly savedAs: string;
  readonly button: 'Save' | 'Saving' | 'Saved';
}

/**
 * The name box of one win, which is stored under the `offered` name already. A name is typed (t),
 * named (n) and stored (s). The button says Save (o), Saving (i) and Saved (d). Once the win is
 * erased (x) there is no box, because a name would bring it back.
 *
 *     event$   -t-n-s-t-x
 *     box$     oo-i-d-o-(x|)
 */
export function nameBoxOf(
  event$: Observable<GameResultEvent>,
  offered: string,
  needsName: boolean,
): Observable<NameBox | null> {
  const first: NameBox = { typed: offered, savedAs: offered, button: 'Save' };
  const after = (box: NameBox | null, event: GameResultEvent): NameBox | null => {
    if (!box || event.kind === 'erased') return null;
    if (event.kind === 'typed') return { ...box, typed: event.name, button: 'Save' };
    if (event.kind === 'named') return { typed: event.name, savedAs: event.name, button: 'Saving' };
    if (event.kind !== 'stored' || event.name !== box.savedAs) return box;
    if (event.outcome === 'erased') return null;
    const isDone = event.outcome === 'saved' && box.typed === event.name;
    return { ...box, button: isDone && (event.name || !needsName) ? 'Saved' : 'Save' };
  };
  return event$.pipe(
    scan(after, first),
    startWith(first),
    takeWhile((box) => box !== null, true),
  );
}
