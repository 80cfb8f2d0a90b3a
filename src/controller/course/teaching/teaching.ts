import { map } from 'rxjs';
import { authoredIn } from '../../../model/course/teaching/authored.ts';
import type { Content } from '../../../view/course/dialog.ts';
import { Sandbox } from '../../services/sandbox/sandbox.ts';
import type { Services } from '../../services/services.ts';
import { Progress } from '../../services/storage/progress.ts';
import { notebooksIn } from '../notebook.ts';
import type { PageNeeds } from '../page.ts';
import { authoringPage } from './authoring.ts';
import { markingPage } from './marking.ts';

/** The teacher's two pages. There is one table, so that leaving it by a slip loses no marks. */
export function teachingPages({ storage, inputs }: Services): (needs: PageNeeds) => Content {
  const sandbox = new Sandbox();
  const progress = new Progress(storage, 'assignments');
  const notebook$ = notebooksIn(progress);
  const marking = markingPage(notebook$.pipe(map(authoredIn)), sandbox);
  return (needs) =>
    needs.first.route.page.id === 'marking'
      ? marking
      : authoringPage({ ...needs, sandbox, progress, notebook$, random: inputs.random });
}
