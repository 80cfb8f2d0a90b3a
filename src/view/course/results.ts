import {
  filter,
  map,
  mergeMap,
  startWith,
  switchMap,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { RELEASE_TEST } from '../../model/course/exercise.ts';
import type { Verdict } from '../../model/course/verdict.ts';
import type { TestReport } from '../../model/marbles/reports.ts';
import { differenceOf, type Result } from '../../model/marbles/result.ts';
import type { ShownRun } from '../../model/marbles/stepping.ts';
import { clicksOn, element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { logList, withLogLane } from '../shared/marbles/logs.ts';
import { RunView } from '../shared/marbles/run.ts';
import { verdictOf } from '../shared/marbles/wording.ts';
import { disclosure, paragraph } from './prose.ts';
import { slipInWords } from './wording.ts';
import '../shared/marbles/workbench.css';

export const WAITING = 'This code came in a link. Read it, and press Run if you trust it.';
const HOW_TO_READ =
  'Time runs to the right, in frames. Each marble is a value, and the list says what its letter stands for. The test sends the inputs. Below them, the rings are what should come out, and the row under the rings is what your code emits. It opens into a lane for each operator, which shows where a value went wrong. Marbles in one column are emitted in one frame. `|` is a stream that completes, and `#` one that fails. `^` and `!` are the start and the end of a subscription.';

/** The verdict on a student's code, and the marbles of one test: the first to fail, at first. */
export class ResultsView {
  readonly element: HTMLElement;

  readonly #isExercise: boolean;
  readonly #words = element('p', { 'aria-live': 'polite' });
  readonly #next = element('button', { class: 'primary', 'data-page': 'next' }, 'Next');
  readonly #verdict = element(
    'div',
    { class: 'judgement', 'data-result': '' },
    this.#words,
    this.#next,
  );
  readonly #tests = element('ul', { class: 'tests', 'aria-label': 'Tests' });
  readonly #run = new RunView();
  readonly #about = element('div', { class: 'stack' });
  readonly #legend = element('div', { class: 'stack' });
  readonly #marbles = element('div', { class: 'workbench' }, this.#about, this.#run.element);

  constructor(isExercise: boolean) {
    this.#isExercise = isExercise;
    this.#next.hidden = this.#marbles.hidden = true;
    this.#run.lanes.append(this.#legend);
    const help = disclosure('How to read the marbles', paragraph(HOW_TO_READ));
    const parts = [this.#verdict, this.#marbles, this.#tests, help];
    this.element = element('div', { class: 'stack results' }, ...parts);
  }

  /** Null is code that may not run yet. */
  bind(verdict$: Observable<Verdict | null>): Subscription {
    const clicked$ = clicksOn(this.#tests).pipe(
      map(({ target }) => (target as Element).closest('button')),
      filter((button) => button !== null),
      map(({ value }) => Number(value)),
    );
    // What was there stays while the tests run, or the page would jump at each key.
    const reports$ = verdict$.pipe(
      filter((verdict) => verdict?.result !== 'running'),
      map((verdict) => failuresFirst(verdict?.reports ?? [])),
    );
    const chosen$ = reports$.pipe(
      tap((reports) => this.#tests.replaceChildren(...reports.map(entryOf))),
      switchMap((reports) =>
        clicked$.pipe(
          startWith(0),
          map((chosen) => ({ report: reports[chosen], chosen })),
        ),
      ),
    );
    return bindAll(
      verdict$.subscribe((verdict) => {
        this.#verdict.dataset.result = verdict?.result ?? '';
        if (verdict?.result === 'running') this.#words.textContent ||= 'Running the tests…';
        else {
          setText(this.#words, verdict ? this.#inWords(verdict) : WAITING);
          this.#next.hidden = verdict?.result !== 'pass' || !this.#isExercise;
        }
      }),
      this.#run.bind(
        chosen$.pipe(
          tap(({ report, chosen }) => this.#describe(report, chosen)),
          mergeMap(({ report }) => runsOf(report)),
        ),
      ),
    );
  }

  #inWords({ reports, problem }: Verdict): string {
    if (problem) return slipInWords(problem, !this.#isExercise);
    const failed = failuresFirst(reports).filter(({ failure }) => failure);
    const [first] = failed;
    const all = reports.length > 1 ? `All ${reports.length} tests pass.` : 'The test passes.';
    if (!first) return this.#isExercise ? `Done. ${all}` : all;
    const count = `${failed.length} of ${reports.length} tests ${failed.length > 1 ? 'fail' : 'fails'}`;
    return `${reports.length > 1 ? count : 'The test fails'}. ${faultOf(first)}`;
  }

  #describe(report: TestReport | undefined, chosen: number): void {
    this.#tests.querySelectorAll('button').forEach((button, index) => {
      button.setAttribute('aria-pressed', String(index === chosen));
    });
    this.#marbles.hidden = !report;
    if (!report) return;
    const { name, failure, result, logs = [] } = report;
    this.#about.replaceChildren(element('h4', {}, `Test: ${name}`));
    // The first one's fault is in the verdict.
    if (failure && chosen > 0)
      this.#about.append(element('p', { class: 'verdict failed' }, faultOf(report)));
    this.#run.element.hidden = !result;
    this.#legend.replaceChildren(...(result ? [legendOf(result)] : []));
    (result ? this.#legend : this.#about).append(...logList(logs));
  }
}

/** A failure opens the operators' lanes, at the first difference. A test may have no marbles. */
function runsOf(report: TestReport | undefined): ShownRun[] {
  if (!report?.result) return [];
  const { result, logs = [], files = {}, failure } = report;
  return [
    { result: withLogLane(result, logs), files, isOpen: failure !== null, step: 'difference' },
  ];
}

/** Of the failures, those with marbles lead, because a diagram says more than an assertion. */
function failuresFirst(reports: readonly TestReport[]): TestReport[] {
  const rankOf = ({ failure, result }: TestReport): number => (!failure ? 2 : result ? 0 : 1);
  return reports.toSorted((a, b) => rankOf(a) - rankOf(b));
}

function faultOf({ name, result, failure }: TestReport): string {
  if (failure?.kind === 'error') return slipInWords(failure, false);
  if (failure && name === RELEASE_TEST) return failure.message;
  if (result && differenceOf(result)) return verdictOf(result);
  return `In “${name}”: ${failure?.message}`;
}

function entryOf({ name, failure }: TestReport, value: number): HTMLElement {
  const state = element(
    'b',
    { class: failure ? 'failed' : 'done' },
    failure ? 'Fails ' : 'Passes ',
  );
  return element(
    'li',
    {},
    element('button', { class: 'quiet', value }, state, element('span', {}, name)),
  );
}

/** What each letter in the diagram stands for. */
export function legendOf({ lines }: Result): HTMLElement {
  const entries = lines.flatMap(({ name, role, letters, expected, actual }) => {
    if (role === 'subscriptions' || role === 'delivered') return [];
    const used = new Set([...(expected ?? []), ...actual].map(({ letter }) => letter));
    const meanings = [...used]
      .filter((letter) => (letters[letter] ?? letter) !== letter)
      .map((letter) => element('span', {}, element('b', {}, letter), ` ${letters[letter]} `));
    return meanings.length > 0 ? [element('dt', {}, name), element('dd', {}, ...meanings)] : [];
  });
  return element('dl', { class: 'legend' }, ...entries);
}
