import { categoryOf, titleOf, type Category } from '../../model/archive/category.ts';
import { statisticsOf } from '../../model/archive/statistics.ts';
import { tallyOf } from '../../model/archive/summary.ts';
import { bestTimesView } from '../../view/scores/best-times.ts';
import { formatDate } from '../../view/scores/figures.ts';
import { HistoryView } from '../../view/scores/history.ts';
import { statisticsView } from '../../view/scores/statistics.ts';
import { readEach, readEntry, readIds, readSummary } from '../storage/history.ts';
import { perform, type Context } from './context.ts';
import { erase } from './erase.ts';

const GAMES_A_PAGE = 25;

export async function bestTimesPage(context: Context, category: Category): Promise<Node> {
  const view = bestTimesView(tallyOf(await readSummary(), category));
  view.watch$.subscribe((id) => void perform(context, () => watch(context, id)));
  view.erase$.subscribe(() => void perform(context, () => erase(context, category)));
  return view.element;
}

export async function statisticsPage(category: Category): Promise<Node> {
  const tally = tallyOf(await readSummary(), category);
  return statisticsView(statisticsOf(tally), tally.times);
}

export async function historyPage(context: Context): Promise<Node> {
  const ids = await readIds();
  const view = new HistoryView(ids.length, GAMES_A_PAGE);
  const turnTo = async (first: number): Promise<void> => {
    view.show(first, await readEach((entry) => entry, ids.slice(first, first + GAMES_A_PAGE)));
  };
  view.turn$.subscribe((first) => void perform(context, () => turnTo(first)));
  view.watch$.subscribe((id) => void perform(context, () => watch(context, id)));
  await turnTo(0);
  return view.element;
}

async function watch({ app, dialog }: Context, id: string): Promise<void> {
  const entry = await readEntry(id);
  if (!entry) throw new Error('That game is no longer in the history.');
  const title = `${titleOf(categoryOf(entry.record))}, ${formatDate(entry.endedAt)}`;
  dialog.close();
  app.lazily(import('../replay/watch.ts'), ({ watchRecord }) =>
    watchRecord(app, entry.record, title),
  );
}
