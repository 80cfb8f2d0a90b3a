// An editor on the notebook. Exercises, assignments, the workshop and playgrounds all have this one.
import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  pairwise,
  shareReplay,
  startWith,
  switchMap,
  withLatestFrom,
  type MonoTypeOperatorFunction,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Change } from '../../model/course/changes.ts';
import { fragmentOf } from '../../model/course/link.ts';
import { notebookWith, versionsOf } from '../../model/course/notebook.ts';
import { routeTo } from '../../model/course/route.ts';
import { draftToEdit, type Shown } from '../../model/course/shown.ts';
import { changedIn } from '../../model/course/task.ts';
import { isUntried, type Verdict } from '../../model/course/verdict.ts';
import { MAX_EDIT_CHARACTERS, type Files } from '../../model/marbles/program.ts';
import type { WritingView } from '../../view/course/writing.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import type { PageNeeds } from './page.ts';

const REPLACED = 'The code that was here is under “Earlier versions”.';
const TOO_LONG = `Code of over ${MAX_EDIT_CHARACTERS} characters is not kept. Shorten it, or undo.`;

type Editing = Pick<Shown, 'source' | 'draft' | 'mayRun' | 'code'>;

interface Work {
  readonly starters: Files;
  /** The files whose types the editor knows. */
  readonly importable: Files;
  readonly editing$: Observable<Editing>;
  readonly verdict$: Observable<Verdict | null>;
  /** Changes to the code that are not typed. */
  readonly rewritten$?: Observable<{ file: string; text: string }>;
}

/** The code in the editor, and whose it is. */
export function editingOf(
  view: WritingView,
  starters: Files,
  { shown$ }: PageNeeds,
): Observable<Editing> {
  // What is typed is shown and judged even if it is too long for the notebook.
  return shown$.pipe(
    map(({ source, draft, mayRun, code }) => ({ source, draft, mayRun, code })),
    distinctJson(),
    switchMap((stored) =>
      view.typed$.pipe(
        map(({ file, text }) => ({ [file]: text })),
        startWith({}),
        map((typed) => ({ ...stored, code: { ...starters, ...stored.code, ...typed } })),
      ),
    ),
    distinctJson(),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
}

/** Edits and verdicts go to the notebook, and its code and earlier versions to the editor. */
export function bindEditing(view: WritingView, work: Work, needs: PageNeeds): Subscription {
  const { starters, importable, editing$, verdict$, rewritten$ = EMPTY } = work;
  const { first, shown$, change, navigate, dialog, types } = needs;
  const { page } = first.route;
  const hasTask = page.kind !== 'playground';
  const versions$ = combineLatest([shown$, view.file$], ({ notebook, draft }, file) =>
    versionsOf(notebook, draft, file),
  ).pipe(distinctJson());

  const warning$ = editing$.pipe(
    map(({ code }) => Object.values(code).some(({ length }) => length > MAX_EDIT_CHARACTERS)),
    distinctUntilChanged(),
    map((isTooLong) => (isTooLong ? TOO_LONG : '')),
  );
  const typed$ = merge(view.typed$, rewritten$).pipe(
    filter(({ text }) => text.length <= MAX_EDIT_CHARACTERS),
    startWith(null),
    pairwise(),
    map(([before, typed]) => ({ ...typed!, typedBefore: before?.text })),
  );
  const replaced$ = merge(view.restore$, view.startOver$.pipe(map(() => null))).pipe(
    withLatestFrom(view.file$, shown$, (version, file, { sent }) => ({
      file,
      text: version ?? sent[file] ?? starters[file]!,
    })),
  );
  const edit$ = merge(typed$, replaced$).pipe(
    withLatestFrom(shown$, (edit, shown) => {
      const [draft, starter] = [draftToEdit(shown), starters[edit.file]];
      return { kind: 'edit', ...edit, draft, starter, sent: shown.sent } as const;
    }),
  );
  const judged$ = verdict$.pipe(
    filter((verdict) => !!verdict && verdict.result !== 'running' && !isUntried(verdict)),
    withLatestFrom(editing$),
    filter(([, { source }]) => source !== 'link'),
    map(([verdict, { draft, code }]): Change => {
      return { kind: 'judged', draft, code, passes: verdict?.result === 'pass' && hasTask };
    }),
  );
  // The shown file goes along even if it is untouched, so that a link always holds its code.
  const link$ = view.link$.pipe(
    withLatestFrom(editing$, view.file$, (_, { code }, file) =>
      Object.fromEntries([file, ...changedIn(code, starters)].map((file) => [file, code[file]!])),
    ),
    map((code) => fragmentOf(routeTo(page, notebookWith(code)))),
  );

  return bindAll(
    view.bind({ editing$, verdict$, versions$, askAbout: (path) => types.about(path, importable) }),
    edit$.subscribe((edit) => {
      change(edit);
      navigate({ kind: 'edited', mine: edit.draft.copy });
    }),
    judged$.subscribe(change),
    view.run$.subscribe(() => navigate({ kind: 'run' })),
    bindCopyLink(link$, dialog),
    replaced$.subscribe(() => dialog.say(REPLACED)),
    warning$.subscribe(dialog.warn),
  );
}

export function distinctJson<T>(): MonoTypeOperatorFunction<T> {
  return distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b));
}
