// The course's goal: the student's own game, from an empty file.
import { onDom } from './dom.ts';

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
