import { startWith, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { byId } from '../dom.ts';
import { mutationsOf } from '../shared/page.ts';
import { svgElement } from '../shared/svg.ts';
import './classic.css';

/** Top, upper right, lower right, bottom, lower left, upper left and middle, in a digit of 13 × 23. */
const SEGMENTS = {
  a: 'M2 1h9l-2.5 2.5h-4z',
  b: 'M11.5 1.5v9.5l-2.5-1.5v-5.5z',
  c: 'M11.5 21.5v-9.5l-2.5 1.5v5.5z',
  d: 'M2 22h9l-2.5-2.5h-4z',
  e: 'M1.5 21.5v-9.5l2.5 1.5v5.5z',
  f: 'M1.5 1.5v9.5l2.5-1.5v-5.5z',
  g: 'M2.2 11.5l2.1-1.3h4.4l2.1 1.3-2.1 1.3h-4.4z',
};
const DIGITS = [
  'abcdef',
  'bc',
  'abdeg',
  'abcdg',
  'bcfg',
  'acdfg',
  'acdefg',
  'abc',
  'abcdefg',
  'abcdfg',
];
const MINUS = 'g';

/** All of the skin is in classic.css, except for the counters' digits, which CSS cannot draw. */
export function bindClassic(): Subscription {
  const root = document.documentElement;
  root.dataset.skin = 'classic';
  return bindAll(
    bindCounter(byId('mines-left')),
    bindCounter(byId('time')),
    () => delete root.dataset.skin,
  );
}

/** Mirrors a counter's text, which stays in the page for screen readers. */
function bindCounter(counter: HTMLElement): Subscription {
  const display = svgElement('svg', { class: 'segments-display', 'aria-hidden': 'true' });
  const draw = (): void => {
    const value = Number(counter.textContent);
    const text = value < 0 ? `-${String(-value).padStart(2, '0')}` : String(value).padStart(3, '0');
    display.setAttribute('viewBox', `0 0 ${13 * text.length} 23`);
    display.replaceChildren(...[...text].flatMap(pathsOf));
  };
  counter.after(display);
  return bindAll(mutationsOf(counter).pipe(startWith(null)).subscribe(draw), () =>
    display.remove(),
  );
}

function pathsOf(character: string, place: number): SVGElement[] {
  const lit = DIGITS[Number(character)] ?? MINUS;
  return Object.entries(SEGMENTS).map(([name, d]) =>
    svgElement('path', {
      d,
      class: lit.includes(name) && 'lit',
      transform: `translate(${13 * place})`,
    }),
  );
}
