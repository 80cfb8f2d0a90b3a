import {
  combineLatest,
  concatWith,
  defaultIfEmpty,
  distinctUntilChanged,
  filter,
  map,
  merge,
  NEVER,
  scan,
  shareReplay,
  startWith,
  Subject,
  switchMap,
  take,
  takeWhile,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Change } from '../../model/course/changes.ts';
import type { Lesson } from '../../model/course/lessons/lesson.ts';
import { fragmentOf, type Opening } from '../../model/course/link.ts';
import { claimsIn, handInOf, type Notebook } from '../../model/course/notebook.ts';
import { CONTENTS, PAGES } from '../../model/course/path.ts';
import {
  routeAfter,
  routeTo,
  shownAt,
  workToKeep,
  type Navigation,
  type Shown,
} from '../../model/course/route.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { ContentsView } from '../../view/course/contents.ts';
import { START, type Place } from '../../model/marbles/workbench.ts';
import { CourseDialog } from '../../view/course/dialog.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { keepInAddress } from '../services/address.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';
import { Progress } from '../services/storage/progress.ts';
import { bindLesson } from './lesson.ts';
import { notebooksIn, storeChange } from './notebook.ts';
import type { PageNeeds } from './page.ts';

export { openingOf } from '../../model/course/link.ts';

// The editor and the sandbox are ten times the size of the lessons.
const importWriting = lazy(() => import('./writing.ts'));

const NOT_LOADED = 'The editor could not be loaded. Check the connection, and reload.';
const FIRST_PAGES = { course: CONTENTS, lessons: PAGES.find(({ kind }) => kind === 'lesson')! };

/** Opens the dialog for each link or button. */
export function bindCourse(
  request$: Observable<Opening | 'lessons' | 'course'>,
  services: Services,
): Subscription {
  const progress = new Progress(services.storage, 'course');
  const notebook$ = notebooksIn(progress);
  const change = (change: Change): void => storeChange(progress, change);
  const writing$ = services.load(importWriting, { failure: null });
  // A student's changes to a lesson last until they are reset, or the page is left.
  const lessons = new Map<Lesson, Place>();
  // The dialog gives way to a game on the student's code, and that to the dialog again.
  const screens = new Subject<() => Subscription>();

  const bindPage = (first: Shown, needs: PageNeeds, { place }: Opening): Subscription => {
    const { page, link, openings } = first.route;
    if (first.isMissing) return bindAll(needs.view.showMissing(first));
    if (page.kind === 'contents') return bindContents(needs);
    if (page.kind === 'lesson') {
      // Everybody who follows a link sees the same marbles.
      const sent = openings === 0 ? place : undefined;
      const kept = link ? undefined : lessons.get(page.lesson);
      const keep = (place: Place): unknown => link ?? lessons.set(page.lesson, place);
      return bindLesson(page.lesson, sent ?? kept ?? START, needs, keep);
    }
    needs.view.showNote('Loading the editor…');
    return writing$
      .pipe(
        defaultIfEmpty(null),
        // A binding ends with its source, and this one is to outlast the loading.
        concatWith(NEVER),
        bindLatest((writing) =>
          writing ? writing.bindWriting(first, needs, services) : needs.view.showNote(NOT_LOADED),
        ),
      )
      .subscribe();
  };

  const bindDialog = (opening: Opening, isLinked: boolean): Subscription => {
    const view = new CourseDialog();
    const navigations = new Subject<Navigation>();
    const places = new Subject<string>();
    const route$ = navigations.pipe(
      scan(routeAfter, opening.route),
      startWith(opening.route),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    const shown$ = combineLatest([route$, notebook$], shownAt).pipe(
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    const fragment$ = route$.pipe(
      map(fragmentOf),
      switchMap((fragment) =>
        places.pipe(
          map((place) => fragment + place),
          startWith(fragment),
        ),
      ),
    );
    const needsOf = (first: Shown): PageNeeds => ({
      view,
      shown$: shown$.pipe(takeWhile((shown) => isSamePage(first, shown))),
      change,
      navigate: (navigation) => navigations.next(navigation),
      setPlace: (place) => places.next(place),
      giveWay: ({ route }, bind) =>
        screens.next(() => bind(() => screens.next(() => bindDialog({ route }, false)))),
    });
    const changed$ = merge(
      view.notice.adopt$.pipe(
        withLatestFrom(shown$, (_, shown): Change => ({ kind: 'adopt', work: workToKeep(shown) })),
      ),
      view.notice.remove$.pipe(
        withLatestFrom(shown$, (_, { draft }): Change => ({ kind: 'remove', draft })),
      ),
    );

    return view.dialog.bind(
      keepInAddress({ fragment$, isLinked, onLeave: () => view.dialog.close() }),
      view.bind(shown$, progress.isUnsaved$),
      merge(view.turn$, view.notice.navigationsOf(shown$)).subscribe(navigations),
      changed$.subscribe((made) => {
        change(made);
        navigations.next({ kind: 'leave' });
      }),
      shown$
        .pipe(
          distinctUntilChanged(isSamePage),
          bindLatest((first) => bindPage(first, needsOf(first), opening)),
        )
        .subscribe(),
      // The sandbox is fetched for this only when there is a claim to judge.
      notebook$
        .pipe(
          filter((notebook) => claimsIn(notebook).length > 0),
          take(1),
          switchMap(() => writing$),
          switchMap(({ judgeClaims }) => judgeClaims(notebook$)),
        )
        .subscribe(change),
    );
  };

  const requested$ = request$.pipe(
    map(
      (request) => (): Subscription =>
        typeof request === 'string'
          ? bindDialog({ route: routeTo(FIRST_PAGES[request]) }, false)
          : bindDialog(request, true),
    ),
  );
  return merge(requested$, screens)
    .pipe(bindLatest((bind) => bind()))
    .subscribe();
}

function isSamePage(a: Shown, b: Shown): boolean {
  // Typing turns a link into a copy under the cursor. Any other change of source is another page.
  const isSameWork = a.source === b.source || a.source === 'link';
  return a.route.openings === b.route.openings && a.isMissing === b.isMissing && isSameWork;
}

function bindContents({ view, shown$ }: PageNeeds): Subscription {
  const contents = new ContentsView();
  const fragmentFor = (notebook: Notebook): string =>
    fragmentOf(routeTo(CONTENTS, handInOf(notebook)));
  const fragment$ = contents.link$.pipe(
    switchMap(() =>
      shown$.pipe(
        take(1),
        map(({ notebook }) => fragmentFor(notebook)),
        reportErrors((reason) => view.dialog.warn(`${reason} Export a backup, under Scores.`)),
      ),
    ),
  );
  view.show(contents.element);
  return bindAll(contents.bind(shown$), bindCopyLink(fragment$, view.dialog));
}
