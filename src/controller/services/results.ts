import { filter, ReplaySubject, Subject, type Observable } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { GameResultEvent } from '../../model/shared/result.ts';

type ResultEvent =
  | GameResultEvent
  /** The replays, for a file that turns out to be a backup. */
  | { readonly kind: 'backup'; readonly file: File }
  /** The scores, with the games in progress that a backup has brought. */
  | { readonly kind: 'imported'; readonly ids: readonly string[] };

export type ResultEventOf<Kind> = Extract<ResultEvent, { kind: Kind }>;

/** What the scores, the saves and the ranking tell each other. None needs to be mounted first. */
export class Results {
  readonly #events = new Subject<ResultEvent>();
  readonly #best = new ReplaySubject<Game>(1);
  readonly #imported = new ReplaySubject<readonly string[]>();

  /** Each personal best, starting with the latest, since lazy code may come after it. */
  readonly best$ = this.#best.asObservable();
  /** The ids of each import's games in progress, starting with those of earlier imports. */
  readonly imported$ = this.#imported.asObservable();

  send(event: ResultEvent): void {
    if (event.kind === 'best') this.#best.next(event.game);
    if (event.kind === 'imported') this.#imported.next(event.ids);
    this.#events.next(event);
  }

  on<Kind extends ResultEvent['kind']>(...kinds: Kind[]): Observable<ResultEventOf<Kind>> {
    return this.#events.pipe(
      filter((event): event is ResultEventOf<Kind> => kinds.includes(event.kind as Kind)),
    );
  }
}
