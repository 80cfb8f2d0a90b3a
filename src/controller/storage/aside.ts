import { Subject } from 'rxjs';
import type { Aside } from '../../model/archive/aside.ts';
import { reasonOf } from '../../model/archive/format.ts';
import { newId } from './id.ts';
import { attempt, type Pocket } from './pocket.ts';
import { openShelf, type Shelf } from './port.ts';

export const asideShelf = openShelf('aside');

const found = new Subject<Aside>();

/** Each stored value that turns out to be damaged, or to come from a newer release. */
export const unreadable$ = found.asObservable();

/** Reads and parses one value. One that fails is moved to a shelf of its own, and reads as null. */
export async function readOrSetAside<T>(
  place: Shelf | Pocket,
  key: string,
  parse: (data: unknown) => T,
): Promise<T | null> {
  const data = await place.get(key);
  if (data === null) return null;
  try {
    return parse(data);
  } catch (error) {
    const text = typeof data === 'string' ? data : attempt(() => JSON.stringify(data));
    const aside: Aside = {
      version: 1,
      id: newId(),
      key,
      reason: reasonOf(error),
      text: text ?? '',
    };
    found.next(aside);
    // Unless its copy is safe, it stays where it is.
    if (text === undefined) return null;
    await asideShelf.set(aside.id, aside).then(
      () => place.remove(key),
      () => {},
    );
    return null;
  }
}

export function describeUnreadable({ reason }: Aside): string {
  return `A stored entry could not be read and was set aside; the rest is unharmed. ${reason}`;
}
