import { filter, fromEvent, map, tap } from 'rxjs';
import { clicksOn, element, type Child } from '../dom.ts';
import { row, section } from '../shared/elements.ts';
import { EvictionView } from './eviction.ts';

export class BackupView {
  readonly #export = element('button', {}, 'Export backup');
  readonly #csv = element('button', {}, 'Export CSV');
  readonly #erase = element('button', { class: 'danger' }, 'Erase all games…');
  readonly #file = element('input', {
    type: 'file',
    class: 'visually-hidden',
    accept: '.json,.txt',
  });

  readonly eviction = new EvictionView();
  readonly exportBackup$ = clicksOn(this.#export);
  readonly exportCsv$ = clicksOn(this.#csv);
  readonly erase$ = clicksOn(this.#erase).pipe(map(() => 'all' as const));
  readonly file$ = fromEvent(this.#file, 'change').pipe(
    map(() => this.#file.files?.[0]),
    // Emptied, so that choosing the same file again is a change too.
    tap(() => (this.#file.value = '')),
    filter((file) => file !== undefined),
  );

  show(quarantined: number): HTMLElement {
    return element(
      'div',
      { class: 'page' },
      explained(
        'Backup',
        'Your games and settings live in this browser alone. A backup holds them all in one file. Importing one adds what is missing and takes nothing away.',
        this.#export,
        element('label', { class: 'button' }, 'Import backup', this.#file),
      ),
      this.eviction.element,
      quarantined > 0 &&
        explained(
          'Set aside',
          `Stored entries that could not be read: ${quarantined}. They are kept, and go into a backup with the reason.`,
        ),
      explained('Spreadsheet', 'The history as a table, with a line for each game.', this.#csv),
      explained(
        'Start afresh',
        'Removes the best times, statistics and history of every board.',
        this.#erase,
      ),
    );
  }
}

function explained(title: string, text: string, ...controls: Child[]): HTMLElement {
  return section(title, element('p', {}, text), controls.length > 0 && row(...controls));
}
