// The pages with an editor: an exercise, and the workshop.
import { BehaviorSubject, map, switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { ANSWER, editsOf, solutionOf, type Exercise } from '../../model/course/exercise.ts';
import { workInText } from '../../model/course/link.ts';
import { verdictsOf, type Verdict } from '../../model/course/verdict.ts';
import { MAX_EDIT_CHARACTERS, type Files } from '../../model/marbles/program.ts';
import { ExerciseView } from '../../view/course/exercise.ts';
import { workshopOf } from '../../view/course/workshop.ts';
import { WritingView } from '../../view/course/writing.ts';
import { Sandbox } from '../services/sandbox/sandbox.ts';
import { bindCopyLink } from '../../view/shared/copy-link.ts';
import { judge, judgeCore } from './judge.ts';
import type { Services } from '../services/services.ts';
import { bindPlay } from './play.ts';
import type { Visit } from './visit.ts';

const CORE = /^src\/model\/([\w-]+\.ts)$/;

/** What tells an exercise from the workshop. Code is by its key in the notebook. */
interface Task {
  readonly view: WritingView;
  readonly starters: Files;
  /** How long the typing must rest before the tests run. */
  readonly pauseMs: number;
  readonly pathOf: (key: string) => string;
  readonly editsOf: (code: Files) => Files;
  readonly judge: (code: Files) => Observable<Verdict>;
  readonly exercise?: Exercise;
}

export function bindWriting(visit: Visit, services: Services): Subscription {
  const sandbox = new Sandbox();
  const { page } = visit;
  if (page.kind !== 'exercise')
    return bindTask(workshopIn(sandbox, visit), sandbox, visit, services);

  const { exercise } = page;
  const { files } = sandbox.sources;
  const words = new ExerciseView(exercise, solutionOf(exercise, files));
  const task: Task = {
    exercise,
    view: new WritingView(words),
    starters: { [exercise.name]: exercise.starter },
    pauseMs: 100,
    pathOf: () => ANSWER,
    editsOf: (code) => editsOf(exercise, files, code[exercise.name] ?? ''),
    judge: (code) => judge(sandbox, exercise, code[exercise.name] ?? ''),
  };
  return bindAll(words.bind(), bindTask(task, sandbox, visit, services));
}

function workshopIn(sandbox: Sandbox, { notebook }: Visit): Task {
  const { files } = sandbox.sources;
  const starters = Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => CORE.test(path))
      .map(([path, source]) => [path.replace(CORE, '$1'), source]),
  );
  const pathOf = (key: string): string => `src/model/${key}`;
  const changedIn = (code: Files): Files =>
    Object.fromEntries(
      Object.entries(code)
        .filter(([key, text]) => text !== starters[key])
        .map(([key, text]) => [pathOf(key), text]),
    );
  const names = Object.keys(starters).sort();
  const received = names.filter((name) => notebook.isReceived(name));
  return {
    view: new WritingView(workshopOf(received), names, received[0] ?? 'outcome.ts'),
    starters,
    pauseMs: 400,
    pathOf,
    editsOf: changedIn,
    judge: (code) => judgeCore(sandbox, changedIn(code)),
  };
}

function bindTask(task: Task, sandbox: Sandbox, visit: Visit, services: Services): Subscription {
  const { view, starters, exercise } = task;
  const { page, notebook } = visit;
  const { dialog } = visit.view;
  const keys = Object.keys(starters);
  const starterOf = (key: string): string => starters[key] ?? '';
  const state = new BehaviorSubject({
    code: Object.fromEntries(keys.map((key) => [key, notebook.read(key, starterOf(key))])),
    // Code from a link is a stranger's, and runs only when the reader says so.
    mayRun: !keys.some((key) => notebook.isReceived(key)),
  });

  const bindFile = (key: string): Subscription => {
    view.editor.open(state.value.code[key] ?? '');
    return bindAll(
      view.editor.text$.subscribe((text) => {
        if (text.length <= MAX_EDIT_CHARACTERS) notebook.write(key, text, starterOf(key));
        state.next({ ...state.value, code: { ...state.value.code, [key]: text } });
      }),
      view.startOver$.subscribe(() => {
        view.editor.replace(notebook.startOf(key, starterOf(key)));
        dialog.say('The code is as it was at the start. Undo, in the editor, brings yours back.');
      }),
    );
  };
  const show = (verdict: Verdict): void => {
    view.show(verdict, task.pathOf(view.file ?? ''));
    if (!exercise || verdict.result !== 'pass') return;
    const isOwn = state.value.code[exercise.name] !== notebook.received?.code[exercise.name];
    if (isOwn) notebook.markDone(page.id);
  };
  const link = (): string => {
    const written = Object.entries(state.value.code).filter(
      ([key, text]) => text !== starters[key],
    );
    return `#${page.id}${workInText({ code: Object.fromEntries(written), done: null })}`;
  };
  const play = (): void => {
    const edits = task.editsOf(state.value.code);
    visit.giveWay((back) => bindPlay({ sandbox, edits, exercise, back }, services));
  };

  visit.view.show(view.element);
  return bindAll(
    view.bind(),
    view.file$.pipe(bindLatest((file) => bindFile(file ?? keys[0]!))).subscribe(),
    state.subscribe(({ mayRun }) => view.showWaiting(!mayRun)),
    view.run$.subscribe(() => state.next({ ...state.value, mayRun: true })),
    verdictsOf(
      state.pipe(map(({ code, mayRun }) => (mayRun ? code : null))),
      task.judge,
      task.pauseMs,
    ).subscribe(show),
    bindCopyLink(view.link$.pipe(map(link)), dialog),
    view.play$.pipe(switchMap(() => services.games.confirmLeaving())).subscribe(play),
  );
}
