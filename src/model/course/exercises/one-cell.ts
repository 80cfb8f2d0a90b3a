// The course's first page: a whole triad in one file.
import { onDom } from './dom.ts';

export const oneCell = onDom(
  'one-cell',
  'mountCell',
  {
    title: 'One cell',
    text: [
      'Here is the whole idea of this game, which is called reactive MVC. The model holds the state and the rules. The view shows the state, and tells of clicks. The controller joins the two. They talk through streams: values that arrive over time, whose names end in `$`.',
      'Click the cell, and watch the click go round the map: view, controller, model, view. But the flag never comes off again. Mend `toggle`, so that it does. That is a rule, so only the model changes.',
    ],
    terms: {
      'stream$.subscribe(fn)':
        'Calls the function with each value of the stream. It returns a `Subscription`, which can stop that, and to which others can be added.',
      'fromEvent(button, name)': 'A stream of the button’s events.',
      'new BehaviorSubject(first)':
        'A stream with a present value. `.value` reads it, and `.next(value)` sends a new one. Others get `.asObservable()`, which can only be read.',
    },
    starter: `import { BehaviorSubject, fromEvent, type Subscription } from 'rxjs';

// Model: the state and the rule. It knows no page.
class Model {
  readonly #face = new BehaviorSubject('covered');
  readonly face$ = this.#face.asObservable();
  toggle = (): void => this.#face.next('flag');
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
`,
    hints: [
      'Line 7 always sends `flag`. When the face is `flag` already, it should send `covered`.',
      'The present face is `this.#face.value`.',
      "Send `this.#face.value === 'flag' ? 'covered' : 'flag'`.",
    ],
    play: 'Click the cell.',
  },
  1,
);
