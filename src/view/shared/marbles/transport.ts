import { fromEvent, map, merge, type Observable, type Subscription } from 'rxjs';
import type { CursorMove } from '../../../model/marbles/workbench.ts';
import { clicksOn, element } from '../../dom.ts';
import { drawnIcon, iconButton } from '../icons.ts';
import { shortcutsOn } from '../shortcuts.ts';
import './transport.css';

export interface Position {
  readonly place: number;
  readonly last: number;
  readonly inWords: string;
}

/** The buttons, slider and keys that move a cursor. No button is disabled, so none drops the focus. */
export class TransportView {
  readonly back = iconButton('Step back', drawnIcon('m14.5 6-6 6 6 6'), 'Step back (←)');
  readonly forward = iconButton('Step forward', drawnIcon('m9.5 6 6 6-6 6'), 'Step forward (→)');
  readonly slider = element('input', { type: 'range', min: 0, 'aria-label': 'Step' });
  readonly element = element('div', { class: 'transport' }, this.back, this.forward, this.slider);

  /** The keys work on these controls, and on the diagram that they belong to. */
  cursorMovesWith(diagram: HTMLElement): Observable<CursorMove & { kind: 'cursor' }> {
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
      shortcutsOn<CursorMove>(this.element, keys),
      shortcutsOn<CursorMove>(diagram, keys),
    ).pipe(map((move) => ({ kind: 'cursor', ...move })));
  }

  bind(position$: Observable<Position>): Subscription {
    return position$.subscribe(({ place, last, inWords }) => {
      this.slider.max = String(last);
      this.slider.value = String(place);
      if (this.slider.ariaValueText !== inWords) this.slider.ariaValueText = inWords;
    });
  }
}
