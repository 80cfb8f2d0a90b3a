import { catchError, defer, merge, of, startWith, Subject, switchMap, takeUntil } from 'rxjs';
import { categoryOf } from '../../model/archive/category.ts';
import { reasonOf } from '../../model/archive/format.ts';
import { openDialog } from '../../view/dialogs/dialog.ts';
import { failureNote, ScoresView } from '../../view/scores/scores.ts';
import type { App } from '../app/app.ts';
import { describeUnreadable, unreadable$ } from '../storage/aside.ts';
import { fileClosedDrafts } from '../storage/drafts.ts';
import { checkSummary, readSummary } from '../storage/history.ts';
import { backupPage } from './backup.ts';
import { bestTimesPage, historyPage, statisticsPage } from './pages.ts';
import { addedTabs, type ScoresTab } from './tabs.ts';

/** Opens "Scores" on the best times of the board that is being played. */
export function openScores(app: App): void {
  const dialog = openDialog('Scores');
  const changed = new Subject<void>();
  const context = { app, dialog, refresh: () => changed.next() };
  const tabs: ScoresTab[] = [
    { label: 'Best times', render: (category) => bestTimesPage(context, category) },
    ...addedTabs,
    { label: 'Statistics', render: statisticsPage },
    { label: 'History', forAllBoards: true, render: () => historyPage(context) },
    { label: 'Backup', forAllBoards: true, render: () => backupPage(context) },
  ];
  const view = new ScoresView(dialog, tabs, categoryOf(app.session.game.record));

  merge(view.chosen$, changed)
    .pipe(
      startWith(null),
      switchMap(() =>
        defer(() => view.tab.render(view.category, dialog)).pipe(
          catchError((error) => of(failureNote(reasonOf(error)))),
        ),
      ),
      takeUntil(dialog.closed$),
    )
    .subscribe((page) => view.show(page));

  let hasSetAside = false;
  view.chosen$.pipe(takeUntil(dialog.closed$)).subscribe(() => {
    dialog.say('');
    // The page before may have come across a damaged game.
    if (hasSetAside) catchUp(view, context.refresh).catch(() => {});
    hasSetAside = false;
  });
  unreadable$.pipe(takeUntil(dialog.closed$)).subscribe((aside) => {
    hasSetAside = true;
    dialog.warn(describeUnreadable(aside));
  });

  // A failure here is one that the page on show reports too.
  catchUp(view, context.refresh).catch(() => {});
}

/** The dialog opens on the summary as it stands. Checking that against the games comes after. */
async function catchUp(view: ScoresView<ScoresTab>, refresh: () => void): Promise<void> {
  const before = await readSummary();
  view.offer(before.tallies.map(({ category }) => category));
  await fileClosedDrafts().catch(() => {});
  const { tallies } = await checkSummary();
  if (JSON.stringify(tallies, withoutTimes) === JSON.stringify(before.tallies, withoutTimes))
    return;
  view.offer(tallies.map(({ category }) => category));
  refresh();
}

/** The times can be very many, and they never change unless a count does. */
function withoutTimes(key: string, value: unknown): unknown {
  return key === 'times' ? undefined : value;
}
