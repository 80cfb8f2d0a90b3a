import type { Observable } from 'rxjs';
import type { Change } from '../../model/course/changes.ts';
import type { Navigation } from '../../model/course/route.ts';
import type { Shown } from '../../model/course/shown.ts';
import type { Dialog } from '../../view/shared/dialog.ts';
import type { Types } from '../services/types/client.ts';

/** What each page of the course is handed: the state, and the two ways to change it. */
export interface PageNeeds {
  /** The state as the page opens. */
  readonly first: Shown;
  /** That, and each later one for as long as this page is open. */
  readonly shown$: Observable<Shown>;
  readonly change: (change: Change) => void;
  readonly navigate: (navigation: Navigation) => void;
  readonly dialog: Dialog;
  /** It is slow to start, so it is kept from page to page. */
  readonly types: Types;
}
