import { filter, map } from 'rxjs';
import type { Size } from '../../model/grid.ts';
import type { MissedChord, Stall } from '../../model/replay/lost-time.ts';
import type { Finding } from '../../model/replay/review.ts';
import type { Advice } from '../../model/solver/advice.ts';
import { clicksOn, element } from '../dom.ts';
import { section } from '../shared/elements.ts';
import {
  chordDetail,
  detailOf,
  FINDING_NAMES,
  shortTime,
  stallDetail,
  timeSummary,
} from './wording.ts';

/** Anything in the review that can be opened. */
export type Remark = Finding | MissedChord | (Stall & { readonly advice: Advice | null });

/** The review's remarks, each a button that goes to the moment before its move. */
export class ReviewView {
  readonly #remarks = new Map<Element | null, Remark>();
  readonly #summary = element('p', { class: 'muted' }, 'Reviewing…');
  readonly #timeSummary = element('p', { class: 'muted' });
  readonly #findings = element('ol', { class: 'findings' });
  readonly #stalls = element('ol', { class: 'findings' });
  readonly #chords = element('ol', { class: 'findings' });
  readonly #buttons = new Map<Remark | undefined, HTMLElement>();
  readonly #size: Size;
  #current: HTMLElement | undefined;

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
    map(({ target }) => this.#remarks.get((target as Element).closest('button'))),
    filter((remark) => remark !== undefined),
  );

  constructor(size: Size) {
    this.#size = size;
  }

  add(remark: Remark): void {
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
    this.#remarks.set(button, remark);
    this.#buttons.set(remark, button);
    list.append(element('li', {}, button));
  }

  /** Highlights the remark about the move that comes next, if there is one. */
  showNext(remark: Remark | undefined): void {
    this.#current?.removeAttribute('aria-current');
    this.#current = this.#buttons.get(remark);
    this.#current?.setAttribute('aria-current', 'true');
  }

  showProgress(fraction: number): void {
    this.say(`Reviewing… ${Math.floor(100 * fraction)} %`);
  }

  /** "2 forced guesses, 1 wrong flag." */
  showSummary(findings: readonly Finding[]): void {
    const counts = Object.entries(PLURALS).flatMap(([kind, plural]) => {
      const found = findings.filter((finding) => finding.kind === kind);
      if (!found[0]) return [];
      const singular = FINDING_NAMES[found[0].kind].toLowerCase();
      return `${found.length} ${found.length === 1 ? singular : plural}`;
    });
    this.say(counts.length > 0 ? `${counts.join(', ')}.` : 'No guess and no wrong flag.');
  }

  showTimeSummary(stalls: readonly Stall[], chords: readonly MissedChord[]): void {
    this.#timeSummary.textContent = timeSummary(stalls, chords);
  }

  say(text: string): void {
    this.#summary.textContent = text;
  }
}

/** The button beside an opened remark. */
export class TryAgainButton {
  readonly element = element('button', {}, 'Try it again');
  readonly click$ = clicksOn(this.element);
}

const PLURALS: Record<Finding['kind'], string> = {
  'forced-guess': 'forced guesses',
  'unavoidable-guess': 'unavoidable guesses',
  'avoidable-guess': 'avoidable guesses',
  'provable-mine': 'provable mines',
  'wrong-flag': 'wrong flags',
  'too-complex': 'too complex to judge',
};
