import { pausedRecordOf, type Draft } from '../../model/archive/draft.ts';
import type { Game } from '../../model/game.ts';
import { seededRandom } from '../../model/random.ts';
import { replay } from '../../model/records/replay.ts';
import type { App } from '../app/app.ts';
import { rememberStart } from '../boards/starts.ts';
import { fileDraft, readDrafts, shelveDraft, unshelveDraft } from './drafts.ts';
import { readEntry } from './history.ts';
import { draftsPocket, keyOf, pocketedStates, type Journal } from './journal.ts';
import { within } from './port.ts';
import { exclusively, isOpen } from './tabs.ts';

/**
 * How long the shelves get to answer, before the pocket is trusted alone. After a crash they may
 * hold more than it does, and the disk may be slow.
 */
const PATIENCE_MS = { afterLeaving: 600, afterCrash: 3000 };

/** How the page began. */
export interface Start {
  /** The fresh game, which a stored one may replace for as long as nobody has touched it. */
  readonly game: Game;
  readonly hasLink: boolean;
}

/** Brings back this tab's game in progress, or else the latest one that no open tab is playing. */
export function resume(app: App, journal: Journal, start: Start): Promise<void> {
  return exclusively('resume', async () => {
    const draft = await choose(journal);
    // A link would end the game at once, and one from another tab can wait for a plain visit.
    if (!draft || (start.hasLink && draft.page !== journal.previousPage)) return;
    const isReplaced = app.session.game !== start.game;
    const isUntouched = app.session.scene === start.game && start.game.record.moves.length === 0;
    if (!isReplaced && isUntouched) adopt(app, journal, draft);
    else if (isReplaced && start.hasLink) abandon(draft);
    // Otherwise the player began without it, and it waits for the next load.
  });
}

async function choose({ page, previousPage }: Journal): Promise<Draft | undefined> {
  const hasLeft = pocketedStates().includes('left');
  const patienceMs = hasLeft ? PATIENCE_MS.afterLeaving : PATIENCE_MS.afterCrash;
  const deadline = performance.now() + patienceMs;
  const drafts = await readDrafts(patienceMs);
  const isBusy = await Promise.all(
    drafts.map(async ({ state, page: writer }) => {
      if (state === 'closed' || writer === page) return true;
      return state === 'open' && isOpen(writer);
    }),
  );
  const busyIds = drafts.filter((_, index) => isBusy[index]).map(({ id }) => id);
  const isOwn = (draft: Draft): number => Number(draft.page === previousPage);
  const free = drafts
    .filter(({ id }) => !busyIds.includes(id))
    .sort((a, b) => isOwn(b) - isOwn(a) || b.savedAt - a.savedAt);

  for (const draft of free) {
    // A browser that was killed can leave behind a draft of a game that went on to its end.
    const entry = await within(deadline - performance.now(), readEntry(draft.id)).catch(() => null);
    if (!entry) return draft;
    abandon(draft);
  }
  return undefined;
}

function adopt({ session, inputs, messages }: App, journal: Journal, draft: Draft): void {
  const random = draft.seed === undefined ? inputs.random : seededRandom(draft.seed);
  const game = replay(pausedRecordOf(draft), { ...inputs, random });
  journal.ids.set(game, draft.id);
  rememberStart(draft.record, draft.start ?? null);
  // Adopting it writes a draft under this page's key, which takes the place of the old one.
  draftsPocket.remove(keyOf(draft));
  session.adopt(game);
  const adopted = journal.waiting.get(game);
  if (adopted) replaceDraft(draft, adopted).catch(() => {});

  if (game.practice && !draft.record.practice) {
    messages.say('A ranked game cannot be paused, so yours is back as practice.');
  } else if (game.status === 'paused') {
    messages.say('Your game is back, paused where you left it.');
  }
}

function abandon(draft: Draft): void {
  // Closed at once, so that it stays abandoned if the page goes before it is filed.
  draftsPocket.set(keyOf(draft), { ...draft, state: 'closed' });
  fileDraft(draft).catch(() => {});
}

async function replaceDraft(old: Draft, adopted: Draft): Promise<void> {
  await shelveDraft(adopted);
  await unshelveDraft(old);
}
