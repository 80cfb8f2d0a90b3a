import { replay } from '../records/replay.ts';
import { bestCopies, type SavedGame } from '../records/saved-game.ts';
import type { Waiting } from '../shared/open-games.ts';

type PageId = string | null | undefined;

/** The furthest copy of each game that is neither over nor `taken` by an open tab. */
export function resumable(saves: readonly SavedGame[], taken: readonly SavedGame[]): SavedGame[] {
  const barred = [...taken, ...saves.filter(({ state }) => state === 'closed')].map(({ id }) => id);
  return bestCopies(
    saves.filter(({ id }) => !barred.includes(id)),
    ({ id }) => id,
  );
}

/** Where a stored game goes. */
export interface Placement {
  readonly saved: SavedGame;
  readonly place: 'board' | Waiting | 'abandoned';
}

/**
 * A reload gets its tab's games back as they were. A new visit takes over the games of one page
 * that has gone, and shows the best: one that was begun and not given up, and then the latest.
 * The others wait, newest first. So does that one if the player has used the board meanwhile.
 */
export function placementsOf(
  saves: readonly SavedGame[],
  previousPage: PageId,
  isBoardFree: boolean,
): Placement[] {
  const [best] = saves.toSorted(
    (a, b) =>
      worthOf(b) - worthOf(a) || Number(!b.waiting) - Number(!a.waiting) || b.savedAt - a.savedAt,
  );
  const isReload = saves.some(({ page }) => page === previousPage);
  const taken = saves
    .filter(({ page }) => page === (isReload ? previousPage : best?.page))
    .sort((a, b) => b.id.localeCompare(a.id));
  const onBoard = taken.find((saved) =>
    isReload ? !saved.waiting : saved === best && saved.waiting !== 'given-up',
  );
  return [...new Set(onBoard ? [onBoard, ...taken] : taken)].map((saved) => {
    if (saved === onBoard && isBoardFree) return { saved, place: 'board' };
    return { saved, place: isBegun(saved) ? (saved.waiting ?? 'set-aside') : 'abandoned' };
  });
}

function worthOf(saved: SavedGame): number {
  if (!isBegun(saved)) return 0;
  return saved.waiting === 'given-up' ? 1 : 2;
}

export function isBegun({ record }: SavedGame): boolean {
  return replay(record).status !== 'ready';
}
