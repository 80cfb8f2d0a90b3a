import type { Observable, Subscription } from 'rxjs';

export function bindFace(element: HTMLElement, face$: Observable<number | string>): Subscription {
  return face$.subscribe((face) => {
    const isOpen = typeof face === 'number';
    element.dataset.state = isOpen ? 'open' : face;
    element.textContent = isOpen && face > 0 ? String(face) : '';
  });
}
