import {
  distinctUntilKeyChanged,
  filter,
  fromEvent,
  map,
  merge,
  scan,
  startWith,
  Subject,
  takeWhile,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../../model/binding.ts';
import type { Marking } from '../../../model/course/teaching/marks.ts';
import { plainTextOf } from '../../../model/course/teaching/pasted.ts';
import { answersIn } from '../../../model/course/teaching/table.ts';
import { clicksOn, element } from '../../dom.ts';
import { row, setText } from '../../shared/elements.ts';
import { FilePicker } from './file-picker.ts';
import { bindMarks } from './marks.ts';
import './teaching.css';

const ABOUT =
  'Paste any text that has students’ links in it, such as a mail or a spreadsheet’s columns, or drop their files here. Mark runs each answer in the sandbox, against your own tests. A pass does not show who wrote the code, nor that it does more than the tests ask.';

interface Streams {
  readonly file$: Observable<readonly File[]>;
  readonly marking$: Observable<Marking>;
  /** Why the last press of Mark made no table, or nothing. */
  readonly problem$: Observable<string>;
}

/** The page where a teacher pastes hand-ins, and gets their marks. */
export class MarkingView {
  readonly #text = element('textarea', { rows: 5, wrap: 'off', spellcheck: 'false' });
  readonly #mark = element('button', { class: 'primary' }, 'Mark');
  readonly #picker = new FilePicker('Add files', true);
  readonly #clear = element('button');
  readonly #stop = element('button', {}, 'Stop');
  readonly #export = element('button', {}, 'Export CSV');
  readonly #progress = element('progress', { 'aria-label': 'Marking' });
  readonly #count = element('p', { 'aria-live': 'polite' });
  readonly #state = row(this.#progress, this.#count, this.#stop, this.#export);
  readonly #problem = element('p', { class: 'notice', role: 'alert', hidden: true });
  readonly #dropped = new Subject<File[]>();
  readonly #marks = element('div', { class: 'stack' });

  readonly element = element(
    'article',
    { class: 'writing teaching' },
    element(
      'div',
      { class: 'stack words' },
      element('h3', { tabindex: -1 }, 'Mark hand-ins'),
      element('p', {}, ABOUT),
    ),
    element('label', {}, 'Hand-ins', this.#text),
    row(
      this.#mark,
      this.#picker.element,
      this.#clear,
      element('button', { 'data-page': 'assignments' }, 'Set an assignment'),
    ),
    this.#problem,
    this.#state,
    this.#marks,
  );

  readonly mark$ = clicksOn(this.#mark).pipe(map(() => this.#text.value));
  readonly stop$ = clicksOn(this.#stop);
  readonly export$ = clicksOn(this.#export);
  /** All the files that have been added, now and at each change. */
  readonly file$ = merge(
    this.#picker.files$,
    this.#dropped,
    clicksOn(this.#clear).pipe(map(() => null)),
  ).pipe(
    startWith(null),
    scan((all: File[], added) => (added ? [...all, ...added] : []), []),
  );

  bind({ file$, marking$, problem$ }: Streams): Subscription {
    const bindTable = ({ table }: Marking): Subscription => {
      const own$ = marking$.pipe(takeWhile((marking) => marking.table === table));
      const { length } = answersIn(table);
      this.#progress.max = length || 1;
      return bindAll(
        bindMarks(this.#marks, table, own$),
        own$.subscribe(({ verdicts: { size }, isRunning }) => {
          const rows = `${table.rows.length} ${table.rows.length === 1 ? 'row' : 'rows'}`;
          const end = size < length ? `Stopped after ${size} of ${length}.` : `Marked ${rows}.`;
          setText(this.#count, isRunning ? `Marking ${rows}…` : end);
          this.#progress.value = length ? size : 1;
          this.#state.hidden = false;
          this.#stop.hidden = !isRunning;
          this.#export.hidden = isRunning;
        }),
      );
    };
    this.#state.hidden = true;
    return bindAll(
      fromEvent<ClipboardEvent>(this.#text, 'paste').subscribe((paste) => this.#keepLinks(paste)),
      filesDropped().subscribe(this.#dropped),
      file$.subscribe(({ length }) => {
        this.#clear.hidden = length === 0;
        this.#clear.textContent = `Remove the ${length === 1 ? 'file' : `${length} files`}`;
      }),
      problem$.subscribe((problem) => {
        this.#problem.hidden = !problem;
        this.#problem.textContent = problem;
      }),
      marking$.pipe(distinctUntilKeyChanged('table'), bindLatest(bindTable)).subscribe(),
    );
  }

  /** A link behind words such as "my work" is only in the clipboard's HTML. */
  #keepLinks(paste: ClipboardEvent): void {
    const [plain = '', html = ''] = ['text/plain', 'text/html'].map((type) =>
      paste.clipboardData?.getData(type),
    );
    const linksIn = (text: string): number =>
      new Set(text.match(/(work|size)(=|%3D)[\w.-]{1,40}/g)).size;
    if (linksIn(html) <= linksIn(plain)) return;
    paste.preventDefault();
    const { selectionStart, selectionEnd } = this.#text;
    this.#text.setRangeText(plainTextOf(html), selectionStart, selectionEnd, 'end');
  }
}

/** Anywhere in the dialog. The game, which would close that and open the file, does not hear of it. */
function filesDropped(): Observable<File[]> {
  return fromEvent<DragEvent>(window, 'drop', { capture: true }).pipe(
    filter(({ dataTransfer }) => !!dataTransfer?.files.length),
    tap((event) => (event.preventDefault(), event.stopPropagation())),
    // The game takes this as the end of the drag.
    tap(({ dataTransfer }) => dispatchEvent(new DragEvent('dragleave', { dataTransfer }))),
    map(({ dataTransfer }) => [...dataTransfer!.files]),
  );
}
