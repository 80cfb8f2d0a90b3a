import type { Observable, Subscription } from 'rxjs';
import type { Change } from '../../model/course/changes.ts';
import type { Navigation, Shown } from '../../model/course/route.ts';
import type { CourseDialog } from '../../view/course/dialog.ts';

/** What each page of the course is handed: the state, and the ways to change it. */
export interface PageNeeds {
  readonly view: CourseDialog;
  /** Emits at once, and at each change for as long as this page is open. */
  readonly shown$: Observable<Shown>;
  readonly change: (change: Change) => void;
  readonly navigate: (navigation: Navigation) => void;
  /** Keeps a lesson's step and edits in the address. */
  readonly setPlace: (place: string) => void;
  /** Closes the dialog for a game, which is given the way back. */
  readonly giveWay: (shown: Shown, bind: (back: () => void) => Subscription) => void;
}
