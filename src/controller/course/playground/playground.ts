// The playground is the page of an exercise with no tests to pass: what it exports is drawn instead.
import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  shareReplay,
  startWith,
  Subject,
  switchMap,
  withLatestFrom,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../../model/binding.ts';
import { filesIn } from '../../../model/course/notebook.ts';
import {
  CODE,
  INPUTS,
  INPUTS_TEXT,
  isTest,
  usesGame,
  withoutDragged,
} from '../../../model/course/playground/code.ts';
import {
  playgroundNamed,
  playgroundsAmong,
  type PlaygroundPage,
} from '../../../model/course/playground/page.ts';
import { starterOf } from '../../../model/course/playground/starters.ts';
import { verdictOf, verdictsOf } from '../../../model/course/verdict.ts';
import { reportErrors } from '../../../model/shared/operators.ts';
import type { Content } from '../../../view/course/dialog.ts';
import { FeedView } from '../../../view/course/playground/feed.ts';
import { PlaygroundIntro } from '../../../view/course/playground/intro.ts';
import { OutputView } from '../../../view/course/playground/output.ts';
import { WritingView } from '../../../view/course/writing.ts';
import { Sandbox } from '../../services/sandbox/sandbox.ts';
import type { Services } from '../../services/services.ts';
import { bindEditing, distinctJson, editingOf } from '../editing.ts';
import type { PageNeeds } from '../page.ts';
import { bindDiagram } from './diagram.ts';
import { feedOf } from './feed.ts';
import { run, writeTest } from './runs.ts';

const PAUSE_MS = 150;
const NOT_TRUSTED = 'Press Run first, if you trust this code.';

export function playgroundPage(
  page: PlaygroundPage,
  needs: PageNeeds,
  services: Services,
): Content {
  const { file, name } = page;
  const { first, shown$, change, navigate, dialog } = needs;
  const sandbox = new Sandbox();
  const starters = { [file]: starterOf(name, sandbox.sources, first.notebook) };
  const importable = { ...sandbox.sources.files, [INPUTS]: INPUTS_TEXT };
  const [intro, output, feedView] = [new PlaygroundIntro(page), new OutputView(), new FeedView()];
  const words = { intro: intro.element, output: output.element, help: feedView.element };
  const view = new WritingView(words, { [file]: CODE }, [], false);

  const editing$ = editingOf(view, starters, needs);
  // Null is a link's code, until the reader has pressed Run.
  const code$ = editing$.pipe(
    map(({ code, mayRun }) => (mayRun ? code[file]! : null)),
    distinctUntilChanged(),
  );
  const isGameUsed$ = code$.pipe(
    map((code) => usesGame(code ?? '')),
    distinctUntilChanged(),
  );
  const feed = feedOf(feedView, isGameUsed$, services);

  // The work hears of a drag before the editor does, so as to know it when it comes back.
  const dragged = new Subject<string>();
  const rewritten = new Subject<{ file: string; text: string }>();
  const onDrag = (text: string): void => {
    dragged.next(text);
    rewritten.next({ file, text });
  };
  const work$ = feed.record$.pipe(
    switchMap((record) =>
      withoutDragged(code$, dragged).pipe(map((code) => (code === null ? null : { code, record }))),
    ),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const verdict$ = verdictsOf(work$, (work) => verdictOf(run(sandbox, work)), PAUSE_MS).pipe(
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  // What was drawn stays while the code runs, or the page would jump at each key.
  const reports$ = verdict$.pipe(
    filter((verdict) => verdict?.result !== 'running'),
    map((verdict) => verdict?.reports ?? []),
  );
  const written$ = combineLatest([code$, feed.record$]).pipe(
    switchMap(([code, record]) =>
      output.turn$.pipe(
        switchMap(() =>
          code ? writeTest(sandbox, name, { code, record }).pipe(reportErrors(dialog.warn)) : EMPTY,
        ),
        startWith(null),
      ),
    ),
  );
  const kept$ = shown$.pipe(
    map(({ source, notebook }) => (source === 'link' ? null : playgroundsAmong(filesIn(notebook)))),
    distinctJson(),
  );

  const bind = (): Subscription =>
    bindAll(
      bindEditing(view, { starters, importable, editing$, verdict$, rewritten$: rewritten }, needs),
      intro.bind(kept$),
      feed.bind(),
      output.bind({
        verdict$,
        written$,
        isTest$: code$.pipe(
          map((code) => isTest(code ?? '')),
          distinctUntilChanged(),
        ),
      }),
      output
        .chosenOf(reports$)
        .pipe(
          withLatestFrom(work$),
          bindLatest(([report, work]) =>
            report && work
              ? bindDiagram(output, { report, work, work$, sandbox, onDrag })
              : undefined,
          ),
        )
        .subscribe(),
      intro.named$.pipe(withLatestFrom(code$)).subscribe(([name, text]) => {
        if (text === null) return dialog.warn(NOT_TRUSTED);
        const copy = playgroundNamed(name);
        change({ kind: 'edit', draft: { page: copy.id, copy: null }, file: copy.file, text });
        navigate({ kind: 'turn', page: copy });
        navigate({ kind: 'leave-link' });
      }),
      intro.remove$.pipe(withLatestFrom(shown$)).subscribe(([, { draft }]) => {
        change({ kind: 'remove', draft });
        navigate({ kind: 'leave-link' });
      }),
    );
  return { element: view.element, bind };
}
