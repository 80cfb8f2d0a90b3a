// @vitest-environment happy-dom
// These judge the course's views and controllers. In the page, a student's module is imported instead.
import { BehaviorSubject, isObservable, Subject, Subscription } from 'rxjs';
import { describe, test } from 'vitest';
import { bindGames } from '../../../src/view/course/answers/bind-again.ts';
import { bindFace } from '../../../src/view/course/answers/bind-face.ts';
import { bindBoard } from '../../../src/view/course/answers/board-triad.ts';
import { bindCell } from '../../../src/view/course/answers/cell-triad.ts';
import { mountBanner } from '../../../src/view/course/answers/clean-up.ts';
import { movesOn } from '../../../src/view/course/answers/events.ts';
import { mountCell } from '../../../src/view/course/answers/one-cell.ts';
import { movesIn } from '../../../src/view/course/answers/one-listener.ts';
import { bindViews } from '../../../src/view/course/answers/two-views.ts';
import { check, onPage, unsubscribe } from '../../support/dom.ts';

const inWords = (value) => JSON.stringify(value) ?? 'missing';
const it = (name, body) => test(name, onPage(body));

function same(what, actual, expected) {
  const [is, should] = [inWords(actual), inWords(expected)];
  check(is === should, `${what} should be ${should}, but is ${is}.`);
}

function listen(stream$) {
  check(isObservable(stream$), 'The function must return a stream (an Observable).');
  const heard = [];
  const subscription = stream$.subscribe((value) => heard.push(value));
  check(
    !heard.some(isObservable),
    'Your stream emits streams. Leave out the brackets: merge(a$, b$), not merge([a$, b$]).',
  );
  return { heard, subscription };
}

describe('mountCell', () => {
  const mount = (root) => {
    mountCell(root);
    check(root.querySelector('button'), 'There should be a button in root.');
    return root.querySelector('button');
  };

  it('a click flags the cell', async ({ root, click }) => {
    const button = mount(root);
    same('At first, data-state', button.dataset.state, 'covered');
    await click(button);
    same('After a click, data-state', button.dataset.state, 'flag');
  });

  it('the next click takes the flag off', async ({ root, click }) => {
    const button = mount(root);
    await click(button);
    await click(button);
    same('After two clicks, data-state', button.dataset.state, 'covered');
    await click(button);
    same('After three clicks, data-state', button.dataset.state, 'flag');
  });
});

describe('bindFace', () => {
  const shows =
    (...steps) =>
    ({ root }) => {
      const face$ = new Subject();
      bindFace(root, face$);
      for (const [face, state, text] of steps) {
        face$.next(face);
        same(`For the face ${inWords(face)}, data-state`, root.dataset.state, state);
        same(`For the face ${inWords(face)}, the text`, root.textContent, text);
      }
    };

  it('a word is the state', shows(['covered', 'covered', ''], ['flag', 'flag', '']));
  it('a number is an open cell', shows([3, 'open', '3']));
  it('0 is open, and has no text', shows([0, 'open', '']));
  it(
    'each face wipes the last',
    shows([2, 'open', '2'], ['mine-hit', 'mine-hit', ''], [1, 'open', '1'], [0, 'open', '']),
  );

  it('unsubscribing stops it', ({ root }) => {
    const face$ = new BehaviorSubject('covered');
    unsubscribe(bindFace(root, face$));
    check(!face$.observed, 'face$ is still subscribed to. Return what subscribe returns.');
  });
});

describe('movesOn', () => {
  it('a click is a reveal, and a right click a flag', async ({ root, click, rightClick }) => {
    const { heard } = listen(movesOn(root));
    for (const press of [click, rightClick, rightClick, click]) await press(root);
    same('After a click, two right clicks and a click, what was emitted', heard, [
      'reveal',
      'flag',
      'flag',
      'reveal',
    ]);
  });

  it('the browser’s menu stays shut', async ({ root, rightClick }) => {
    listen(movesOn(root));
    check(
      (await rightClick(root)).defaultPrevented,
      'Call preventDefault() on the contextmenu event.',
    );
  });

  it('it listens only while it is subscribed to', ({ root, listenersOn }) => {
    listen(movesOn(root)).subscription.unsubscribe();
    check(
      listenersOn(root) === 0,
      'A listener is left after unsubscribing. fromEvent removes its own.',
    );
  });
});

