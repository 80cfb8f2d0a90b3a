import {
  asyncScheduler,
  distinctUntilChanged,
  filter,
  skip,
  throttleTime,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { fragmentsOfAddress } from '../../view/shared/page.ts';

/** Browsers refuse a page that changes its address many times a second. */
const REST_MS = 300;

interface Kept {
  /** Starts with `#`. All before `&step=` or `&line.` names a page, which Back returns to. */
  readonly fragment$: Observable<string>;
  /** Whether a link opened it, and so has its entry in the history already. */
  readonly isLinked: boolean;
  /** Called when Back leads to an address with no fragment. */
  readonly onLeave: () => void;
}

/** Keeps what is open in the address until the subscription ends, so that reload and Back work. */
export function keepInAddress({ fragment$, isLinked, onLeave }: Kept): Subscription {
  const pageOf = (fragment: string): string => fragment.replace(/&(step=|line\.).*/, '');
  let shown: string | null = null;
  return bindAll(
    fragment$
      .pipe(distinctUntilChanged(), throttleTime(REST_MS, asyncScheduler, { trailing: true }))
      .subscribe((fragment) => {
        const isNewPage = shown === null ? !isLinked : pageOf(shown) !== pageOf(fragment);
        history[isNewPage ? 'pushState' : 'replaceState'](null, '', fragment);
        shown = location.hash;
      }),
    fragmentsOfAddress()
      .pipe(
        skip(1),
        filter((fragment) => !fragment),
      )
      .subscribe(onLeave),
    () => {
      if (location.hash === shown)
        history.replaceState(null, '', location.pathname + location.search);
    },
  );
}
