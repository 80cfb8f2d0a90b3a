import { distinctUntilChanged, filter, map, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Size } from '../../model/grid.ts';
import type { Finding, Remark, Review } from '../../model/replay/review.ts';
import { clicksOn, element } from '../dom.ts';
import { section, setText } from '../shared/elements.ts';
import {
  chordDetail,
  detailOf,
  FINDING_NAMES,
  shortTime,
  stallDetail,
  timeSummary,
} from './wording.ts';

const PLURALS: Record<Finding['kind'], string> = {
  'forced-guess': 'forced guesses',
  'unavoidable-guess': 'unavoidable guesses',
  'avoidable-guess': 'avoidable guesses',
  'provable-mine': 'provable mines',
  'wrong-flag': 'wrong flags',
  'too-complex': 'too complex to judge',
};

/** The review's remarks, each a button that goes to the moment before its move. */
export class ReviewView {
  readonly #buttons = new Map<Remark, HTMLElement>();
  readonly #summary = element('p', { class: 'muted' });
  readonly #timeSummary = element('p', { class: 'muted' });
  readonly #findings = element('ol', { class: 'findings' });
  readonly #stalls = element('ol', { class: 'findings' });
  readonly #chords = element('ol', { class: 'findings' });
  readonly #size: Size;

  readonly element = element(
    'div',
    { class: 'stack' },
    section('Review', this.#summary, this.#findings),
    section(
      'Where the time went',
      this.#timeSummary,
      element('div', {}, this.#stalls, this.#chords),
    ),
  );
  readonly chosen$ = clicksOn(this.element).pipe(
    map(
      ({ target }) => [...this.#buttons].find(([, button]) => button.contains(target as Node))?.[0],
    ),
    filter((remark) => remark !== undefined),
  );

  constructor(size: Size) {
    this.#size = size;
  }

  /** `next$` is the remark about the move that comes next, if there is one. It is highlighted. */
  bind(review$: Observable<Review>, next$: Observable<Remark | undefined>): Subscription {
    return bindAll(
      review$.subscribe((review) => {
        setText(this.#summary, summaryOf(review));
        setText(this.#timeSummary, timeSummary(review.stalls, review.chords));
        for (const remark of review.remarks.slice(this.#buttons.size)) this.#add(remark);
      }),
      next$.pipe(distinctUntilChanged()).subscribe((next) => {
        this.element.querySelector('[aria-current]')?.removeAttribute('aria-current');
        if (next) this.#buttons.get(next)?.setAttribute('aria-current', 'true');
      }),
    );
  }

  #add(remark: Remark): void {
    const [list, detail] =
      remark.kind === 'stall'
        ? [this.#stalls, stallDetail(remark, remark.advice)]
        : remark.kind === 'missed-chord'
          ? [this.#chords, chordDetail(remark)]
          : [this.#findings, detailOf(remark, this.#size)];
    const button = element(
      'button',
      {},
      element('span', { class: 'finding-mark', 'data-kind': remark.kind }),
      element('b', {}, FINDING_NAMES[remark.kind]),
      element('span', { class: 'muted' }, shortTime(remark.at)),
      element('small', {}, detail),
    );
    this.#buttons.set(remark, button);
    list.append(element('li', {}, button));
  }
}

export function tryAgainButton(): { button: HTMLElement; click$: Observable<unknown> } {
  const button = element('button', {}, 'Try it again');
  return { button, click$: clicksOn(button) };
}

/** "2 forced guesses, 1 wrong flag." */
function summaryOf({ remarks, progress }: Review): string {
  if (typeof progress === 'number') return `Reviewing… ${Math.floor(100 * progress)} %`;
  if (progress === 'failed') return 'The solver could not be run, so the review is incomplete.';
  const findings = remarks.filter(({ kind }) => kind in PLURALS);
  if (progress === 'cut-short') return `These are the first ${findings.length} findings.`;
  const counts = Object.entries(PLURALS).flatMap(([kind, plural]) => {
    const found = findings.filter((finding) => finding.kind === kind);
    if (!found[0]) return [];
    const singular = FINDING_NAMES[found[0].kind].toLowerCase();
    return `${found.length} ${found.length === 1 ? singular : plural}`;
  });
  return counts.length > 0 ? `${counts.join(', ')}.` : 'No guess and no wrong flag.';
}
