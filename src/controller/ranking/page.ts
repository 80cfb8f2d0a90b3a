import {
  defer,
  exhaustMap,
  firstValueFrom,
  map,
  merge,
  of,
  scan,
  startWith,
  switchMap,
  tap,
  type Observable,
  type ObservableInput,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Layout } from '../../model/minefield.ts';
import type {
  Admission,
  OwnName,
  RankingEntry,
  RankingPage,
} from '../../model/ranking/protocol.ts';
import { titleOf, type Category } from '../../model/records/category.ts';
import { parseRecord } from '../../model/records/schema.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { mainPresetOf } from '../../model/shared/presets.ts';
import { counted } from '../../model/shared/words.ts';
import type { Day } from '../../view/ranking/entries.ts';
import { askWhichToErase } from '../../view/ranking/erase.ts';
import { RankingView, type PageState, type Query } from '../../view/ranking/ranking.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import { emptyNote } from '../../view/shared/elements.ts';
import type { ReplayRequest } from '../services/between-features.ts';
import type { RankingApi } from './api.ts';
import { nameOn, type Outbox } from './outbox.ts';
import { signIn, signOut } from './sign-in.ts';

export interface PageNeeds {
  readonly api: RankingApi;
  readonly outbox: Outbox;
  readonly onReplayRequest: Observer<ReplayRequest>;
}

const FIRST_PAGE: Query = { period: 'all', page: 1 };

/** One ranking. A daily one has its `day`, and its replays are asked for with its `layout$`. */
interface Source {
  readonly title: string;
  readonly path: string;
  readonly day?: Day;
  readonly layout$?: Observable<Layout>;
}

/** Everyone's times on one board. */
export function rankingPage(
  category: Category,
  dialog: Dialog,
  needs: PageNeeds,
): Observable<Node> {
  const preset = mainPresetOf(category);
  if (!preset) return of(emptyNote('Only Beginner, Intermediate and Expert are ranked.'));
  const path = `rankings/${preset}?mode=${category.noGuess ? 'no-guess' : 'classic'}`;
  return pagedRanking({ title: titleOf(category), path }, dialog, needs);
}

/** It emits the page, which then works while subscribed to. */
export function pagedRanking(source: Source, dialog: Dialog, needs: PageNeeds): Observable<Node> {
  const { api, outbox, onReplayRequest } = needs;
  const { title, path, day, layout$ } = source;
  const view = new RankingView(title, day);
  const read = async ({ period, page }: Query): Promise<PageState> => {
    const [ranking, admission, names, { label }] = await Promise.all([
      api.ask<RankingPage>('GET', `${path}&period=${period}&page=${page}`),
      api.ask<Admission>('GET', 'session'),
      readOwnNames(needs),
      firstValueFrom(api.identity.account$),
    ]);
    return { period, ranking, ...admission, label, canErase: names.length > 0 };
  };
  const attempt = <T>(work: () => ObservableInput<T>): Observable<T> =>
    defer(work).pipe(reportErrors(dialog.warn));

  const erase$ = defer(() => readOwnNames(needs)).pipe(
    switchMap(askWhichToErase),
    switchMap((names) => outbox.erase(names)),
    tap((erased) => dialog.say(`Erased ${counted(erased, 'result')}.`)),
  );
  const changed$ = merge(
    view.erase$.pipe(exhaustMap(() => attempt(() => erase$))),
    view.signOut$.pipe(exhaustMap(() => attempt(() => signOut(api)))),
  );
  const laterState$ = merge(
    view.query$.pipe(tap(() => dialog.say(''))),
    changed$.pipe(map(() => ({ page: 1 }))),
  ).pipe(
    scan((query, change) => ({ ...query, ...change }), FIRST_PAGE),
    switchMap((query) => attempt(() => read(query))),
  );
  const watch = async ({
    id,
    name,
    isRace,
  }: RankingEntry & { isRace: boolean }): Promise<ReplayRequest> => {
    const query = layout$ ? `?layout=${(await firstValueFrom(layout$)).join('-')}` : '';
    const { record } = await api.ask<{ record: unknown }>('GET', `results/${id}${query}`);
    return { record: parseRecord(record), title: `${name}, entry ${id}`, isRace };
  };
  const bind = (first: PageState): Subscription =>
    bindAll(
      view.bind(laterState$.pipe(startWith(first))),
      view.signIn$.pipe(exhaustMap(() => attempt(() => signIn(api)))).subscribe(),
      view.watch$.pipe(exhaustMap((entry) => attempt(() => watch(entry)))).subscribe((request) => {
        dialog.close();
        onReplayRequest.next(request);
      }),
    );

  // An error in the first reading takes the place of the page.
  return defer(() => read(FIRST_PAGE)).pipe(
    switchMap((first) => merge(of(first).pipe(bindLatest(bind)), of(view.element))),
  );
}

/** Every name that this browser or account has used, on a result that is sent or still waiting. */
async function readOwnNames({ api, outbox }: PageNeeds): Promise<OwnName[]> {
  const { names } = await api.ask<{ names: OwnName[] }>('GET', 'names');
  const counts = new Map(names.map(({ name, results }) => [name, results]));
  for (const name of (await outbox.readAll()).map(nameOn))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, results]) => ({ name, results }));
}
