// Views and controllers. Each runs live beside the editor, on the sandbox's small DOM.
import type { Exercise } from '../exercise.ts';

type Words = Pick<Exercise, 'title' | 'text' | 'terms' | 'starter' | 'hints' | 'play'>;

/** The student's module takes the place of the solution's whole file. */
function onDom(name: string, exported: string, words: Words, columns = 6): Exercise {
  return {
    name,
    ...words,
    dom: { columns },
    seam: { file: `src/view/course/answers/${name}.ts`, name: exported, args: '' },
    tests: {
      file: `test/view/course/${name === 'whole-game' ? name : 'pieces'}.test.ts`,
      names: new RegExp(name === 'whole-game' ? '' : `^${exported} `),
    },
  };
}

const ALL = {
  'all.add(subscription)':
    'Make `const all = new Subscription()`, and add others to it. `all.unsubscribe()` ends them all. `add` returns nothing, so return `all` itself.',
};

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

export const cellTriad = onDom('cell-triad', 'bindCell', {
  title: 'The cell’s triad',
  text: [
    'A model, a view and their controller are a triad. You have written both halves of a cell’s view: `bind` is your `bindFace`, and `move$` is your `movesOn`. The model has a `face$`, and a `play` that knows the rules. Neither has heard of the other.',
    'Write `bindCell`, the controller. It sends faces from the model to the view, and moves from the view to the model. It has no rules and touches no element. Unsubscribing ends both directions.',
  ],
  terms: { ...ALL, 'view.bind(face$)': 'Shows each face, and returns a `Subscription`.' },
  starter: `import { Subscription, type Observable } from 'rxjs';

interface Model {
  face$: Observable<number | string>;
  play(move: 'reveal' | 'flag'): void;
}

interface View {
  move$: Observable<'reveal' | 'flag'>;
  bind(face$: Observable<number | string>): Subscription;
}

export function bindCell(model: Model, view: View): Subscription {
  return new Subscription();
}
`,
  hints: [
    'It is one line for each direction.',
    'Out: `view.bind(model.face$)`. In: `view.move$.subscribe((move) => model.play(move))`.',
    'Each gives a `Subscription`. Add both to one, and return that.',
  ],
  play: 'This is the real game, with your function in place of `CellController.show`.',
});

export const boardTriad = onDom('board-triad', 'bindBoard', {
  title: 'The board’s triad',
  text: [
    'The board is a triad too, and is made of the cells’ triads. To the board, a cell is a black box: it gets an `element` to place, and never looks inside. So a cell can change its whole look, and the board’s code stays as it is.',
    'Write `bindBoard`. For each cell it makes a controller, puts its element in `grid`, and has it show that cell. Unsubscribing lets go of every cell, and empties `grid`.',
  ],
  terms: {
    'controller.show(cell)': 'Binds a cell’s model to its view, and returns a `Subscription`.',
    'grid.append(element)': 'Puts the element after those that are there.',
    'grid.replaceChildren()': 'Empties the grid.',
    ...ALL,
  },
  starter: `import { Subscription } from 'rxjs';

interface CellController<Cell> {
  element: HTMLElement;
  show(cell: Cell): Subscription;
}

export function bindBoard<Cell>(
  grid: HTMLElement,
  cells: readonly Cell[],
  newController: () => CellController<Cell>,
): Subscription {
  return new Subscription();
}
`,
  hints: [
    'Loop over `cells`, and call `newController()` inside the loop.',
    'For each: `grid.append(controller.element)` and `all.add(controller.show(cell))`.',
    'After the loop: `all.add(() => grid.replaceChildren())`.',
  ],
  play: 'This is the real game, with your function in place of `BoardController`.',
});

export const bindAgain = onDom('bind-again', 'bindGames', {
  title: 'Bind again at a restart',
  text: [
    'A restart resets nothing. The controller lets go of the old model, makes a new one, and binds that. Since every binding cleans up after itself, no more is needed.',
    'Write `bindGames`. It binds a new game at once, and another at each value of `restart$`. The old binding must end before the next begins, or its cleaning up would wipe the new board. Unsubscribing ends the last one.',
  ],
  terms: {
    'startWith(null)': 'Emits at once, as if `restart$` had, so that there is a first game.',
    'map(() => newGame())': 'Turns each restart into a new game.',
    'switchMap((game) => new Observable(() => bind(game)))':
      'Your `bindLatest`, from “Let go”. It ends the last binding, and then makes the next.',
    '.subscribe()': 'A stream does nothing until it is subscribed to, even if no value is wanted.',
  },
  starter: `import { map, Observable, startWith, Subscription, switchMap } from 'rxjs';

export function bindGames<Game>(
  restart$: Observable<unknown>,
  newGame: () => Game,
  bind: (game: Game) => Subscription,
): Subscription {
  return new Subscription();
}
`,
  hints: [
    'First make a stream of games from `restart$`, and then bind the latest.',
    'The games are `restart$.pipe(startWith(null), map(() => newGame()))`.',
    'Add the `switchMap` to that pipe, and return what `.subscribe()` gives.',
  ],
  play: 'This is the real game, with your function in place of the restart in `mountGame`.',
});

