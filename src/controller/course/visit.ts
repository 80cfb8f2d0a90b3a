import type { Subscription } from 'rxjs';
import type { Page } from '../../model/course/path.ts';
import type { CourseDialog } from '../../view/course/dialog.ts';
import type { Notebook } from './notebook.ts';

/** What each page of the course is handed. */
export interface Visit {
  readonly page: Page;
  readonly view: CourseDialog;
  readonly notebook: Notebook;
  /** Keeps a lesson's step and edits in the address. */
  readonly setPlace: (place: string) => void;
  /** Closes the dialog for something else, which is given the way back to this page. */
  readonly giveWay: (bind: (back: () => void) => Subscription) => void;
}
