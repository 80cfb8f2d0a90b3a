import { fromEvent, map, share, tap, type Observable } from 'rxjs';
import { element } from '../../dom.ts';

/** A file input that looks like a button. */
export class FilePicker {
  readonly element: HTMLElement;
  readonly files$: Observable<File[]>;

  constructor(label: string, multiple: boolean) {
    const input = element('input', { type: 'file', class: 'visually-hidden', multiple });
    this.element = element('label', { class: 'button' }, label, input);
    this.files$ = fromEvent(input, 'change').pipe(
      map(() => [...(input.files ?? [])]),
      // Or picking the same file again would be no change.
      tap(() => (input.value = '')),
      share(),
    );
  }
}