describe('movesIn', () => {
  const onGrid = (body) => (page) => {
    const { root, add } = page;
    const cells = [add(root), add(root)].flatMap((row) => [add(row, 'button'), add(row, 'button')]);
    return body({ ...page, cells, ...listen(movesIn(root, cells)) });
  };

  it(
    'a move names its cell',
    onGrid(async ({ cells, heard, click, rightClick }) => {
      await click(cells[2]);
      await rightClick(cells[3]);
      await click(cells[0]);
      const moves = heard.map((move) => ({ kind: move?.kind, cell: move?.cell }));
      same('What was emitted', moves, [
        { kind: 'reveal', cell: 2 },
        { kind: 'flag', cell: 3 },
        { kind: 'reveal', cell: 0 },
      ]);
    }),
  );

  it(
    'a click between the cells is no move',
    onGrid(async ({ root, heard, click, rightClick }) => {
      await click(root);
      await rightClick(root.firstChild);
      same('What was emitted', heard, []);
    }),
  );

  it(
    'the browser’s menu stays shut',
    onGrid(async ({ cells, rightClick }) => {
      check(
        (await rightClick(cells[1])).defaultPrevented,
        'Call preventDefault() on the contextmenu event.',
      );
    }),
  );

  it(
    'only the grid has listeners, and only while subscribed',
    onGrid(({ root, cells, subscription, listenersOn }) => {
      check(listenersOn(...cells) === 0, 'The cells have listeners. Listen on grid alone.');
      subscription.unsubscribe();
      check(
        listenersOn(root) === 0,
        'A listener is left after unsubscribing. fromEvent removes its own.',
      );
    }),
  );
});

describe('mountBanner', () => {
  const mounted = (body) => (page) => {
    const [status$, restarts, other] = [new BehaviorSubject('ready'), [], page.add(page.root)];
    const banner = mountBanner(page.root, status$, () => restarts.push('restart'));
    const button = page.root.querySelector('button');
    check(button, 'There should be a button in root. Remove it only when unsubscribed from.');
    return body({ ...page, status$, restarts, other, banner, button });
  };

  it(
    'it shows the status, and restarts',
    mounted(async ({ status$, button, restarts, click }) => {
      status$.next('won');
      check(button.textContent.includes('won'), 'The button’s text should follow status$.');
      await click(button);
      same('After a click, the number of restarts', restarts.length, 1);
    }),
  );

  it(
    'unsubscribing removes the button, and no more',
    mounted(({ root, banner, button, other }) => {
      unsubscribe(banner);
      check(!root.contains(button), 'The button is still in root.');
      check(root.contains(other), 'Another view’s element was removed from root too.');
    }),
  );

  it(
    'unsubscribing ends both subscriptions',
    mounted(({ status$, banner, button, listenersOn }) => {
      unsubscribe(banner);
      check(listenersOn(button) === 0, 'The button still has its click listener.');
      check(!status$.observed, 'status$ is still subscribed to.');
    }),
  );
});

describe('bindCell', () => {
  const bound = (body) => () => {
    const model = {
      face$: new BehaviorSubject('covered'),
      played: [],
      play(move) {
        check(this === model, 'play was taken off its model. Call it as model.play(move).');
        this.played.push(move);
      },
    };
    const shown = [];
    const view = {
      move$: new Subject(),
      bind: (face$) => face$.subscribe((face) => shown.push(face)),
    };
    return body({ model, view, shown, cell: bindCell(model, view) });
  };

  it(
    'faces go to the view',
    bound(({ model, shown }) => {
      model.face$.next(3);
      same('What the view was shown', shown, ['covered', 3]);
    }),
  );

  it(
    'moves go to the model',
    bound(({ model, view }) => {
      for (const move of ['flag', 'flag', 'reveal']) view.move$.next(move);
      same('What the model played', model.played, ['flag', 'flag', 'reveal']);
    }),
  );

  it(
    'unsubscribing ends both directions',
    bound(({ model, view, cell }) => {
      unsubscribe(cell);
      check(!model.face$.observed, 'The view is still bound to face$.');
      check(!view.move$.observed, 'move$ is still subscribed to.');
    }),
  );
});

