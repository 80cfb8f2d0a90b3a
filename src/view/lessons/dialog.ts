import { filter, fromEvent, map, merge, startWith, tap, type Observable } from 'rxjs';
import type { Lesson } from '../../model/lessons/lesson.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import '../shared/marbles/dialog.css';

/** The dialog "Lessons": a way to choose one, and room for it. */
export class LessonsDialog {
  readonly dialog = new Dialog('Lessons');
  /** The chosen lesson, beginning with the first. */
  readonly lesson$: Observable<Lesson>;

  constructor(lessons: readonly Lesson[], first: Lesson | undefined) {
    const options = lessons.map((lesson, index) => {
      const attributes = { value: lesson.name, selected: lesson === first };
      return element('option', attributes, `${index + 1}. ${lesson.title}`);
    });
    const select = element('select', { 'aria-label': 'Lesson' }, ...options);
    const previous = iconButton('Previous lesson', drawnIcon('M19 12H5m6-6-6 6 6 6'));
    const next = iconButton('Next lesson', drawnIcon('M5 12h14m-6-6 6 6-6 6'));
    this.dialog.element.classList.add('marbles');
    this.dialog.element
      .querySelector('h2')
      ?.after(element('div', { class: 'page-chooser' }, previous, select, next));

    const turn = (by: number): void => {
      select.selectedIndex = (select.selectedIndex + by + lessons.length) % lessons.length;
    };
    this.lesson$ = merge(
      fromEvent(select, 'change'),
      clicksOn(previous).pipe(tap(() => turn(-1))),
      clicksOn(next).pipe(tap(() => turn(1))),
    ).pipe(
      startWith(null),
      map(() => lessons[select.selectedIndex]),
      filter((lesson) => lesson !== undefined),
    );
  }

  show(lesson: HTMLElement): void {
    this.dialog.body.replaceChildren(lesson);
    this.dialog.body.scrollTop = 0;
    this.dialog.say('');
  }
}
