// A draft is stored twice. The pocket's copy survives a page that closes in the middle of a move.
// The shelf's survives a browser that is killed, which can cost localStorage its last seconds.
import { byProgress, parseDraft, type Draft } from '../../model/archive/draft.ts';
import { entryOf } from '../../model/archive/entry.ts';
import type { Game } from '../../model/game.ts';
import { replay } from '../../model/records/replay.ts';
import { readOrSetAside } from './aside.ts';
import { addEntry, renameEntry } from './history.ts';
import { draftsPocket, keyOf } from './journal.ts';
import { lastName } from './name.ts';
import type { Pocket } from './pocket.ts';
import { openShelf, within, type Shelf } from './port.ts';

const shelf = openShelf('drafts');

/** The better copy of every page's drafts. A shelf that takes too long is done without. */
export async function readDrafts(patienceMs = 5000): Promise<Draft[]> {
  const [pocketed, shelved] = await Promise.all([
    draftsIn(draftsPocket, patienceMs),
    within(patienceMs, draftsIn(shelf, patienceMs)).catch(() => []),
  ]);
  const worstFirst = [...pocketed, ...shelved].sort(byProgress).reverse();
  return [...new Map(worstFirst.map((draft) => [keyOf(draft), draft])).values()];
}

export function shelveDraft(draft: Draft): Promise<void> {
  return shelf.set(keyOf(draft), draft);
}

/** Removes the shelf's copy, which the pocket's or a newer draft has made out of date. */
export function unshelveDraft(draft: Draft): Promise<void> {
  return shelf.remove(keyOf(draft));
}

/** Moves a game into the history, as abandoned unless it is over. This can safely be done twice. */
export async function fileDraft(draft: Draft, game: Game = replay(draft.record)): Promise<void> {
  const entry = entryOf(draft, game, draft.name ?? lastName());
  if (entry) await addEntry(entry);
  if (entry && draft.name !== undefined) await renameEntry(entry.id, entry.name);
  await unshelveDraft(draft);
  // The winner may have typed a name meanwhile, and that draft has yet to be filed.
  const { savedAt = 0 } = (draftsPocket.get(keyOf(draft)) ?? {}) as Partial<Draft>;
  if (savedAt <= draft.savedAt) draftsPocket.remove(keyOf(draft));
}

/** Files the games that ended just before a page closed, or while storage was failing. */
export async function fileClosedDrafts(): Promise<void> {
  for (const draft of await readDrafts()) if (draft.state === 'closed') await fileDraft(draft);
}

async function draftsIn(place: Shelf | Pocket, patienceMs: number): Promise<Draft[]> {
  const reads = (await place.keys()).map((key) =>
    // Setting one aside needs a shelf, which may hang.
    within(patienceMs, readOrSetAside(place, key, parseDraft)).catch(() => null),
  );
  return (await Promise.all(reads)).filter((draft) => draft !== null);
}
