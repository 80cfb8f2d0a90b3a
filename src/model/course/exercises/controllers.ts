// Controllers: joining models to views, and letting go of both.
import { ALL, onDom } from './dom.ts';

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
