import type { Observable, Subscription } from 'rxjs';
import type { Preferences } from '../../model/shared/preferences.ts';

/** Puts the preferences that the style sheets act on where they can see them. */
export function bindTheme(values$: Observable<Preferences>): Subscription {
  const root = document.documentElement;
  return values$.subscribe(({ theme, hideClock, hideLearning }) => {
    root.dataset.theme = theme;
    root.toggleAttribute('data-hide-clock', hideClock);
    root.toggleAttribute('data-hide-learning', hideLearning);
  });
}
