import { Subscription, type Observable } from 'rxjs';

interface Model {
  face$: Observable<number | string>;
  play(move: 'reveal' | 'flag'): void;
}

interface View {
  move$: Observable<'reveal' | 'flag'>;
  bind(face$: Observable<number | string>): Subscription;
}

export function bindCell(model: Model, view: View): Subscription {
  const all = new Subscription();
  all.add(view.bind(model.face$));
  all.add(view.move$.subscribe((move) => model.play(move)));
  return all;
}
