// The course has two states: where the student is, and their notebook. A page shows both together,
// and sends back navigations and changes.
import {
  combineLatest,
  defaultIfEmpty,
  distinctUntilChanged,
  filter,
  map,
  merge,
  of,
  scan,
  shareReplay,
  startWith,
  Subject,
  switchMap,
  take,
  takeWhile,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import { pagesIn } from '../../model/course/assignment.ts';
import type { Change } from '../../model/course/changes.ts';
import { fragmentOf } from '../../model/course/link.ts';
import { claimsIn } from '../../model/course/notebook.ts';
import { CONTENTS } from '../../model/course/path.ts';
import { CLOSED, courseAfter, type Navigation, type Route } from '../../model/course/route.ts';
import { isSamePage, shownAt } from '../../model/course/shown.ts';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import { noteOf, openCourseDialog, type Content } from '../../view/course/dialog.ts';
import { keepInAddress } from '../services/address.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';
import { Progress } from '../services/storage/progress.ts';
import { Types } from '../services/types/client.ts';
import { contentsPage } from './contents.ts';
import { bindHandIn } from './hand-in.ts';
import { lessonPage } from './lesson.ts';
import { notebooksIn, storeChange } from './notebook.ts';
import type { PageNeeds } from './page.ts';

export { routeOf } from '../../model/course/link.ts';

// The editor and the sandbox are ten times the size of the lessons.
const importWriting = lazy(() => import('./writing.ts'));
const importPlayground = lazy(() => import('./playground/playground.ts'));
const importTeaching = lazy(() => import('./teaching/teaching.ts'));

/** Opens the course for each link, and from the menu. */
export function bindCourse(
  request$: Observable<Route | 'course'>,
  services: Services,
): Subscription {
  const navigations = new Subject<Navigation>();
  const navigate = (navigation: Navigation): void => navigations.next(navigation);
  const state$ = merge(request$.pipe(map(navigationOf)), navigations).pipe(
    scan(courseAfter, CLOSED),
    shareReplay({ bufferSize: 1, refCount: true }),
  );

  const progress = new Progress(services.storage, 'course');
  const change = (change: Change): void => storeChange(progress, change);
  const notebook$ = notebooksIn(progress);

  const shown$ = combineLatest([state$, notebook$], shownAt).pipe(
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const writing$ = services.load(importWriting, { failure: null });
  const teachingCode$ = services.load(importTeaching, { failure: null });
  const teachingPages$ = teachingCode$.pipe(
    map(({ teachingPages }) => teachingPages(services)),
    shareReplay(1),
  );
  // The pages are made once their code is there, or a failure would be replayed for ever.
  const teaching$ = teachingCode$.pipe(switchMap(() => teachingPages$));
  // The sandbox is fetched for this only when there is a claim to judge.
  const judgedClaim$ = notebook$.pipe(
    filter((notebook) => claimsIn(notebook, pagesIn(notebook)).length > 0),
    take(1),
    switchMap(() => writing$),
    switchMap(({ judgeClaims }) => judgeClaims(notebook$)),
  );

  const lazyPageOf = (needs: PageNeeds): Observable<Content> => {
    const { page } = needs.first.route;
    if (page.kind === 'teaching') return teaching$.pipe(map((teachingPage) => teachingPage(needs)));
    if (page.kind !== 'playground')
      return writing$.pipe(map(({ writingPage }) => writingPage(needs, services)));
    const playground$ = services.load(importPlayground, { failure: null });
    return playground$.pipe(map(({ playgroundPage }) => playgroundPage(page, needs, services)));
  };
  const contentOf = (needs: PageNeeds): Observable<Content> => {
    const { route, isMissing, source } = needs.first;
    if (isMissing) return of(noteOf(source === 'link' ? 'notInLink' : 'notInBrowser'));
    if (route.page.kind === 'contents') return of(contentsPage(needs));
    if (route.page.kind === 'lesson') return of(lessonPage(route.page.lesson, needs));
    return lazyPageOf(needs).pipe(
      defaultIfEmpty(noteOf('notLoaded')),
      startWith(noteOf('loading')),
    );
  };

  const bindDialog = (isLinked: boolean): Subscription => {
    const view = openCourseDialog(shown$);
    const { dialog } = view;
    const types = new Types();
    const fragment$ = state$.pipe(map(({ route }) => fragmentOf(route)));
    const content$ = shown$.pipe(
      distinctUntilChanged(isSamePage),
      switchMap((first) => {
        const onThisPage$ = shown$.pipe(takeWhile((shown) => isSamePage(first, shown)));
        return contentOf({ first, shown$: onThisPage$, change, navigate, dialog, types });
      }),
    );
    return dialog.bind(
      keepInAddress({ fragment$, isLinked, onLeave: () => dialog.close() }),
      view.bind(content$, progress.isUnsaved$),
      view.navigation$.subscribe(navigate),
      view.change$.subscribe((made) => {
        change(made);
        navigate({ kind: 'leave-link' });
      }),
      view.handIn$.pipe(bindLatest(() => bindHandIn(notebook$))).subscribe(),
      judgedClaim$.subscribe(change),
      () => types.destroy(),
    );
  };

  const back = (): void => navigate({ kind: 'back-to-code' });
  return state$
    .pipe(
      map(({ screen }) => screen),
      distinctUntilChanged(),
      bindUnlessNull((screen) =>
        screen.kind === 'dialog'
          ? bindDialog(screen.isLinked)
          : writing$
              .pipe(bindLatest(({ bindGame }) => bindGame(screen, back, services)))
              .subscribe(),
      ),
    )
    .subscribe();
}

function navigationOf(request: Route | 'course'): Navigation {
  return typeof request === 'string'
    ? { kind: 'menu', page: CONTENTS }
    : { kind: 'link', route: request };
}
