// The lazily loaded half of storage. The port tells the player of a failure, and whatever could
// not be stored stays in the pocket for another try, so failures are only caught here.
import { asyncScheduler, concatMap, map, observeOn } from 'rxjs';
import { ReplaySubject, startWith } from 'rxjs';
import { categoryOf } from '../../model/archive/category.ts';
import { isCountedWin } from '../../model/archive/entry.ts';
import { refuseNewer } from '../../model/archive/format.ts';
import { PREFERENCE_KEYS } from '../../model/archive/preferences.ts';
import { tallyOf } from '../../model/archive/summary.ts';
import type { Game } from '../../model/game.ts';
import type { App } from '../app/app.ts';
import { nameSaved$ } from '../scores/names.ts';
import { describeUnreadable, readOrSetAside, unreadable$ } from './aside.ts';
import { fileClosedDrafts, fileDraft, shelveDraft, unshelveDraft } from './drafts.ts';
import { checkSummary, readSummary } from './history.ts';
import type { Journal } from './journal.ts';
import { checkName, rememberName } from './name.ts';
import { trouble$ } from './pocket.ts';
import { isReadable, settingsPocket } from './preferences.ts';
import { resume, type Start } from './resume.ts';
import { announce } from './tabs.ts';

const CANNOT_SAVE =
  'Marblesweeper cannot save: this browser’s storage is full, blocked or not answering. You can still play.';

const personalBests = new ReplaySubject<Game>(1);

/** Each win that turns out to be the best on its board, and the latest one again on subscribing. */
export const personalBest$ = personalBests.asObservable();

export async function keep(
  app: App,
  journal: Journal,
  start: Start,
  showBoard: () => void,
): Promise<void> {
  void announce(journal.page);
  nameSaved$.subscribe(({ game, name }) => {
    rememberName(name);
    journal.write(game, 'closed', name);
  });
  journal.written$
    .pipe(
      startWith(...journal.waiting.keys()),
      // The move has been saved in the pocket, and need not wait for this.
      observeOn(asyncScheduler),
      concatMap((game) => store(journal, game).catch(() => {})),
    )
    .subscribe();

  // Starting a game clears the page's messages, so these wait until that is done.
  const resumed = resume(app, journal, start).finally(showBoard);
  const warn = (text: string): void =>
    void resumed.then(() => setTimeout(() => app.messages.warn(text)));
  trouble$.subscribe(() => warn(CANNOT_SAVE));
  unreadable$.pipe(map(describeUnreadable)).subscribe(warn);

  await resumed;
  await checkSettings();
  await fileClosedDrafts()
    .then(checkSummary)
    .catch(() => {});
}

/** Shelves a game's newest draft, or files it. Drafts that were overtaken meanwhile are skipped. */
async function store(journal: Journal, game: Game): Promise<void> {
  const draft = journal.waiting.get(game);
  journal.waiting.delete(game);
  if (!draft) return;
  if (draft.state !== 'closed') return shelveDraft(draft);

  try {
    await fileDraft(draft, game);
  } catch {
    // The draft on the shelf would bring a lost game back to life.
    return unshelveDraft(draft);
  }
  if (!isCountedWin(game) || draft.name !== undefined) return;
  const [best] = tallyOf(await readSummary(), categoryOf(draft.record)).best;
  if (best?.id === draft.id) personalBests.next(game);
}

async function checkSettings(): Promise<void> {
  await checkName();
  for (const key of PREFERENCE_KEYS) {
    await readOrSetAside(settingsPocket, key, (stored) => {
      refuseNewer(stored);
      if (!isReadable(key, stored)) throw new RangeError(`The setting "${key}" is damaged.`);
    });
  }
}
