import {
  distinctUntilChanged,
  EMPTY,
  map,
  scan,
  startWith,
  switchScan,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { reasonOf } from '../records/stored.ts';
import type { Delivery } from './delivery.ts';
import { publicNameOf, publicNameOrNone } from './name.ts';
import type { Receipt } from './protocol.ts';

/** The name box changes, Save is pressed, the player leaves the win, or it leaves the outbox. */
export type WinEvent =
  | { readonly kind: 'typed' | 'saved'; readonly name: string }
  | { readonly kind: 'left' | 'withdrawn' };

/** Where a ranked win stands. Leaving a `waiting` one sends it as `name`, unless that is empty. */
type WinState =
  | { readonly kind: 'waiting' | 'sending'; readonly name: string }
  | { readonly kind: 'bad-name'; readonly reason: string }
  | { readonly kind: 'withdrawn' };

/** A player who is signed in has agreed to any name. */
export type Consent = { readonly agreedName: string; readonly isSignedIn: boolean };

export type WinNews = WinState | Delivery;
type Sent = { readonly news: WinNews; readonly receipt?: Receipt };

/**
 * What becomes of one ranked win. It waits (w) while a name is typed (t), and is sent (s) and
 * ranked (r) under each name that is saved (a, b). Leaving sends it only under a name that
 * the player has agreed to. Once it has a receipt, a delivery only corrects its name.
 *
 *     event$   t--a-b-----b
 *     news$    w--s-s--r---
 */
export function winNewsOf(
  event$: Observable<WinEvent>,
  consent$: Observable<Consent>,
  deliver: (name: string, receipt?: Receipt) => Observable<WinNews>,
): Observable<WinNews> {
  const after = (state: WinState, [event, consent]: [WinEvent, Consent]): WinState => {
    if (state.kind === 'withdrawn') return state;
    if (event.kind === 'saved') return afterSaving(state, event.name);
    if (state.kind === 'sending') return state;
    if (event.kind === 'typed') {
      const name = publicNameOrNone(event.name);
      return {
        kind: 'waiting',
        name: consent.isSignedIn || name === consent.agreedName ? name : '',
      };
    }
    if (event.kind === 'withdrawn') return { kind: 'withdrawn' };
    return state.kind === 'waiting' && state.name ? { ...state, kind: 'sending' } : state;
  };
  return event$.pipe(
    withLatestFrom(consent$),
    scan(after, { kind: 'waiting', name: '' }),
    distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b)),
    switchScan<WinState, Sent, Observable<Sent>>(
      ({ receipt }, state) =>
        (state.kind === 'sending' ? deliver(state.name, receipt) : EMPTY).pipe(
          startWith(state),
          map((news) => ({ news, receipt: news.kind === 'ranked' ? news.receipt : receipt })),
        ),
      { news: { kind: 'waiting', name: '' } },
    ),
    map(({ news }) => news),
  );
}

/** A bad name cannot spoil one that was sent. */
function afterSaving(state: WinState, typed: string): WinState {
  try {
    return { kind: 'sending', name: publicNameOf(typed) };
  } catch (error) {
    return state.kind === 'sending' ? state : { kind: 'bad-name', reason: reasonOf(error) };
  }
}
