import { filter, map } from 'rxjs';
import type { Size } from '../../model/grid.ts';
import type { Finding } from '../../model/replay/review.ts';
import { clicksOn, element } from '../dom.ts';
import { section } from '../shared/elements.ts';
import { detailOf, FINDING_NAMES, shortTime } from './wording.ts';

/** The review's findings, each a button that goes to the moment before its move. */
export class ReviewView {
  readonly #findings = new Map<Element | null, Finding>();
  readonly #summary = element('p', { class: 'muted' }, 'Reviewing…');
  readonly #list = element('ol', { class: 'findings' });
  readonly #buttons = new Map<number, HTMLElement>();
  readonly #size: Size;
  #current: HTMLElement | undefined;

  readonly chosen$ = clicksOn(this.#list).pipe(
    map(({ target }) => this.#findings.get((target as Element).closest('button'))),
    filter((finding) => finding !== undefined),
  );
  readonly element = section('Review', this.#summary, this.#list);

  constructor(size: Size) {
    this.#size = size;
  }

  add(finding: Finding): void {
    const button = element(
      'button',
      {},
      element('span', { class: 'finding-mark', 'data-kind': finding.kind }),
      element('b', {}, FINDING_NAMES[finding.kind]),
      element('span', { class: 'muted' }, shortTime(finding.at)),
      element('small', {}, detailOf(finding, this.#size)),
    );
    this.#findings.set(button, finding);
    this.#buttons.set(finding.move, button);
    this.#list.append(element('li', {}, button));
  }

  /** Highlights the finding about the move that comes next, if there is one. */
  showNext(move: number | null): void {
    this.#current?.removeAttribute('aria-current');
    this.#current = move === null ? undefined : this.#buttons.get(move);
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

  say(text: string): void {
    this.#summary.textContent = text;
  }
}

const PLURALS: Record<Finding['kind'], string> = {
  'forced-guess': 'forced guesses',
  'avoidable-guess': 'avoidable guesses',
  'provable-mine': 'provable mines',
  'wrong-flag': 'wrong flags',
  'too-complex': 'too complex to judge',
};
