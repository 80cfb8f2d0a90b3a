import { fromEvent, Subscription, type Observable } from 'rxjs';

export function mountBanner(
  root: HTMLElement,
  status$: Observable<string>,
  restart: () => void,
): Subscription {
  const button = document.createElement('button');
  root.append(button);
  const all = new Subscription();
  all.add(fromEvent(button, 'click').subscribe(() => restart()));
  all.add(status$.subscribe((status) => (button.textContent = `New game (${status})`)));
  all.add(() => button.remove());
  return all;
}
