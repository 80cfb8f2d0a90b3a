import { BehaviorSubject, fromEvent, type Subscription } from 'rxjs';

// Model: the state and the rule. It knows no page.
class Model {
  readonly #face = new BehaviorSubject('covered');
  readonly face$ = this.#face.asObservable();
  toggle = (): void => this.#face.next(this.#face.value === 'flag' ? 'covered' : 'flag');
}

// View: an element. It knows no rule.
class View {
  readonly button = document.createElement('button');
  readonly click$ = fromEvent(this.button, 'click');
  show = (model: Model): Subscription =>
    model.face$.subscribe((face) => (this.button.dataset.state = face));
}

// Controller: joins the two.
export function mountCell(root: HTMLElement): Subscription {
  const [model, view] = [new Model(), new View()];
  root.append(view.button);
  const all = view.show(model);
  all.add(view.click$.subscribe(() => model.toggle()));
  return all;
}
