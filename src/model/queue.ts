import { Observable, type MonoTypeOperatorFunction } from 'rxjs';

/**
 * Holds back a value that is sent while the one before it is still being handled. Without this,
 * a subscriber that answers a move with a move would make later subscribers hear the two swapped.
 * RxJS's `queueScheduler` does the same, but with one queue for all games.
 */
export function oneAtATime<T>(): MonoTypeOperatorFunction<T> {
  return (source$) =>
    new Observable((subscriber) => {
      const queue: T[] = [];
      return source$.subscribe({
        next: (value) => {
          const isBusy = queue.push(value) > 1;
          if (isBusy) return;
          // The loop also reaches the values that are pushed while it runs.
          for (const queued of queue) subscriber.next(queued);
          queue.length = 0;
        },
        error: (error) => subscriber.error(error),
        complete: () => subscriber.complete(),
      });
    });
}
