import { scan, shareReplay, startWith, Subscription, type Observable } from 'rxjs';

interface Rules<State, Move> {
  first: State;
  next: (state: State, move: Move) => State;
}

type View<State> = (state$: Observable<State>) => Subscription;

export function bindViews<State, Move>(
  move$: Observable<Move>,
  rules: Rules<State, Move>,
  bindBoard: View<State>,
  bindCounter: View<State>,
): Subscription {
  const state$ = move$.pipe(
    scan(rules.next, rules.first),
    startWith(rules.first),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const all = new Subscription();
  all.add(bindBoard(state$));
  all.add(bindCounter(state$));
  return all;
}