describe('bindBoard', () => {
  const bound = (body) => (page) => {
    const [cells, made, showing] = [['a', 'b', 'c'], [], new Set()];
    const newController = () => {
      const element = document.createElement('div');
      made.push(element);
      const show = (cell) => {
        element.textContent = cell;
        showing.add(cell);
        return new Subscription(() => showing.delete(cell));
      };
      return { element, show };
    };
    return body({ ...page, made, showing, board: bindBoard(page.root, cells, newController) });
  };

  it(
    'each cell gets a controller, whose element is in the grid',
    bound(({ root, made }) => {
      same('For three cells, the number of controllers', made.length, 3);
      check(
        made.every((element) => root.contains(element)),
        'A controller’s element is not in grid.',
      );
    }),
  );

  it(
    'each shows its cell, in order',
    bound(({ root, showing }) => {
      same('For the cells a, b and c, what the grid shows', root.textContent, 'abc');
      same('The number of cells that are bound', showing.size, 3);
    }),
  );

  it(
    'the board does not reach into a cell',
    bound(({ made, listenersOn }) => {
      const isTouched = listenersOn(...made) > 0 || made.some((element) => element.hasAttributes());
      check(!isTouched, 'A cell’s element was given an attribute or a listener. Only place it.');
    }),
  );

  it(
    'unsubscribing lets go of every cell, and empties the grid',
    bound(({ root, board, showing }) => {
      unsubscribe(board);
      same('The list of cells that are still bound', [...showing], []);
      check(!root.firstChild, 'grid is not empty.');
    }),
  );
});

describe('bindGames', () => {
  const bound = (body) => () => {
    const [restart$, log] = [new Subject(), []];
    let count = 0;
    const bind = (game) => {
      log.push(`bind ${game}`);
      return new Subscription(() => log.push(`end ${game}`));
    };
    const games = bindGames(restart$, () => `game ${++count}`, bind);
    check(
      !isObservable(games),
      'A stream was returned, and nobody runs it. End it with .subscribe().',
    );
    return body({ restart$, log, games });
  };

  it(
    'a game is bound at once',
    bound(({ log }) => same('What happened', log, ['bind game 1'])),
  );

  it(
    'a restart ends the old binding, and then binds a new game',
    bound(({ restart$, log }) => {
      restart$.next('click');
      restart$.next('click');
      same(
        'After two restarts, what happened',
        log.join(', '),
        'bind game 1, end game 1, bind game 2, end game 2, bind game 3',
      );
    }),
  );

  it(
    'unsubscribing ends the last binding',
    bound(({ restart$, log, games }) => {
      restart$.next('click');
      unsubscribe(games);
      same('The last thing to happen', log.at(-1), 'end game 2');
      check(!restart$.observed, 'restart$ is still subscribed to.');
    }),
  );
});

describe('bindViews', () => {
  const bound = (body) => () => {
    const [move$, played, board, counter, bindings] = [new Subject(), [], [], [], []];
    const rules = { first: 10, next: (state, move) => (played.push(move), state + move) };
    const viewOf = (shown) => (state$) => {
      check(isObservable(state$), 'A view must be given a stream of states.');
      bindings.push(state$.subscribe((state) => shown.push(state)));
      return bindings.at(-1);
    };
    const views = bindViews(move$, rules, viewOf(board), viewOf(counter));
    return body({ move$, played, board, counter, bindings, views });
  };

  it(
    'both views get the first state at once',
    bound(({ board, counter }) => {
      same('With 10 as the first state, what the board got', board, [10]);
      same('With 10 as the first state, what the counter got', counter, [10]);
    }),
  );

  it(
    'both get each later state',
    bound(({ move$, board, counter }) => {
      for (const move of [1, 2]) move$.next(move);
      same('After moves that add 1 and 2, what the board got', board, [10, 11, 13]);
      same('After moves that add 1 and 2, what the counter got', counter, [10, 11, 13]);
    }),
  );

  it(
    'each move is played once',
    bound(({ move$, played }) => {
      move$.next(1);
      same('After one move, the number of calls of rules.next', played.length, 1);
    }),
  );

  it(
    'unsubscribing lets go of everything',
    bound(({ move$, bindings, views }) => {
      unsubscribe(views);
      check(
        bindings.every(({ closed }) => closed),
        'A view is still bound.',
      );
      check(!move$.observed, 'move$ is still subscribed to. A shareReplay needs refCount: true.');
    }),
  );
});
