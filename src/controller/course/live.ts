import {
  debounceTime,
  distinctUntilChanged,
  filter,
  map,
  shareReplay,
  startWith,
  switchMap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Exercise } from '../../model/course/exercise.ts';
import { editsOf } from '../../model/course/seam.ts';
import { livesOf, type LiveRequest } from '../../model/course/live.ts';
import type { Verdict } from '../../model/course/verdict.ts';
import type { Files } from '../../model/marbles/program.ts';
import type { Random } from '../../model/random.ts';
import type { LiveView } from '../../view/course/live.ts';
import type { Sandbox } from '../services/sandbox/sandbox.ts';

const LIVE = 'src/controller/course/live.sandbox.ts';
/** After a verdict. Starting a worker while the student types on would delay the next one. */
const PAUSE_MS = 200;

interface Needs {
  readonly exercise: Exercise;
  readonly sandbox: Sandbox;
  readonly editing$: Observable<{ code: Files }>;
  readonly verdict$: Observable<Verdict | null>;
  readonly random: Random;
}

/** Runs the student's code beside the editor. */
export function bindLive(view: LiveView, needs: Needs): Subscription {
  const { exercise, sandbox, editing$, verdict$, random } = needs;
  const { files } = sandbox.sources;
  const code$ = editing$.pipe(map(({ code }) => code[exercise.name] ?? ''));
  const toRun$ = verdict$.pipe(
    debounceTime(PAUSE_MS),
    // Code that is half typed, or came in a link and waits, has no reports.
    filter((verdict) => !!verdict?.reports.length),
    withLatestFrom(code$, (_, code) => code),
    distinctUntilChanged(),
    switchMap((code) =>
      view.restart$.pipe(
        startWith(null),
        map(() => code),
      ),
    ),
  );
  const run = (code: string): Observable<unknown> => {
    const seed = Math.floor(random() * 2 ** 32);
    const start: LiveRequest = {
      type: 'start',
      exercise: exercise.name,
      columns: view.columns,
      seed,
    };
    return sandbox.run([LIVE], view.event$.pipe(startWith(start)), editsOf(exercise, files, code));
  };
  return view.bind(
    livesOf(toRun$, run).pipe(shareReplay({ bufferSize: 1, refCount: true })),
    code$,
    files,
  );
}
