import {
  bufferTime,
  endWith,
  filter,
  map,
  scan,
  shareReplay,
  startWith,
  switchMap,
  takeUntil,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { pageOf } from '../../../model/course/assignment.ts';
import type { Authored } from '../../../model/course/teaching/authored.ts';
import {
  csvOf,
  lightened,
  verdictsOn,
  type Marking,
} from '../../../model/course/teaching/marks.ts';
import { batchesIn, tableOf, type Table } from '../../../model/course/teaching/table.ts';
import { bindAll } from '../../../model/binding.ts';
import type { Content } from '../../../view/course/dialog.ts';
import { MarkingView } from '../../../view/course/teaching/marking.ts';
import { download } from '../../../view/shared/export.ts';
import type { Sandbox } from '../../services/sandbox/sandbox.ts';
import { handInsOf } from './files.ts';
import { judgeInTurn } from './turns.ts';

/** A larger table takes longer to paint, so it is painted less often. */
const PAINT_MS_A_ROW = 10;
const PAINT_MS = 200;
/** One more than a small machine has cores, since a worker spends some of its life waiting. */
const AT_ONCE = 3;
const NO_LINKS = 'There is no link to the course here. Paste some, or add files.';

/** The teacher's table. Its text and its marks last until the tab is closed, and are not stored. */
export function markingPage(authored$: Observable<Authored[]>, sandbox: Sandbox): Content {
  const view = new MarkingView();

  const markingOf = (table: Table): Observable<Marking> => {
    const first: Marking = { table, verdicts: new Map(), isRunning: true };
    return verdictsOn(batchesIn(table), (batch) => judgeInTurn(sandbox, batch), AT_ONCE).pipe(
      map(([answer, verdict]) => [answer, lightened(verdict)] as const),
      takeUntil(view.stop$),
      bufferTime(Math.max(PAINT_MS, PAINT_MS_A_ROW * table.rows.length)),
      endWith(null),
      scan((marking, more) => {
        const verdicts = new Map([...marking.verdicts, ...(more ?? [])]);
        return { table, verdicts, isRunning: more !== null };
      }, first),
      startWith(first),
    );
  };
  const read = async (text: string, files: File[], own: Authored[]): Promise<Table> => {
    const handIns = await handInsOf(text, files);
    if (handIns.length === 0) throw new RangeError(NO_LINKS);
    return tableOf(handIns, own.map(pageOf));
  };

  const file$ = view.file$.pipe(shareReplay(1));
  const table$ = view.mark$.pipe(
    withLatestFrom(file$, authored$),
    switchMap((given) => read(...given).catch((error: Error) => error)),
    shareReplay(1),
  );
  const marking$ = table$.pipe(
    filter((table): table is Table => !(table instanceof Error)),
    switchMap(markingOf),
    shareReplay(1),
  );
  const problem$ = table$.pipe(map((table) => (table instanceof Error ? table.message : '')));
  return {
    element: view.element,
    bind: () =>
      bindAll(
        view.bind({ file$, marking$, problem$ }),
        view.export$
          .pipe(withLatestFrom(marking$, (_, marking) => csvOf(marking)))
          .subscribe((csv) => download('marks.csv', new Blob([csv], { type: 'text/csv' }))),
      ),
  };
}
