// Views: from a stream to the page, and from the page to a stream.
import { ALL, onDom } from './dom.ts';

export const bindFace = onDom('bind-face', 'bindFace', {
  title: 'Bind a face to an element',
  text: [
    'A view subscribes to a stream, and writes each value to the page. It decides nothing. A cell’s face is a number once the cell is open, and before that a word, such as `covered` or `flag`.',
    'Write `bindFace`. For a number, the element’s `data-state` is `open`, and its text is the number, or empty for 0. For a word, `data-state` is that word, and the text is empty. The style sheet does the rest.',
  ],
  terms: {
    'face$.subscribe((face) => …)':
      'Runs the function for each face. Return its `Subscription`, so that the caller can stop it.',
    "element.dataset.state = 'flag'": 'Sets the attribute `data-state`.',
    "element.textContent = '3'": 'Sets the text.',
  },
  starter: `import { Subscription, type Observable } from 'rxjs';

export function bindFace(element: HTMLElement, face$: Observable<number | string>): Subscription {
  return new Subscription();
}
`,
  hints: [
    'The shape is `return face$.subscribe((face) => { … });`.',
    "`typeof face === 'number'` tells an open cell.",
    'Write both the state and the text every time, or a new game would show the old numbers.',
  ],
  play: 'This is the real game, with your function in place of `CellView.bind`.',
});

export const events = onDom('events', 'movesOn', {
  title: 'Turn events into a stream',
  text: [
    'A view also works the other way: it turns what the player does into a stream. It speaks of moves and not of the mouse, so the rest of the game need not know that there is one.',
    'Write `movesOn`. It emits `reveal` for each `click` on the element, and `flag` for each `contextmenu`, which is a right click. Keep the browser’s own menu from opening.',
  ],
  terms: {
    "fromEvent(element, 'click')":
      'A stream of events. It adds a listener when it is subscribed to, and removes it at the end.',
    'tap((event) => event.preventDefault())':
      '`tap` runs a function, and passes the value on. This one keeps the browser’s menu shut.',
    'merge(a$, b$)': 'One stream with the values of both. They have no array around them.',
    "'flag' as const": 'Keeps the type of the word from widening to `string`.',
  },
  starter: `import { fromEvent, map, merge, NEVER, tap, type Observable } from 'rxjs';

export function movesOn(element: HTMLElement): Observable<'reveal' | 'flag'> {
  return NEVER;
}
`,
  hints: [
    'Make two streams, one for each event, and `merge` them.',
    "The first is `fromEvent(element, 'click').pipe(map(() => 'reveal' as const))`.",
    'The second has the `tap` before its `map`, while the value is still the event.',
  ],
  play: 'This is the real game, with your stream on each cell in place of its input.',
});

export const oneListener = onDom('one-listener', 'movesIn', {
  title: 'One listener for a whole grid',
  text: [
    'Two listeners on each of 10,000 cells would be slow to add and to remove. But an event bubbles: it is heard on its element, and then on each element around that. So it is enough to listen on the grid, and ask where the event began.',
    'Write `movesIn`, which listens only on `grid`. It emits `{ kind, cell }`, where `kind` is `reveal` for a click and `flag` for a right click, and `cell` is an index into `cells`. A click between the cells is no move. Keep the browser’s menu shut, as before.',
  ],
  terms: {
    'event.target': 'The element on which the event began.',
    'event.type': 'Its name: here `click` or `contextmenu`.',
    'cells.indexOf(event.target as HTMLElement)': 'The cell’s index, or -1 if it is no cell.',
  },
  starter: `import { filter, fromEvent, map, merge, NEVER, tap, type Observable } from 'rxjs';

interface Move {
  kind: 'reveal' | 'flag';
  cell: number;
}

export function movesIn(grid: HTMLElement, cells: HTMLElement[]): Observable<Move> {
  return NEVER;
}
`,
  hints: [
    'Begin with your `movesOn`, on `grid`. It still has to call `preventDefault`.',
    'Keep the event in the `map`, and make `{ kind, cell }` from it.',
    'End with `filter((move) => move.cell !== -1)`. Mind that 0 is a cell.',
  ],
  play: 'This is the real game, with your stream in place of its input and `BoardView.cellAt`.',
});

export const cleanUp = onDom('clean-up', 'mountBanner', {
  title: 'Leave nothing behind',
  text: [
    'A view that is mounted for each game must go when that game does. The rule is: whatever a function starts or adds, the `Subscription` that it returns stops or removes.',
    'This banner works, but press it a few times: the old ones pile up. Mend it, so that unsubscribing ends both subscriptions and removes the button. Whatever else is in `root` must stay.',
  ],
  terms: {
    ...ALL,
    'all.add(() => …)': 'A function can be added too. It runs when `all` is unsubscribed from.',
    'document.createElement, root.append, button.remove':
      'Make an element, put it at the end of another, and take it out again.',
  },
  starter: `import { fromEvent, Subscription, type Observable } from 'rxjs';

export function mountBanner(
  root: HTMLElement,
  status$: Observable<string>,
  restart: () => void,
): Subscription {
  const button = document.createElement('button');
  root.append(button);
  fromEvent(button, 'click').subscribe(() => restart());
  return status$.subscribe((status) => (button.textContent = \`New game (\${status})\`));
}
`,
  hints: [
    'Three things are started here, and only one of them is returned.',
    'Put each `subscribe` inside an `all.add(…)`, and return `all`.',
    'The third is `all.add(() => button.remove())`.',
  ],
  play: 'This is the real game, with your function in place of `bindBanner`.',
});
