import {
  defer,
  exhaustMap,
  from,
  ignoreElements,
  map,
  merge,
  of,
  switchMap,
  tap,
  type Observable,
  type ObservableInput,
  type Observer,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { Admission, RankingEntry, RankingPage } from '../../model/ranking/protocol.ts';
import type { Category } from '../../model/records/category.ts';
import { parseRecord } from '../../model/records/schema.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { mainPresetOf, nameOf } from '../../model/shared/presets.ts';
import { isRanked } from '../../model/shared/what-counts.ts';
import { counted } from '../../model/shared/words.ts';
import { RankingView, type Query } from '../../view/ranking/ranking.ts';
import { askFirst, type Confirmation, type Dialog } from '../../view/shared/dialog.ts';
import { emptyNote } from '../../view/shared/elements.ts';
import type { ReplayRequest } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import type { RankingApi } from './api.ts';
import type { Outbox } from './outbox.ts';
import { signIn, signOut } from './sign-in.ts';

export interface PageNeeds extends Services {
  readonly onErased: Observer<Game>;
  readonly onReplayRequest: Observer<ReplayRequest>;
}

const ERASE: Confirmation = {
  title: 'Erase your entries?',
  text:
    'This erases every result that you have sent to the ranking, on every board and under ' +
    'every name, and any that is waiting to be sent. It cannot be undone. The scores in this browser stay.',
  action: 'Erase them',
};

/** Everyone's times on one board. It emits the page, which then works while subscribed to. */
export function rankingPage(
  category: Category,
  dialog: Dialog,
  { api, outbox }: { api: RankingApi; outbox: Outbox },
  { session, onErased, onReplayRequest }: PageNeeds,
): Observable<Node> {
  if (category.noGuess) {
    return of(emptyNote('No-guess games are not ranked. They have best times of their own.'));
  }
  const preset = mainPresetOf(category);
  if (!preset) return of(emptyNote('Only Beginner, Intermediate and Expert are ranked.'));
  const view = new RankingView(nameOf(category));
  const read = ({ period, page }: Query): Promise<RankingPage> =>
    api.ask('GET', `rankings/${preset}?period=${period}&page=${page}`);

  const refresh = async (): Promise<Node> => {
    const query = { ...view.query, page: 1 };
    const asked = [read(query), api.ask<Admission>('GET', 'session')] as const;
    const [page, admission] = await Promise.all(asked);
    view.show(query, page, outbox.hasUnsent);
    view.showAccount(admission, (await api.identity.read()).label);
    return view.element;
  };
  const turnTo = (query: Query): Observable<unknown> =>
    from(read(query)).pipe(tap((page) => view.show(query, page, outbox.hasUnsent)));
  const watch = ({ id, name }: RankingEntry): Observable<unknown> =>
    from(api.ask<{ record: unknown }>('GET', `results/${id}`)).pipe(
      map(({ record }) => ({ record: parseRecord(record), title: `${name}, entry ${id}` })),
      tap((request) => {
        dialog.close();
        onReplayRequest.next(request);
      }),
    );
  const eraseOwn = async (): Promise<void> => {
    // What is waiting goes first, or it would be public again a moment later.
    if (isRanked(session.game) && session.game.status === 'won') onErased.next(session.game);
    await outbox.clear();
    const { deleted } = await api.ask<{ deleted: number }>('DELETE', 'results');
    await refresh();
    dialog.say(`Erased ${counted(deleted, 'result')}.`);
  };
  const reported = (work: ObservableInput<unknown>): Observable<never> => {
    dialog.say('');
    return from(work).pipe(reportErrors(dialog.warn), ignoreElements());
  };

  return merge(
    defer(refresh),
    view.query$.pipe(switchMap((query) => reported(turnTo(query)))),
    view.watch$.pipe(exhaustMap((entry) => reported(watch(entry)))),
    view.delete$.pipe(exhaustMap(() => reported(askFirst(ERASE).pipe(switchMap(eraseOwn))))),
    view.signIn$.pipe(exhaustMap(() => reported(signIn(api)))),
    view.signOut$.pipe(exhaustMap(() => reported(signOut(api).then(refresh)))),
  );
}
