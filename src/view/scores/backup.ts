import { filter, fromEvent, map, merge, tap, type Observable, type Subscription } from 'rxjs';
import { clicksOn, element, type Child } from '../dom.ts';
import { row, section } from '../shared/elements.ts';
import { formatDate } from '../shared/dates.ts';

const GRANTED =
  'This browser has granted persistent storage, and keeps your games and work until you clear its data.';
const NOT_GRANTED =
  'This browser has not granted persistent storage for your games and work. It may delete them to make room, and Safari does after seven days without a visit. Keep a backup.';

/** How safe the stored games are. */
export interface Safekeeping {
  readonly lastBackup: number | null;
  /** Null where the browser cannot be asked. */
  readonly isPersistent: boolean | null;
  /** How many stored values could not be read. */
  readonly quarantined: number;
}

export class BackupView {
  readonly #export = element('button', {}, 'Export backup');
  readonly #csv = element('button', {}, 'Export CSV');
  readonly #erase = element('button', { class: 'danger' }, 'Erase all games…');
  readonly #file = element('input', {
    type: 'file',
    class: 'visually-hidden',
    accept: '.json,.txt',
  });
  readonly #ask = element('button', {}, 'Ask it to keep them');
  readonly #askRow = row(this.#ask);
  readonly #lastBackup = element('p');
  readonly #persistence = element('p');
  readonly #quarantined = element('p');
  readonly #setAside = section('Set aside', this.#quarantined);

  readonly element = element(
    'div',
    { class: 'page' },
    explained(
      'Backup',
      'Your games, work and settings live in this browser alone. A backup holds them all in one file. Importing one adds what is missing and takes nothing away.',
      this.#export,
      element('label', { class: 'button' }, 'Import backup', this.#file),
    ),
    section('Safekeeping', this.#lastBackup, this.#persistence, this.#askRow),
    this.#setAside,
    explained('Spreadsheet', 'The history as a table, with a line for each game.', this.#csv),
    explained(
      'Start afresh',
      'Removes the best times, statistics and history of every board.',
      this.#erase,
    ),
  );

  readonly export$ = merge(
    clicksOn(this.#export).pipe(map(() => 'json' as const)),
    clicksOn(this.#csv).pipe(map(() => 'csv' as const)),
  );
  readonly ask$ = clicksOn(this.#ask);
  readonly erase$ = clicksOn(this.#erase).pipe(map(() => 'all' as const));
  readonly file$ = fromEvent(this.#file, 'change').pipe(
    map(() => this.#file.files?.[0]),
    // Emptied, so that choosing the same file again is a change too.
    tap(() => (this.#file.value = '')),
    filter((file) => file !== undefined),
  );

  bind(safekeeping$: Observable<Safekeeping>): Subscription {
    return safekeeping$.subscribe(({ lastBackup, isPersistent, quarantined }) => {
      const date = lastBackup === null ? 'never' : formatDate(lastBackup);
      this.#lastBackup.textContent = `Last backup: ${date}.`;
      this.#persistence.textContent = isPersistent ? GRANTED : NOT_GRANTED;
      this.#askRow.hidden = isPersistent !== false;
      this.#quarantined.textContent = `Stored entries that could not be read: ${quarantined}. They are kept, and go into a backup with the reason.`;
      this.#setAside.hidden = quarantined === 0;
    });
  }
}

function explained(title: string, text: string, ...controls: Child[]): HTMLElement {
  return section(title, element('p', {}, text), row(...controls));
}
