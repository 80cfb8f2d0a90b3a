import { Subject, Subscriber, Subscription } from 'rxjs';
import { tagging, type Link, type Linked, type Stream } from './tags.ts';

type Run = () => void;

/** Each stands in for a method of RxJS, and calls `run` to have the real one do its work. */
export interface Interceptors {
  readonly subscribe: (link: Link, run: Run) => void;
  readonly deliver: (
    kind: 'next' | 'error' | 'complete',
    to: Linked,
    value: unknown,
    run: Run,
  ) => void;
  readonly unsubscribe: (subscriber: Linked, run: Run) => void;
  /** A subject's `next`. */
  readonly write: (subject: Stream, value: unknown, run: Run) => void;
}

/** Wraps RxJS's own methods, until the subscription ends. Of several at once, the latest is heard. */
export function intercept({ subscribe, deliver, unsubscribe, write }: Interceptors): Subscription {
  const wrappers = new Subscription();
  const wrap = <T extends object>(
    owner: T,
    name: string,
    around: (self: T, value: unknown, run: Run) => void,
  ): void => {
    const original = Reflect.get(owner, name) as (value: unknown) => void;
    const wrapper = function (this: T, value: unknown): void {
      if (tagging.onSubscribe !== subscribe) original.call(this, value);
      else around(this, value, () => original.call(this, value));
    };
    Reflect.set(owner, name, wrapper);
    wrappers.add(() => Reflect.get(owner, name) === wrapper && Reflect.set(owner, name, original));
  };
  const outer = tagging.onSubscribe;
  tagging.onSubscribe = subscribe;
  wrappers.add(() => tagging.onSubscribe === subscribe && (tagging.onSubscribe = outer));

  for (const kind of ['next', 'error', 'complete'] as const)
    wrap<Linked>(Subscriber.prototype, kind, (to, value, run) => deliver(kind, to, value, run));
  wrap<Linked>(Subscriber.prototype, 'unsubscribe', (to, _, run) => unsubscribe(to, run));
  wrap<Stream>(Subject.prototype, 'next', write);
  return wrappers;
}
