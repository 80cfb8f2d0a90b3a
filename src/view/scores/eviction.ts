import { clicksOn, element } from '../dom.ts';
import { formatDate } from '../shared/figures.ts';
import { row, section } from '../shared/elements.ts';

const RISK =
  'It may delete them to make room, and Safari does after seven days without a visit. Keep a backup.';

/** How safe the stored games are from the browser itself. */
export class EvictionView {
  readonly #ask = element('button', {}, 'Ask it to keep them');
  readonly #backup = element('p');
  readonly #promise = element('p');
  readonly #actions = row(this.#ask);

  readonly element = section('Safekeeping', this.#backup, this.#promise, this.#actions);
  readonly ask$ = clicksOn(this.#ask);

  /** `isPersistent` is null where the browser cannot be asked. */
  showPersistence(isPersistent: boolean | null): void {
    this.#promise.textContent = isPersistent
      ? 'This browser has granted persistent storage, and keeps your games until you clear its data.'
      : `This browser has not granted persistent storage for your games. ${RISK}`;
    this.#actions.hidden = isPersistent !== false;
  }

  showLastBackup(date: number | null): void {
    this.#backup.textContent = `Last backup: ${date === null ? 'never' : formatDate(date)}.`;
  }
}
