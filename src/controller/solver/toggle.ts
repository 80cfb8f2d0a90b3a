import { finalize, Subscription, type Observable } from 'rxjs';

/** Keeps a button pressed for as long as its task runs, whether it is switched off or just ends. */
export class Toggle {
  readonly #button: HTMLElement;
  #running = Subscription.EMPTY;

  constructor(button: HTMLElement) {
    this.#button = button;
  }

  get isOn(): boolean {
    return !this.#running.closed;
  }

  switchOn(task$: Observable<unknown>): void {
    this.switchOff();
    this.#button.ariaPressed = 'true';
    this.#running = task$.pipe(finalize(() => (this.#button.ariaPressed = 'false'))).subscribe();
  }

  switchOff(): void {
    this.#running.unsubscribe();
  }
}
