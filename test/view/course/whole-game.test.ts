// @vitest-environment happy-dom
// These judge the course's last exercise, in the order in which one would build it. They know the
// game only through its root, so any design passes that behaves rightly.
import { test } from 'vitest';
import { mountGame } from '../../../src/view/course/answers/whole-game.ts';
import { check, onPage, unsubscribe } from '../../support/dom.ts';

const LOOKS = { '#': 'covered', F: 'flag', _: 'open with no text' };
const step = (name, body) =>
  test(
    name,
    onPage((page) => body((rows, root) => start(page, rows, root), page)),
  );

/** Rows are joined by spaces. In a picture, # is covered, F a flag, _ an open 0, o any open cell, and ? anything. */
async function start(page, rows, root = page.add()) {
  const layout = rows.split(' ');
  const [width, count] = [layout[0].length, layout.join('').length];
  const subscription = mountGame(root, layout);
  await page.settle();
  const done = [];
  const placeOf = (cell) => `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
  const say = (words) =>
    `On ['${layout.join("', '")}'], ${done.length > 0 ? `after ${done.join(', then ')}` : 'at the start'}: ${words}`;
  // They are looked up each time, since a view may make them anew. It may have other buttons too.
  const buttons = () => {
    const marked = [...root.querySelectorAll('button[data-state]')];
    const all = marked.length === count ? marked : [...root.querySelectorAll('button')];
    check(all.length === count, say(`root should hold ${count} buttons, but holds ${all.length}.`));
    return all;
  };
  const press =
    (name, send) =>
    async (...cells) => {
      for (const cell of cells) {
        const button = buttons()[cell];
        done.push(`${name} on ${placeOf(cell)}`);
        await send(button);
      }
    };
  const lookOf = (button) => {
    const [state, text] = [button.getAttribute('data-state'), button.textContent.trim()];
    if (state === 'open') return text ? `open with the text "${text}"` : LOOKS._;
    return state === null ? 'without a data-state' : state;
  };
  const looks = () => buttons().map(lookOf);
  const expectLooks = (isRight, wanted) =>
    looks().forEach((look, cell) =>
      check(
        isRight(look, cell),
        say(`the cell in ${placeOf(cell)} should be ${wanted[cell]}, but is ${look}.`),
      ),
    );
  const game = {
    root,
    subscription,
    buttons,
    click: press('a click', page.click),
    flag: press('a right click', page.rightClick),
    shows(picture) {
      const marks = [...picture.replaceAll(' ', '')];
      const wanted = marks.map((mark) =>
        mark === '?'
          ? 'covered, flag or open'
          : mark === 'o'
            ? 'open'
            : (LOOKS[mark] ?? `open with the text "${mark}"`),
      );
      const loose = { '?': /^(covered$|flag$|open with)/, o: /^open with/ };
      expectLooks((look, cell) => loose[marks[cell]]?.test(look) ?? look === wanted[cell], wanted);
    },
    is(status) {
      const actual = root.getAttribute('data-status') ?? 'missing';
      check(actual === status, say(`root’s data-status should be ${status}, but is ${actual}.`));
    },
    async staysAsItIs(status, moves) {
      const before = looks();
      for (const [move, cell] of moves) {
        await game[move](cell);
        expectLooks((look, cell) => look === before[cell], before);
        game.is(status);
      }
    },
  };
  return game;
}

step('1. root holds a button for each cell', async (start) => {
  (await start('..* ...')).buttons();
  (await start('* . . .')).buttons();
});

step('2. the cells start covered, and the game is playing', async (start) => {
  const game = await start('..* ...');
  game.shows('### ###');
  game.is('playing');
});

step(
  '3. a click opens its cell, and a click between the cells does nothing',
  async (start, page) => {
    const game = await start('*.* ...');
    await game.click(3);
    game.shows('### o##');
    await page.click(game.root);
    await page.rightClick(game.root);
    await game.click(1);
    game.shows('#o# o##');
  },
);

step('4. an open cell shows how many mines touch it', async (start) => {
  const game = await start('*.*. ...* *...');
  await game.click(1, 5, 3);
  game.shows('#2#2 #3## ####');
  // A row's end does not touch the next row's start.
  await game.click(4, 11);
  game.shows('#2#2 23## ###1');
  const ring = await start('***. *.*. ***.');
  await ring.click(5);
  ring.shows('#### #8## ####');
});

step('5. a 0 has no text, and opens its neighbours in turn', async (start) => {
  const row = await start('...*.');
  await row.click(0);
  row.shows('__1##');
  const wide = await start('....*. ...... *..... ......');
  await wide.click(0);
  wide.shows('___1## 11_111 #1____ #1____');
  // These two areas of 0s meet only at a corner.
  const corner = await start('...*. ..... ..... *.... .....');
  await corner.click(0);
  corner.shows('__1## __111 11___ #1___ #1___');
});

step('6. a right click sets a flag, and the next removes it', async (start) => {
  const game = await start('*.. ..*');
  await game.flag(0, 1);
  game.shows('FF# ###');
  await game.flag(1);
  game.shows('F## ###');
  await game.click(1);
  await game.flag(1);
  game.shows('F2# ###');
});

step('7. a flag guards its cell against a click and against the spread', async (start) => {
  const game = await start('.....*.');
  await game.flag(2, 5);
  await game.click(2, 5);
  game.shows('##F##F#');
  await game.click(0);
  game.shows('__F##F#');
  await game.flag(2);
  await game.click(2);
  game.shows('____1F#');
});

step('8. opening a mine loses', async (start) => {
  const game = await start('.*. ...');
  await game.click(0);
  game.is('playing');
  await game.click(1);
  game.is('lost');
  game.shows('1?? ???');
  // As many cells are open as are safe.
  const last = await start('.*.');
  await last.click(0, 1);
  last.is('lost');
});

step('9. opening every safe cell wins, and flags do not', async (start) => {
  const game = await start('.*.');
  await game.flag(1, 2);
  await game.click(0, 0);
  await game.flag(2);
  game.is('playing');
  await game.click(2);
  game.is('won');
  const spread = await start('... ... ..*');
  await spread.click(0);
  spread.is('won');
  spread.shows('___ _11 _1?');
  const empty = await start('.. ..');
  empty.is('playing');
  await empty.click(3);
  empty.is('won');
});

step('10. after the end, nothing changes', async (start) => {
  const lost = await start('.*.*.');
  await lost.flag(4);
  await lost.click(1);
  await lost.staysAsItIs('lost', [
    ['click', 0],
    ['flag', 2],
    ['flag', 4],
    ['click', 3],
  ]);
  const won = await start('*.*');
  await won.click(1);
  await won.staysAsItIs('won', [
    ['click', 0],
    ['flag', 2],
  ]);
});

step('11. two games do not affect each other', async (start) => {
  const [first, twin, other] = [await start('.*.'), await start('.*.'), await start('*. .. *.')];
  await first.click(0);
  await twin.flag(2);
  await other.click(2);
  first.shows('1##');
  twin.shows('##F');
  await twin.click(1);
  first.is('playing');
  await first.click(2);
  first.is('won');
  twin.is('lost');
  await other.click(1);
  other.shows('#1 2# ##');
  other.is('playing');
});

step('12. unsubscribing empties root, and leaves no listener', async (start, page) => {
  const [game, other] = [await start('.*.'), await start('.*.')];
  await game.click(0);
  const { root } = game;
  const buttons = game.buttons();
  unsubscribe(game.subscription);
  await page.settle();
  check(!root.firstChild, 'After unsubscribing, root should be empty.');
  check(page.listenersOn(root) === 0, 'After unsubscribing, root still has a listener.');
  check(page.listenersOn(...buttons) === 0, 'After unsubscribing, a button still has a listener.');

  await other.click(2);
  other.shows('##1');
  const next = await start('*..', root);
  await next.click(1);
  next.shows('#1#');
  next.is('playing');
});
