import { filter, fromEvent, map, type Observable } from 'rxjs';
import type { Key } from '../../model/input/keys.ts';
import type { BoardView } from '../board.ts';

const TYPED_INTO = 'textarea, select, input:not([type=checkbox], [type=range], [type=file])';

interface KeyDown extends Key {
  readonly isRepeat: boolean;
  /** Keeps the key from the browser. */
  readonly consume: () => void;
}

/** The keys that nothing else has taken. While a dialog is open, they are all the dialog's. */
export function keysOn(board: BoardView): Observable<KeyDown> {
  return fromEvent<KeyboardEvent>(document, 'keydown').pipe(
    // A browser that fills in a form sends a keydown with no key.
    filter(({ key, defaultPrevented }) => Boolean(key) && !defaultPrevented),
    filter(() => !document.querySelector('dialog[open]')),
    map((event) => ({
      isRepeat: event.repeat,
      consume: () => event.preventDefault(),
      key: event.key,
      code: event.code,
      focus: focusOf(event, board),
      ctrl: event.ctrlKey,
      shift: event.shiftKey,
      system: event.altKey || event.metaKey,
    })),
  );
}

function focusOf(event: KeyboardEvent, board: BoardView): Key['focus'] {
  if (board.cellAt(event) !== null) return 'board';
  if (event.target === document.body) return 'nowhere';
  return event.target instanceof Element && event.target.matches(TYPED_INTO) ? 'text' : 'page';
}
