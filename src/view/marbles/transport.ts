import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import { clicksOn, element, svgElement } from '../dom.ts';

/** A request to move the cursor: by so many steps, or to a place. */
export type Stride = { readonly by: 1 | -1 } | { readonly to: number };

export function iconButton(label: string, path: string, title = label): HTMLButtonElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  const icon = svgElement('svg', attributes, svgElement('path', { d: path }));
  return element('button', { 'aria-label': label, title }, icon);
}

/** What the keys of this table mean, when they are pressed within an element but not in a field. */
export function keysOn<T>(target: HTMLElement, table: Readonly<Record<string, T>>): Observable<T> {
  return fromEvent<KeyboardEvent>(target, 'keydown').pipe(
    filter((event) => !(event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented)),
    filter(({ key, target }) => key in table && !(target instanceof HTMLInputElement)),
    tap((event) => event.preventDefault()),
    map(({ key }) => table[key] as T),
  );
}

/** The buttons, slider and keys that move a cursor. No button is disabled, so none drops the focus. */
export class TransportView {
  readonly back = iconButton('Step back', 'm14.5 6-6 6 6 6', 'Step back (←)');
  readonly forward = iconButton('Step forward', 'm9.5 6 6 6-6 6', 'Step forward (→)');
  readonly slider = element('input', { type: 'range', min: 0, 'aria-label': 'Step' });
  readonly element = element('div', { class: 'transport' }, this.back, this.forward, this.slider);

  /** The keys work on these controls, and on the diagram that they belong to. */
  stridesWith(diagram: HTMLElement): Observable<Stride> {
    const keys = {
      ArrowLeft: { by: -1 },
      ArrowRight: { by: 1 },
      Home: { to: 0 },
      End: { to: Infinity },
    } as const;
    return merge(
      clicksOn(this.back).pipe(map(() => keys.ArrowLeft)),
      clicksOn(this.forward).pipe(map(() => keys.ArrowRight)),
      fromEvent(this.slider, 'input').pipe(map(() => ({ to: this.slider.valueAsNumber }))),
      keysOn<Stride>(this.element, keys),
      keysOn<Stride>(diagram, keys),
    );
  }

  show(place: number, last: number, inWords: string): void {
    this.slider.max = String(last);
    this.slider.value = String(place);
    if (this.slider.ariaValueText !== inWords) this.slider.ariaValueText = inWords;
  }
}
