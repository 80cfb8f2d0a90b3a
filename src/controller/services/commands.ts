import { filter, Subject, type Observable } from 'rxjs';
import type { Command } from '../../model/shared/command.ts';

/** Buttons and keys send commands, and whichever feature knows one listens for it. */
export class Commands {
  readonly #sent = new Subject<Command>();

  send(command: Command): void {
    this.#sent.next(command);
  }

  on<C extends Command>(...wanted: C[]): Observable<C> {
    return this.#sent.pipe(filter((command): command is C => wanted.includes(command as C)));
  }
}
