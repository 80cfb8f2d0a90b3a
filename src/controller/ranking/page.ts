import { catchError, EMPTY, exhaustMap, from, merge, switchMap, type Observable } from 'rxjs';
import type { Category } from '../../model/archive/category.ts';
import { reasonOf } from '../../model/archive/format.ts';
import { mainPresetOf, nameOf } from '../../model/boards/presets.ts';
import type { Admission, Entry, RankingPage } from '../../model/ranking/protocol.ts';
import { parseRecord } from '../../model/records/schema.ts';
import { counted } from '../../model/text/words.ts';
import { confirmDialog, type Dialog } from '../../view/dialogs/dialog.ts';
import { RankingView, unrankedNote, type Query } from '../../view/ranking/ranking.ts';
import type { App } from '../app/app.ts';
import { announceErased } from '../scores/erasures.ts';
import { ask } from './api.ts';
import { identity } from './identity.ts';
import { signIn, signOut } from './sign-in.ts';

/** Everyone's times on one board. Its streams come from its own elements, and so go with them. */
export async function rankingPage(app: App, category: Category, dialog: Dialog): Promise<Node> {
  const preset = category.noGuess ? undefined : mainPresetOf(category);
  if (!preset) return unrankedNote();
  const view = new RankingView(nameOf(category));

  const read = ({ period, page }: Query): Promise<RankingPage> =>
    ask('GET', `rankings/${preset}?period=${period}&page=${page}`);

  async function refresh(): Promise<void> {
    const query = { ...view.query, page: 1 };
    const [page, admission] = await Promise.all([read(query), ask<Admission>('GET', 'session')]);
    view.show(query, page);
    view.showAccount(admission, (await identity()).label);
  }

  async function watch({ id, name }: Entry): Promise<void> {
    const { record } = await ask<{ record: unknown }>('GET', `results/${id}`);
    const { watchRecord } = await import('../replay/watch.ts');
    // The player may have closed "Scores" and gone back to the game by now.
    if (!view.element.isConnected) return;
    const game = parseRecord(record);
    dialog.close();
    await watchRecord(app, game, `${name}, entry ${id}`);
  }

  async function deleteOwn(): Promise<void> {
    const text =
      'This erases every result that you have sent to the ranking, on every board and under ' +
      'every name. It cannot be undone. The scores in this browser stay.';
    if (!(await confirmDialog('Erase your entries?', text, 'Erase them'))) return;
    const { deleted } = await ask<{ deleted: number }>('DELETE', 'results');
    if (app.session.game.isRanked) announceErased(app.session.game);
    await refresh();
    dialog.say(`Erased ${counted(deleted, 'result')}.`);
  }

  const told = <T>(work: Promise<T>): Observable<T> => {
    dialog.say('');
    return from(work).pipe(
      catchError((error) => {
        dialog.warn(reasonOf(error));
        return EMPTY;
      }),
    );
  };

  await refresh();
  view.query$
    .pipe(switchMap((query) => told(read(query).then((page) => [query, page] as const))))
    .subscribe(([query, page]) => view.show(query, page));
  merge(
    view.watch$.pipe(exhaustMap((entry) => told(watch(entry)))),
    view.delete$.pipe(exhaustMap(() => told(deleteOwn()))),
    view.signIn$.pipe(exhaustMap(() => told(signIn()))),
    view.signOut$.pipe(exhaustMap(() => told(signOut().then(refresh)))),
  ).subscribe();
  return view.element;
}
