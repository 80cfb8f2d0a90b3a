import { categoryOf, sameCategory, titleOf, type Category } from '../../model/archive/category.ts';
import { gamesIn, tallyOf } from '../../model/archive/summary.ts';
import { counted } from '../../model/text/words.ts';
import { confirmDialog } from '../../view/dialogs/dialog.ts';
import { checkSummary, eraseEntries } from '../storage/history.ts';
import type { Context } from './context.ts';
import { announceErased } from './erasures.ts';

/** Says exactly what would go, and erases it if the player agrees. */
export async function erase(
  { app, dialog, refresh }: Context,
  what: Category | 'all',
): Promise<void> {
  const summary = await checkSummary();
  const games = counted(
    gamesIn(what === 'all' ? summary.tallies : [tallyOf(summary, what)]),
    'game',
  );
  const [boards, others] =
    what === 'all' ? ['every board', 'Your'] : [titleOf(what), 'Other boards, your'];
  const text =
    `This erases the best times, the statistics and the history (${games}, practice included) ` +
    `of ${boards}. It cannot be undone. ${others} settings and the game in progress stay.`;
  if (!(await confirmDialog('Erase these games?', text, `Erase ${games}`))) return;

  const { game } = app.session;
  if (what === 'all' || sameCategory(what, categoryOf(game.record))) announceErased(game);
  await eraseEntries(what);
  dialog.say(`Erased ${games}.`);
  refresh();
}
