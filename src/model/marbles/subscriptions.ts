import { tap, type MonoTypeOperatorFunction } from 'rxjs';

export type Subscribing = 'subscribe' | 'unsubscribe';

/** Tells when a stream is started and cancelled, which its values alone do not show. */
export function reportSubscriptions<T>(
  report: (event: Subscribing) => void,
): MonoTypeOperatorFunction<T> {
  return tap({ subscribe: () => report('subscribe'), unsubscribe: () => report('unsubscribe') });
}
