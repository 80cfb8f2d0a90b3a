import {
  BehaviorSubject,
  concatWith,
  defaultIfEmpty,
  map,
  merge,
  NEVER,
  startWith,
  Subject,
  switchMap,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Lesson } from '../../model/course/lessons/lesson.ts';
import { LessonModel } from '../../model/course/lessons/state.ts';
import { workInText, type Opening } from '../../model/course/link.ts';
import { CONTENTS, PAGES, type Page } from '../../model/course/path.ts';
import { ContentsView } from '../../view/course/contents.ts';
import { CourseDialog } from '../../view/course/dialog.ts';
import { askFirst } from '../../view/shared/dialog.ts';
import { keepInAddress } from '../services/address.ts';
import { lazy } from '../services/load.ts';
import { Progress } from '../services/storage/progress.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { bindLesson } from './lesson.ts';
import type { Services } from '../services/services.ts';
import { Notebook } from './notebook.ts';
import type { Visit } from './visit.ts';

export { openingOf } from '../../model/course/link.ts';

// The editor and the sandbox are ten times the size of the lessons.
const importWriting = lazy(() => import('./writing.ts'));

const NOT_LOADED = 'The editor could not be loaded. Check the connection, and reload.';
const NOT_STORED = 'This browser’s storage is full or blocked. Copy a link to keep your work.';
const ADOPT = {
  title: 'Keep this work as your own?',
  text: 'Where you have code for the same exercise or file, the link’s code replaces it.',
  action: 'Keep it',
};

/** Opens the dialog for each link or button. */
export function bindCourse(
  request$: Observable<Opening | 'lessons' | 'course'>,
  services: Services,
): Subscription {
  const progress = new Progress(services.storage, 'course');
  // A student's changes to a lesson last until they are reset, or the page is left.
  const lessons = new Map<Lesson, LessonModel>();
  // The dialog gives way to a game on the student's code, and that to the dialog again.
  const next = new Subject<() => Subscription>();

  const bindPage = (page: Page, visit: Visit): Subscription => {
    if (page.kind === 'contents') return bindContents(visit);
    if (page.kind === 'lesson') {
      if (!lessons.has(page.lesson)) lessons.set(page.lesson, new LessonModel(page.lesson));
      return bindLesson(lessons.get(page.lesson)!, visit);
    }
    visit.view.showNote('Loading the editor…');
    return services
      .load(importWriting, { failure: null })
      .pipe(
        defaultIfEmpty(null),
        // A binding ends with its source, and this one is to outlast the loading.
        concatWith(NEVER),
        bindLatest((writing) =>
          writing ? writing.bindWriting(visit, services) : visit.view.showNote(NOT_LOADED),
        ),
      )
      .subscribe();
  };

  const open = (first: Page, notebook: Notebook, isLinked: boolean): Subscription => {
    const view = new CourseDialog(notebook.received !== undefined);
    const received = notebook.received ? workInText(notebook.received) : '';
    const fragment = new BehaviorSubject('');
    let current = first;
    const show = (page: Page): Subscription => {
      current = page;
      const setPlace = (place: string): void => fragment.next(`#${page.id}${received}${place}`);
      setPlace('');
      view.showPlace(page);
      const giveWay: Visit['giveWay'] = (bind) =>
        next.next(() => bind(() => next.next(() => open(page, notebook, false))));
      return bindPage(page, { page, view, notebook, setPlace, giveWay });
    };
    const adopted$ = view.adopt$.pipe(
      switchMap(() => askFirst(ADOPT)),
      tap(() => notebook.adopt()),
    );
    return view.dialog.bind(
      notebook.done$.subscribe((done) => view.showDone(done)),
      view.chosen$.pipe(startWith(first), bindLatest(show)).subscribe(),
      merge(view.leave$, adopted$).subscribe(() =>
        next.next(() => open(current, new Notebook(progress), false)),
      ),
      services.storage.storageError$.subscribe(() => view.dialog.warn(NOT_STORED)),
      keepInAddress({ fragment$: fragment, isLinked, onLeave: () => view.dialog.close() }),
    );
  };

  const openAt = (request: Opening | 'lessons' | 'course'): Subscription => {
    if (typeof request === 'string') {
      const page = request === 'course' ? CONTENTS : PAGES.find(({ kind }) => kind === 'lesson')!;
      return open(page, new Notebook(progress), false);
    }
    const { page, place, work } = request;
    // Everybody who follows a link sees the same marbles.
    if (page.kind === 'lesson') lessons.set(page.lesson, new LessonModel(page.lesson, place));
    return open(page, new Notebook(progress, work), true);
  };
  return merge(request$.pipe(map((request) => () => openAt(request))), next)
    .pipe(bindLatest((bind) => bind()))
    .subscribe();
}

function bindContents({ view, notebook }: Visit): Subscription {
  const contents = new ContentsView(notebook.shownDone, notebook.received);
  view.show(contents.element);
  return bindAll(
    bindCopyLink(
      contents.link$.pipe(map(() => `#${CONTENTS.id}${workInText(notebook.work)}`)),
      view.dialog,
    ),
  );
}