export const twoViews = onDom('two-views', 'bindViews', {
  title: 'Two views on one model',
  text: [
    'A whole model can be one stream: moves go into a `scan`, and states come out. The board and the mine counter both show that state. They never talk to each other, so they cannot disagree.',
    'Write `bindViews`. Make a `state$` that emits `rules.first` at once, and the next state after each move. Hand it to both views. Each move must be played only once, and unsubscribing must let go of everything.',
  ],
  terms: {
    'scan(rules.next, rules.first)':
      'The state after each move. Every subscriber runs a `scan` of its own, unless it is shared.',
    'shareReplay({ bufferSize: 1, refCount: true })':
      'One run for all subscribers. A late one gets the latest value, and the run ends when the last one leaves.',
    ...ALL,
  },
  starter: `import { scan, shareReplay, startWith, Subscription, type Observable } from 'rxjs';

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
  return new Subscription();
}
`,
  hints: [
    '`state$` is `move$` through `scan` and `startWith`, as in your running total.',
    'Add `bindBoard(state$)` and `bindCounter(state$)` to one `Subscription`. Now flag a cell, and see the two disagree.',
    'Put the `shareReplay` last in the pipe.',
  ],
  play: 'This is the real game, with your function joining its board and its counter, as `mountGame` does.',
});

export const wholeGame = onDom(
  'whole-game',
  'mountGame',
  {
    title: 'The whole game',
    text: [
      "Now write your own Minesweeper, in any design that you like. Export `mountGame(root: HTMLElement, layout: string[]): Subscription`, and import what you need from `rxjs`. `layout` is the rows, such as `['..*', '...']`, where `*` is a mine.",
      'Put a `button` in `root` for each cell, in reading order. Its `data-state` is `covered`, `flag` or `open`. An open safe cell’s text is the number of mines around it, and is empty for 0. `click` opens a cell, and a 0 opens its neighbours in turn. `contextmenu` sets or removes a flag, unless the cell is open. A flagged cell is opened neither by a click nor by a 0 beside it.',
      '`root`’s `data-status` is `playing`, then `lost` when a mine is opened, or `won` when every safe cell is. After that, nothing changes. Two games must not affect each other. Unsubscribing empties `root`, and leaves no listener.',
      'The tests are in the order in which to build it: make the first one that fails pass, and go on. The hints lead through it in that order. The page lays the buttons out and styles them, so you need no CSS.',
    ],
    terms: {
      Model:
        'A state, such as an array of `covered`, `flag` and `open`, and a plain function from a state and a move to the next state.',
      View: 'Buttons from `document.createElement`, painted as in `bindFace`, and a stream of moves as in `movesIn`.',
      Controller:
        '`move$.pipe(scan(next, first), startWith(first))`, subscribed to by the painting, as in `bindViews`.',
      "layout.join('')":
        'All the cells in reading order. With `width = layout[0].length`, the cell at `index` is in row `Math.floor(index / width)` and column `index % width`.',
      Neighbours:
        'The other cells whose row and column each differ by at most 1. There are up to eight.',
    },
    starter: '',
    hints: [
      "The buttons. Begin with `import { Subscription } from 'rxjs';` and the function. In it, `const buttons = [...layout.join('')].map(() => document.createElement('button'));` and `root.append(...buttons);`. For now, return `new Subscription()`.",
      "The state. Let `const first = buttons.map(() => 'covered');`. Write `paint(state)`, which sets each `buttons[index].dataset.state` to `state[index]`, and `root.dataset.status` to `playing`. Call `paint(first)`.",
      'A click. Copy in your `movesIn`. Write `next(state, move)`, which copies the state with `[...state]`, sets `copy[move.cell]` to `open`, and returns the copy. Return `movesIn(root, buttons).pipe(scan(next, first), startWith(first)).subscribe(paint)`.',
      'The numbers. Write `neighboursOf(index)`: of all the indices, keep those that are not `index`, and whose row and column each differ from its own by at most 1. A cell’s number is how many of them are `*`. In `paint`, it is the text of an open cell, unless it is 0.',
      'The spread. Inside `next`, write `open(index)`. It returns at once unless `copy[index]` is `covered`. Otherwise it sets that to `open`, and if the cell is safe and its number is 0, calls `open` for each neighbour.',
      'Flags. In `next`, a `flag` move turns `covered` into `flag` and `flag` into `covered`, and leaves `open` alone. Your `open` passes over a flag already.',
      'The end. Write `statusOf(state)`: `lost` if some mine is open, `won` if every other cell is, and otherwise `playing`. Paint it on `root`. Let `next` return the state unchanged unless it is `playing`.',
      'Cleaning up. Keep all state inside `mountGame`. Hold the subscription in `all`, do `all.add(() => root.replaceChildren())`, and return it.',
    ],
    play: 'This is your game. The top left cell is always safe.',
  },
  8,
);
