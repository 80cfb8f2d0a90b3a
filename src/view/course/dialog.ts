import {
  filter,
  fromEvent,
  map,
  merge,
  mergeMap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { pagesIn } from '../../model/course/assignment.ts';
import type { Change } from '../../model/course/changes.ts';
import { TEACHING, type Page } from '../../model/course/path.ts';
import type { Navigation } from '../../model/course/route.ts';
import type { Shown } from '../../model/course/shown.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { setText } from '../shared/elements.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { noticeOf } from './notice.ts';
import { labelOf, progressInWords } from './wording.ts';
import '../shared/marbles/dialog.css';
import './course.css';

const NOT_STORED =
  'This browser’s storage is full or blocked, so your latest work is not saved. Copy a link to it, or export a backup under Scores.';
const NOTES = {
  loading: 'Loading the editor…',
  notLoaded: 'The editor could not be loaded. Check the connection, and reload.',
  notInLink: 'This link holds nothing for this page.',
  notInBrowser:
    'This address names a copy that is not in this browser. To send code to someone, press Copy link.',
};

/** A page in the dialog. It is bound for as long as it is shown. */
export interface Content {
  readonly element: HTMLElement;
  readonly bind?: () => Subscription;
}

interface CourseDialog {
  readonly dialog: Dialog;
  readonly navigation$: Observable<Navigation>;
  readonly change$: Observable<Change>;
  readonly handIn$: Observable<unknown>;
  readonly bind: (content$: Observable<Content>, isUnsaved$: Observable<boolean>) => Subscription;
}

export function noteOf(name: keyof typeof NOTES): Content {
  const note = element('p', { class: 'muted', tabindex: -1 }, NOTES[name]);
  return { element: element('div', {}, note) };
}

/** Opens the course's dialog: a way to choose a page, and room for it. */
export function openCourseDialog(shown$: Observable<Shown>): CourseDialog {
  const notice = noticeOf(shown$);
  const unsaved = element('p', { class: 'notice unsaved', role: 'alert' }, NOT_STORED);
  const select = element('select', { 'aria-label': 'Page' });
  const previous = iconButton('Previous page', drawnIcon('M19 12H5m6-6-6 6 6 6'));
  const next = iconButton('Next page', drawnIcon('M5 12h14m-6-6 6 6-6 6'));
  const dialog = new Dialog('Lessons and exercises', notice.element, element('div'));
  const { body } = dialog;
  dialog.element.classList.add('marbles', 'course');
  dialog.heading.after(element('div', { class: 'page-chooser' }, previous, select, next));

  const turnBy = (step: number, shown: Shown): Navigation => {
    const pages = pagesAt(shown);
    return { kind: 'turn', page: pages.at((select.selectedIndex + step) % pages.length)! };
  };
  // Any button in a page can lead to another, by `data-page`: an id, or `next`.
  const turnsBy = ([{ target }, shown]: [Event, Shown]): Navigation[] => {
    const data = (target as Element).closest<HTMLElement>('[data-page]')?.dataset;
    if (!data) return [];
    if (data.page === 'next') return [turnBy(1, shown)];
    const page = [...pagesAt(shown), ...TEACHING].find(({ id }) => id === data.page);
    return page ? [{ kind: 'turn', page, copy: data.copy }] : [];
  };

  const showChooser = (shown: Shown): void => {
    const { route, notebook, draft } = shown;
    const pages = pagesAt(shown);
    while (select.options.length > pages.length) select.lastElementChild!.remove();
    pages.forEach((page, index) => {
      const progress =
        page === route.page
          ? progressInWords(notebook, draft)
          : progressInWords(route.link ?? notebook, { page: page.id, copy: null });
      const option = select.options[index] ?? select.appendChild(element('option'));
      setText(option, `${labelOf(page)}${progress && ` (${progress.toLowerCase()})`}`);
    });
    select.selectedIndex = pages.indexOf(route.page);
  };
  const bindContent = (content: Content): Subscription | undefined => {
    const hadFocus = body.contains(document.activeElement);
    body.lastElementChild?.replaceWith(content.element);
    body.scrollTop = 0;
    dialog.say('');
    if (hadFocus) content.element.querySelector<HTMLElement>('[tabindex="-1"]')?.focus();
    return content.bind?.();
  };

  return {
    dialog,
    change$: notice.change$,
    navigation$: merge(
      notice.navigation$,
      merge(
        fromEvent(select, 'change').pipe(map(() => 0)),
        clicksOn(previous).pipe(map(() => -1)),
        clicksOn(next).pipe(map(() => 1)),
      ).pipe(withLatestFrom(shown$, turnBy)),
      clicksOn(body).pipe(withLatestFrom(shown$), mergeMap(turnsBy)),
    ),
    handIn$: clicksOn(body).pipe(
      filter(({ target }) => (target as Element).matches('[data-hand-in]')),
    ),
    bind: (content$, isUnsaved$) =>
      bindAll(
        // Before the notice, which may hide the button that has the focus.
        content$.pipe(bindLatest(bindContent)).subscribe(),
        notice.bind(),
        shown$.subscribe(showChooser),
        // Outside the body, so that it neither scrolls away nor gives way to another message.
        isUnsaved$.subscribe((isUnsaved) => (isUnsaved ? body.after(unsaved) : unsaved.remove())),
      ),
  };
}

/** The pages to choose from. The open one may be a teacher's, or an assignment that is not yet kept. */
function pagesAt({ route: { page, link }, notebook }: Shown): Page[] {
  const pages = [...pagesIn(link ?? notebook), page];
  return [...new Map(pages.map((page) => [page.id, page])).values()];
}
