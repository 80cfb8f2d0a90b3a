import {
  fromEvent,
  combineLatest,
  map,
  merge,
  mergeAll,
  Subscription,
  switchMap,
  type Observable,
} from 'rxjs';
import type { Authored } from '../../../model/course/teaching/authored.ts';
import { clicksOn, element } from '../../dom.ts';
import { askFirst } from '../../shared/dialog.ts';
import { row } from '../../shared/elements.ts';
import { FilePicker } from './file-picker.ts';
import './teaching.css';

const ABOUT =
  'Write a task, a starter, tests and your own solution. Your assignments stay in this browser, which will mark them, and are part of the backup under Scores.';
const REMOVE = {
  title: 'Delete this assignment?',
  text: 'Its solution cannot be brought back, and without its tests the hand-ins cannot be marked.',
  action: 'Delete it',
};

/** The teacher's list of assignments, and room for the one that is open. */
export class AuthoringView {
  readonly #list = element('select', { 'aria-label': 'Assignment' });
  readonly #marbles = element('button', {}, 'New, with marble tests');
  readonly #dom = element('button', {}, 'New, with DOM tests');
  readonly #picker = new FilePicker('Open an assignment’s file', false);
  readonly #remove = element('button', { class: 'danger' }, 'Delete');

  readonly chosen$ = fromEvent(this.#list, 'change').pipe(map(() => this.#list.value));
  readonly opened$ = this.#picker.files$.pipe(mergeAll());
  readonly remove$ = clicksOn(this.#remove).pipe(switchMap(() => askFirst(REMOVE)));
  readonly new$ = merge(
    clicksOn(this.#marbles).pipe(map(() => 'marbles' as const)),
    clicksOn(this.#dom).pipe(map(() => 'dom' as const)),
  );
  readonly element = element(
    'article',
    { class: 'writing teaching' },
    element(
      'div',
      { class: 'stack words' },
      element('h3', { tabindex: -1 }, 'Set an assignment'),
      element('p', {}, ABOUT),
    ),
    row(
      this.#list,
      this.#marbles,
      this.#dom,
      this.#picker.element,
      this.#remove,
      element('button', { 'data-page': 'marking' }, 'Mark hand-ins'),
    ),
  );

  bind(all$: Observable<readonly Authored[]>, name$: Observable<string | null>): Subscription {
    return combineLatest([all$, name$]).subscribe(([all, chosen]) => {
      const options = all.map(({ name, title }) => element('option', { value: name }, title));
      this.#list.replaceChildren(...options);
      this.#list.value = chosen ?? '';
      this.#list.hidden = this.#remove.hidden = all.length === 0;
    });
  }

  show(assignment: HTMLElement): Subscription {
    this.element.append(assignment);
    return new Subscription(() => assignment.remove());
  }
}
