import { filter, Observable, Subject, type Observer } from 'rxjs';
import type { Command } from '../../model/shared/command.ts';

/** Buttons and keys send commands, and whichever feature knows one listens for it. */
export class Commands {
  readonly #sent = new Subject<Command>();
  readonly #takers = new Map<Command, Observer<Command>>();

  send(command: Command): void {
    (this.#takers.get(command) ?? this.#sent).next(command);
  }

  on<C extends Command>(...wanted: C[]): Observable<C> {
    return this.#sent.pipe(filter((command): command is C => wanted.includes(command as C)));
  }

  /** Like `on`, but while this is subscribed to, nobody else hears the command. */
  takeOver(command: Command): Observable<Command> {
    return new Observable((subscriber) => {
      this.#takers.set(command, subscriber);
      return () => this.#takers.delete(command);
    });
  }
}
