import {
  distinctUntilKeyChanged,
  filter,
  map,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { ANSWER, type Exercise } from '../../model/course/exercise.ts';
import { layerAt, type Live } from '../../model/course/live.ts';
import type { MirrorEvent } from '../../model/marbles/mirror.ts';
import type { Files } from '../../model/marbles/program.ts';
import { topsOf } from '../../model/trace/rows.ts';
import { clicksOn, element } from '../dom.ts';
import { row, setText } from '../shared/elements.ts';
import { download } from '../shared/export.ts';
import { logList } from '../shared/marbles/logs.ts';
import { MapView } from '../shared/map/map.ts';
import { MirrorView } from '../shared/small-dom/mirror.ts';
import { WHAT_THE_DOM_HAS } from '../shared/small-dom/wording.ts';
import { TraceView } from '../shared/trace/trace.ts';
import { PROJECT, projectOf } from './project.ts';
import { disclosure, paragraph } from './prose.ts';
import { slipInWords } from './wording.ts';
import './live.css';

const KEYS = 'By keyboard: the arrows move, Enter clicks, and F right-clicks.';

/** The student's own elements, to click on. */
export class LiveView {
  readonly element: HTMLElement;
  readonly columns: number;
  readonly event$: Observable<MirrorEvent>;

  readonly #mirror: MirrorView;
  readonly #lanes = new TraceView();
  /** Only the first page has one. */
  readonly #map: HTMLElement | null;
  readonly #logs = element('div');
  readonly #restart = element('button', {}, 'Run again');
  readonly #download = element('button', {}, 'Download as a project');
  readonly #problem = element('p', { class: 'problem', 'aria-live': 'polite' });
  readonly #status = element('p', { class: 'visually-hidden', 'aria-live': 'polite' });

  readonly restart$ = clicksOn(this.#restart);

  constructor({ name, play }: Exercise, columns: number) {
    this.columns = columns;
    this.#mirror = new MirrorView(columns);
    this.#map = name === 'one-cell' ? element('div', { class: 'map-slot' }) : null;
    this.event$ = this.#mirror.event$;
    const rightClicks = element('label', {}, this.#mirror.rightClicks, ' Tap to right-click');
    const beside = element(
      'div',
      { class: 'stack about' },
      paragraph(play ?? ''),
      row(
        name !== 'one-cell' && rightClicks,
        this.#restart,
        name === 'whole-game' && this.#download,
      ),
    );
    this.element = element(
      'section',
      { class: 'stack live', 'aria-label': 'Your code, running' },
      element('div', { class: 'running' }, this.#mirror.element, beside, this.#map),
      this.#problem,
      this.#status,
      this.#logs,
      this.#lanes.element,
      disclosure('What this DOM has', ...[...WHAT_THE_DOM_HAS, KEYS].map(paragraph)),
    );
  }

  bind(live$: Observable<Live>, code$: Observable<string>, files: Files): Subscription {
    const shown$ = live$.pipe(
      map(({ trace, code }) => ({ trace, code, files: { ...files, [ANSWER]: code } })),
    );
    const bindMap = (slot: HTMLElement, code: string): Subscription => {
      const view = new MapView(({ line }) => layerAt(code, line));
      slot.replaceChildren(view.element);
      return view.bind(
        shown$.pipe(
          filter((shown) => shown.code === code),
          map((shown) => ({
            ...shown,
            event: shown.trace.events.findLast(({ kind }) => kind === 'next') ?? null,
          })),
        ),
      );
    };
    const slot = this.#map;
    return bindAll(
      this.#lanes.bind(
        shown$.pipe(
          map((shown) => ({
            ...shown,
            open: topsOf(shown.trace).map(({ key }) => key),
            isRealTime: true,
          })),
        ),
      ),
      slot
        ? live$
            .pipe(
              distinctUntilKeyChanged('code'),
              bindLatest(({ code }) => bindMap(slot, code)),
            )
            .subscribe()
        : undefined,
      this.#mirror.bind(live$.pipe(map(({ elements }) => elements))),
      live$.subscribe(({ elements, logs, problem }) => {
        this.#logs.replaceChildren(...logList(logs));
        const status = elements.find(({ status }) => status)?.status;
        setText(this.#status, status ? `The game is ${status}.` : '');
        setText(this.#problem, problem?.kind === 'error' ? slipInWords(problem, false) : '');
      }),
      clicksOn(this.#download)
        .pipe(withLatestFrom(code$))
        .subscribe(([, code]) => download(`${PROJECT}.zip`, new Blob([projectOf(code, files)]))),
    );
  }
}
