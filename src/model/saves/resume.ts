import { replay } from '../records/replay.ts';
import { byProgress, type SavedGame } from '../records/saved-game.ts';

type PageId = string | null | undefined;

/** The furthest copy of each game that is neither over nor `taken` by an open tab. */
export function resumable(saves: readonly SavedGame[], taken: readonly SavedGame[]): SavedGame[] {
  const barred = [...taken, ...saves.filter(({ state }) => state === 'closed')].map(({ id }) => id);
  const worstFirst = saves
    .filter(({ id }) => !barred.includes(id))
    .sort((a, b) => byProgress(b, a));
  return [...new Map(worstFirst.map((saved) => [saved.id, saved])).values()];
}

export interface Resumption {
  readonly onBoard?: SavedGame;
  /** Oldest first. One that never began is dropped. */
  readonly others: readonly SavedGame[];
}

/**
 * A reload gets its tab's games back as they were. A new visit takes over the games of one page
 * that has gone, and shows the best: one that was begun and not given up, and then the latest.
 */
export function resumptionOf(saves: readonly SavedGame[], previousPage: PageId): Resumption {
  const [best] = saves.toSorted(
    (a, b) =>
      worthOf(b) - worthOf(a) || Number(!b.waiting) - Number(!a.waiting) || b.savedAt - a.savedAt,
  );
  const isReload = saves.some(({ page }) => page === previousPage);
  const taken = saves
    .filter(({ page }) => page === (isReload ? previousPage : best?.page))
    .sort((a, b) => a.id.localeCompare(b.id));
  const onBoard = taken.findLast((saved) =>
    isReload ? !saved.waiting : saved === best && saved.waiting !== 'given-up',
  );
  return { onBoard, others: taken.filter((saved) => saved !== onBoard) };
}

function worthOf(saved: SavedGame): number {
  if (!isBegun(saved)) return 0;
  return saved.waiting === 'given-up' ? 1 : 2;
}

export function isBegun({ record }: SavedGame): boolean {
  return replay(record).status !== 'ready';
}
