import type { Observable, Subscription } from 'rxjs';
import type { Preferences } from '../../model/shared/preferences.ts';

export function bindTheme(theme$: Observable<Preferences['theme']>): Subscription {
  return theme$.subscribe((theme) => (document.documentElement.dataset.theme = theme));
}
