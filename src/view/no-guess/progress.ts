import { Observable } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { clicksOn, element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';
import './progress.css';

/** Covers the board with a progress bar while it is subscribed to, and emits at Cancel. */
export function showProgress(share$: Observable<number>): Observable<unknown> {
  return new Observable((subscriber) => {
    const bar = element('progress');
    // The focus stays where it is: on Cancel, a second Enter meant for a cell would press it.
    const cancel = element('button', {}, 'Cancel');
    const card = element('div', {}, element('label', {}, 'Making a no-guess board', bar), cancel);
    return bindAll(
      addToSlot('frame', element('div', { class: 'cover generating' }, card)),
      share$.subscribe((share) => (bar.value = share)),
      clicksOn(cancel).subscribe(subscriber),
    );
  });
}
