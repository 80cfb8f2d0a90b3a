import { filter, fromEvent } from 'rxjs';
import { element, type Child } from '../dom.ts';
import { addToSlot } from './slots.ts';
import { TitledBox } from './titled-box.ts';
import './panels.css';

/** A region beside the board, or under it on a phone. Play goes on while it is open. */
export class Panel extends TitledBox<HTMLElement> {
  constructor(title: string, ...content: Child[]) {
    super(element('section', { class: 'panel', role: 'region' }), title, content);
    const opener = document.activeElement;
    const escape$ = fromEvent<KeyboardEvent>(this.element, 'keydown').pipe(
      filter(({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented),
    );
    const returnFocus = (): void => {
      const hasFocus = this.element.contains(document.activeElement);
      if (hasFocus && opener instanceof HTMLElement) opener.focus();
    };
    this.bind(
      escape$.subscribe(() => this.close()),
      returnFocus,
      addToSlot('panels', this.element),
    );
    this.heading.focus();
  }
}
