import { fromEvent, map, startWith, switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import { TEST_PATH } from '../../../model/course/playground/test.ts';
import type { Verdict } from '../../../model/course/verdict.ts';
import type { TestReport } from '../../../model/marbles/reports.ts';
import type { Result } from '../../../model/marbles/result.ts';
import { clicksOn, element } from '../../dom.ts';
import { row, setText } from '../../shared/elements.ts';
import { download } from '../../shared/export.ts';
import { logList, withLogLane } from '../../shared/marbles/logs.ts';
import type { Judged } from '../../shared/marbles/workbench.ts';
import { paragraph } from '../prose.ts';
import { legendOf, WAITING } from '../results.ts';
import { slipInWords } from '../wording.ts';
import './playground.css';

const NOTHING = 'Nothing to draw yet. Export an observable: export const x$ = of(1, 2);';
const PASSES = `It passes here. In a checkout, save it as \`${TEST_PATH}\` and run \`npx vitest run my-streams\`.`;

export interface WrittenTest {
  readonly text: string;
  readonly verdict: Verdict;
}

interface Streams {
  readonly verdict$: Observable<Verdict | null>;
  readonly isTest$: Observable<boolean>;
  readonly written$: Observable<WrittenTest | null>;
}

/** What stands beside a playground's editor: its run, and the test that it can be turned into. */
export class OutputView {
  readonly #words = element('p', { 'aria-live': 'polite' });
  readonly #tests = element('select', { 'aria-label': 'Test', hidden: true });
  readonly #turn = element('button', { hidden: true }, 'Turn into a test');
  readonly #verdict = element(
    'div',
    { class: 'judgement', 'data-result': '' },
    this.#words,
    this.#turn,
  );
  readonly #diagram = element('div');
  readonly #logs = element('div', { class: 'workbench' });
  readonly #text = element('textarea', {
    'aria-label': 'Marble test',
    readonly: true,
    rows: 18,
    wrap: 'off',
  });
  readonly #note = element('div', { role: 'status' });
  readonly #save = element('button', {}, 'Download');
  readonly #written = element(
    'div',
    { class: 'stack', hidden: true },
    this.#text,
    this.#note,
    row(this.#save),
  );

  readonly element = element(
    'div',
    { class: 'stack results playground' },
    this.#verdict,
    this.#written,
    this.#tests,
    this.#logs,
    this.#diagram,
  );
  readonly turn$ = clicksOn(this.#turn);

  /** Of each run's tests, the first that fails, and then each that is chosen. */
  chosenOf(reports$: Observable<readonly TestReport[]>): Observable<TestReport | undefined> {
    return reports$.pipe(
      switchMap((reports) => {
        const first = Math.max(
          0,
          reports.findIndex(({ failure }) => failure),
        );
        this.#tests.replaceChildren(...reports.map(({ name }) => element('option', {}, name)));
        this.#tests.selectedIndex = first;
        this.#tests.hidden = reports.length < 2;
        return fromEvent(this.#tests, 'change').pipe(
          map(() => reports[this.#tests.selectedIndex]),
          startWith(reports[first]),
        );
      }),
    );
  }

  /** Shows a run's diagram, if it has one, what its outputs' letters stand for, and what it logged. */
  bindRun(
    diagram: HTMLElement | null,
    run$: Observable<Pick<TestReport, 'result' | 'logs'>>,
  ): Subscription {
    this.#diagram.append(diagram ?? '');
    return bindAll(
      run$.subscribe(({ result, logs = [] }) => {
        const lines =
          result?.lines.filter(({ text, name }) => text === null && name !== 'console.log') ?? [];
        this.#logs.replaceChildren(legendOf({ frames: 0, lines }), ...logList(logs));
      }),
      () => [this.#diagram, this.#logs].forEach((part) => part.replaceChildren()),
    );
  }

  bind({ verdict$, isTest$, written$ }: Streams): Subscription {
    const said$ = isTest$.pipe(
      switchMap((isTest) => verdict$.pipe(map((verdict) => ({ isTest, verdict })))),
    );
    return bindAll(
      said$.subscribe(({ isTest, verdict }) => {
        this.#verdict.dataset.result = verdict?.result ?? '';
        if (verdict?.result === 'running') return void (this.#words.textContent ||= 'Running…');
        setText(this.#words, verdict ? inWords(verdict, isTest) : WAITING);
        this.#turn.hidden = isTest || verdict?.result !== 'pass' || streamsIn(verdict) === 0;
      }),
      written$.subscribe((written) => {
        this.#written.hidden = !written;
        if (!written) return;
        this.#text.value = written.text;
        this.#note.replaceChildren(paragraph(noteOn(written.verdict)));
      }),
      clicksOn(this.#save).subscribe(() =>
        download(TEST_PATH.split('/')[1]!, new Blob([this.#text.value])),
      ),
    );
  }
}

/** A run as the workbench draws it. Streams expect nothing, so they get no verdict. */
export function judgedOf(
  report: TestReport & { result: Result; stoppedAt?: number | null },
  isTest: boolean,
): Judged & Pick<TestReport, 'logs'> {
  const { result, failure, logs = [], stoppedAt = null } = report;
  const words =
    stoppedAt === null ? '' : `A stream goes on, so the run was stopped after frame ${stoppedAt}.`;
  const verdict = isTest || failure ? undefined : words;
  return { result: withLogLane(result, logs), failure, logs, verdict };
}

function streamsIn({ reports }: Verdict): number {
  return reports[0]?.result?.lines.filter(({ role }) => role === 'output').length ?? 0;
}

function inWords(verdict: Verdict, isTest: boolean): string {
  const { problem, reports } = verdict;
  const failure = problem ?? reports.find(({ failure, result }) => failure && !result)?.failure;
  if (failure) return slipInWords(failure, false);
  const passed = reports.filter(({ failure }) => !failure).length;
  if (isTest) return `Tests that pass: ${passed} of ${reports.length}.`;
  return streamsIn(verdict) > 0 ? `Streams drawn: ${streamsIn(verdict)}.` : NOTHING;
}

function noteOn({ result, problem }: Verdict): string {
  if (result === 'pass') return PASSES;
  if (problem) return `It cannot be run: ${problem.message}`;
  return 'It fails, because the code gave other values this time. Does it use chance, or the date?';
}
