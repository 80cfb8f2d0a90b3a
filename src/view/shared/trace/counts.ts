import { distinctUntilKeyChanged, map, type Observable, type Subscription } from 'rxjs';
import type { Sheet } from '../../../model/trace/stepping.ts';
import { countsAt, leaksOf, sourceOf, type Count } from '../../../model/trace/trace.ts';
import { element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { svgElement } from '../svg.ts';

/** How many subscriptions each line has live at the cursor, how that came about, and which keep climbing. */
export class CountsView {
  readonly #summary = element('summary');
  readonly #leak = element('p', { class: 'leak' });
  readonly #list = element('ul');
  readonly element = element(
    'div',
    { class: 'counts' },
    this.#leak,
    element(
      'details',
      {},
      this.#summary,
      element(
        'p',
        { class: 'muted' },
        'Those made since tracing began, by the line that subscribes. Some last only for a moment, so a step in the middle of a move has more.',
      ),
      this.#list,
    ),
  );

  bind(sheet$: Observable<Sheet>): Subscription {
    return sheet$
      .pipe(
        map(({ trace, event, cursor, isRealTime }) => {
          // A test ends by unsubscribing from everything, which would hide its leak.
          const frame = isRealTime && cursor === null ? Infinity : event?.frame;
          const [counts, leaks] = [countsAt(trace, frame), leaksOf(trace, frame)];
          return {
            counts,
            leaks,
            key:
              counts.map(({ samples }) => samples.at(-1)!.frame).join() + counts.map(liveOf).join(),
          };
        }),
        distinctUntilKeyChanged('key'),
      )
      .subscribe(({ counts, leaks }) => {
        const total = counts.reduce((sum, count) => sum + liveOf(count), 0);
        setText(this.#summary, `Live subscriptions: ${total}`);
        // The operator that keeps the old subscriptions is the likelier culprit.
        leaks.sort(
          (a, b) => Number(a.place.kind === 'subscribe') - Number(b.place.kind === 'subscribe'),
        );
        this.#leak.hidden = leaks.length === 0;
        setText(
          this.#leak,
          `A leak? Subscriptions keep piling up at ${leaks.slice(0, 4).map(nameOf).join(', ')}.`,
        );
        const sorted = counts.toSorted((a, b) => liveOf(b) - liveOf(a));
        this.#list.replaceChildren(...sorted.map(itemOf));
      });
  }
}

function liveOf({ samples }: Count): number {
  return samples.at(-1)?.live ?? 0;
}

function nameOf({ place }: Count): string {
  return `${place.name} in ${sourceOf(place)}`;
}

function itemOf(count: Count): HTMLElement {
  const lives = count.samples.map(({ live }) => live);
  const most = Math.max(1, ...lives);
  const stairs = lives.map((live, index) => `V${1 - live / most}H${index + 1}`).join('');
  const box = { viewBox: `0 0 ${lives.length} 1`, preserveAspectRatio: 'none', role: 'img' };
  return element(
    'li',
    {},
    element('strong', {}, String(liveOf(count))),
    svgElement(
      'svg',
      { ...box, 'aria-label': `Over time: ${lives.join(', ')}` },
      svgElement('path', { d: `M0 1${stairs}` }),
    ),
    element('code', {}, nameOf(count)),
  );
}
