// For each exercise on the DOM: right answers in other styles, and the usual wrong ones. A string is
// a whole module, with all of RxJS in scope. A pair is a change to the solution.
const MENU = `fromEvent(e, 'contextmenu').pipe(tap((v) => v.preventDefault()))`;

/** A cell of subjects for each button, with the end as a combineLatest over them. */
const SUBJECTS = `export function mountGame(root, layout) {
  const all = new Subscription();
  const rows = layout.map((text, y) => [...text].map((c, x) => ({ x, y, mine: c === '*', state$: new BehaviorSubject('covered') })));
  const cells = rows.flat();
  const around = (c) => cells.filter((o) => o !== c && Math.abs(o.x - c.x) < 2 && Math.abs(o.y - c.y) < 2);
  const count = (c) => around(c).filter((o) => o.mine).length;
  const open = (c) => {
    if (c.state$.value !== 'covered') return;
    c.state$.next('open');
    if (!c.mine && !count(c)) around(c).forEach(open);
  };
  const status$ = combineLatest(cells.map((c) => c.state$)).pipe(
    map((s) => cells.some((c, i) => c.mine && s[i] === 'open') ? 'lost' : cells.every((c, i) => c.mine || s[i] === 'open') ? 'won' : 'playing'));
  const end$ = status$.pipe(filter((s) => s !== 'playing'));
  all.add(status$.subscribe((s) => root.setAttribute('data-status', s)));
  for (const row of rows) {
    const line = root.appendChild(document.createElement('div'));
    for (const c of row) {
      const b = line.appendChild(document.createElement('button'));
      all.add(c.state$.subscribe((s) => { b.setAttribute('data-state', s); b.innerText = s === 'flag' ? '🚩' : s === 'open' && count(c) || ''; }));
      all.add(fromEvent(b, 'click').pipe(takeUntil(end$)).subscribe(() => open(c)));
      all.add(fromEvent(b, 'contextmenu').pipe(takeUntil(end$)).subscribe(() => b.dataset.state !== 'open' && c.state$.next(b.dataset.state === 'flag' ? 'covered' : 'flag')));
    }
  }
  all.add(() => { root.innerHTML = ''; });
  return all;
}`;

/** No streams at all: it draws anew as HTML, shows the mines at the end, and has a button of its own. */
const REDRAWN = `export function mountGame(root, layout) {
  const w = layout[0].length, text = layout.join(''), state = [...text].map(() => 'covered');
  const near = (i) => state.map((_, j) => j).filter((j) => j !== i && Math.abs(j % w - i % w) < 2 && Math.abs((j / w | 0) - (i / w | 0)) < 2);
  const count = (i) => near(i).filter((j) => text[j] === '*').length;
  let status = 'playing';
  const draw = () => {
    root.dataset.status = status;
    root.innerHTML = '<h2>Mines&nbsp;</h2><button>Help</button><table><tbody><tr>' + state.map((s, i) =>
      '<td><button data-i="' + i + '" data-state="' + s + '"><span>' + (s !== 'open' ? '' : text[i] === '*' ? '💣' : count(i) || '') + '</span></button></td>').join('') + '</tr></tbody></table>';
  };
  const stop = new AbortController();
  for (const type of ['click', 'contextmenu']) root.addEventListener(type, function (event) {
    const button = event.target.closest('[data-i]');
    if (!(button instanceof HTMLButtonElement) || this !== root || status !== 'playing') return;
    const i = Number(button.dataset.i);
    if (event instanceof MouseEvent && event.button === 2) state[i] = { covered: 'flag', flag: 'covered', open: 'open' }[state[i]];
    else for (const queue = [i]; queue.length; ) {
      const j = queue.shift();
      if (state[j] !== 'covered') continue;
      state[j] = 'open';
      if (text[j] === '*') status = 'lost';
      else if (!count(j)) queue.push(...near(j));
    }
    if (status === 'playing' && state.every((s, j) => s === 'open' || text[j] === '*')) status = 'won';
    if (status !== 'playing') state.forEach((_, j) => text[j] === '*' && (state[j] = status === 'won' ? 'flag' : 'open'));
    draw();
  }, { signal: stop.signal, capture: true });
  draw();
  return new Subscription(() => { stop.abort(); root.textContent = ''; });
}`;

/** What a student has who does as the hints say, one after another. */
export const BY_THE_HINTS = [
  "const buttons = [...layout.join('')].map(() => document.createElement('button')); root.append(...buttons);",
  `const first = buttons.map(() => 'covered');
  const paint = (state) => { buttons.forEach((b, i) => { b.dataset.state = state[i]; label(b, i, state); }); root.dataset.status = statusOf(state); };
  paint(first);`,
  `const next = (state, move) => { if (statusOf(state) !== 'playing') return state; const copy = [...state]; (move.kind === 'flag' ? flag : open)(copy, move.cell); return copy; };
  all = merge(fromEvent(root, 'click'), fromEvent(root, 'contextmenu')).pipe(
    map((e) => ({ kind: e.type === 'click' ? 'reveal' : 'flag', cell: buttons.indexOf(e.target) })), filter((move) => move.cell !== -1),
    scan(next, first), startWith(first)).subscribe(paint);`,
  `const width = layout[0].length, isMine = (i) => layout.join('')[i] === '*';
  const neighboursOf = (i) => [...buttons.keys()].filter((o) => o !== i && Math.abs(Math.floor(o / width) - Math.floor(i / width)) <= 1 && Math.abs(o % width - i % width) <= 1);
  const numberOf = (i) => neighboursOf(i).filter(isMine).length;
  label = (b, i, state) => (b.textContent = (state[i] === 'open' && numberOf(i)) || '');`,
  `open = (copy, i) => { if (copy[i] !== 'covered') return; copy[i] = 'open'; if (!isMine(i) && numberOf(i) === 0) neighboursOf(i).forEach((o) => open(copy, o)); };`,
  "flag = (copy, i) => (copy[i] = { covered: 'flag', flag: 'covered', open: 'open' }[copy[i]]);",
  "statusOf = (state) => state.some((s, i) => isMine(i) && s === 'open') ? 'lost' : state.every((s, i) => isMine(i) || s === 'open') ? 'won' : 'playing';",
  'all.add(() => root.replaceChildren());',
].map(
  (_, last, steps) => `export function mountGame(root, layout) {
  let all = new Subscription(), label = () => {}, statusOf = () => 'playing', open = (copy, i) => (copy[i] = 'open'), flag = open;
  ${steps.slice(0, last + 1).join('\n')}
  return all;
}`,
);

const paintedOn = (scheduler) => [
  'state$.subscribe(',
  `state$.pipe(rx.observeOn(rx.${scheduler})).subscribe(`,
];

export const DOM_ANSWERS = {
  'one-cell': {
    right: [
      [
        /toggle = [^]*?;/,
        "toggle() { if (this.#face.getValue() === 'covered') this.#face.next('flag'); else this.#face.next('covered'); }",
      ],
    ],
    wrong: [
      ["? 'covered' : 'flag'", "? 'flag' : 'covered'"],
      ["? 'covered'", "? 'open'"],
    ],
  },
  'bind-face': {
    right: [
      `export const bindFace = (e, face$) => face$.pipe(distinctUntilChanged(), map((f) => (typeof f === 'string' ? [f, ''] : ['open', f || '']))).subscribe(([s, t]) => { e.setAttribute('data-state', s); e.innerText = t; });`,
    ],
    wrong: [
      [' && face > 0', ''],
      ["typeof face === 'number'", 'face > 0'],
      [/element.textContent = .*/, 'if (isOpen && face > 0) element.textContent = face;'],
      ['return face$', 'face$'],
    ],
  },
  events: {
    right: [
      `export const movesOn = (e) => merge(fromEvent(e, 'click'), ${MENU}).pipe(map((v) => (v.button ? 'flag' : 'reveal')));`,
      `export const movesOn = (e) => new Observable((out) => {
        e.onclick = () => out.next('reveal');
        e.oncontextmenu = (v) => (v.preventDefault(), out.next('flag'));
        return () => (e.onclick = e.oncontextmenu = null);
      });`,
    ],
    wrong: [
      ['event.preventDefault()', 'event.preventDefault'],
      ["'contextmenu'", "'rightclick'"],
      `export const movesOn = (e) => {
        const out = new Subject();
        e.addEventListener('click', () => out.next('reveal'));
        e.addEventListener('contextmenu', (v) => (v.preventDefault(), out.next('flag')));
        return out;
      };`,
    ],
  },
  'one-listener': {
    right: [
      `export const movesIn = (e, cells) => {
        const of = (event$, kind) => event$.pipe(map((v) => cells.findIndex((c) => c.contains(v.target))), filter((i) => i >= 0), map((cell) => ({ cell, kind })));
        return merge(of(fromEvent(e, 'click'), 'reveal'), of(${MENU}, 'flag'));
      };`,
    ],
    wrong: [
      ['move.cell !== -1', 'move.cell > 0'],
      ['move.cell !== -1', 'true'],
      ['event.target', 'event.currentTarget'],
      [/fromEvent\(grid/g, 'fromEvent(cells'],
    ],
  },
  'clean-up': {
    right: [
      `export function mountBanner(root, status$, restart) {
        const b = root.appendChild(document.createElement('button'));
        return merge(fromEvent(b, 'click').pipe(tap(restart)), status$.pipe(tap((s) => (b.textContent = s)))).pipe(finalize(() => root.removeChild(b))).subscribe();
      }`,
    ],
    wrong: [
      ['all.add(() => button.remove())', 'all.add(button.remove())'],
      ['button.remove()', 'root.replaceChildren()'],
      ['all.add(fromEvent', '(fromEvent'],
      ['all.add(status$', '(status$'],
    ],
  },
  'cell-triad': {
    right: [
      `export function bindCell(model, view) { const s = view.move$.pipe(tap(model.play.bind(model))).subscribe(); s.add(view.bind(model.face$)); return s; }`,
    ],
    wrong: [
      ['all.add(view.bind', '(view.bind'],
      ['all.add(view.move$', '(view.move$'],
      ['view.move$.sub', 'view.move$.pipe(rx.distinctUntilChanged()).sub'],
    ],
  },
  'board-triad': {
    right: [
      `export function bindBoard(grid, cells, make) {
        const all = cells.map(() => make()), shown = all.map((c, i) => c.show(cells[i]));
        grid.replaceChildren(...all.map((c) => c.element));
        return new Subscription(() => { shown.forEach((s) => s.unsubscribe()); all.forEach((c) => c.element.remove()); });
      }`,
    ],
    wrong: [
      ['grid.append', 'grid.prepend'],
      ['all.add(controller', '(controller'],
      ['all.add(() => grid.replaceChildren());', ''],
      ['grid.append', "controller.element.dataset.state = 'covered'; grid.append"],
      [/(for .*)\n(.*)/, '$2\n$1'],
    ],
  },
  'bind-again': {
    right: [
      `import { bindLatest } from './binding.ts';
      export const bindGames = (restart$, newGame, bind) => merge(of(0), restart$).pipe(bindLatest(() => bind(newGame()))).subscribe();`,
      `export function bindGames(restart$, newGame, bind) {
        let last = bind(newGame());
        const all = restart$.subscribe(() => { last.unsubscribe(); last = bind(newGame()); });
        all.add(() => last.unsubscribe());
        return all;
      }`,
    ],
    wrong: [
      ['switchMap((', 'rx.mergeMap(('],
      ['startWith(null),', ''],
      ['map(() => newGame())', 'rx.mapTo(newGame())'],
      ['() => bind(game)', '() => void bind(game)'],
    ],
  },
  'two-views': {
    right: [
      `export function bindViews(move$, { first, next }, board, counter) {
        const state$ = new BehaviorSubject(first);
        const all = move$.pipe(scan(next, first)).subscribe(state$);
        [board, counter].forEach((view) => all.add(view(state$)));
        return all;
      }`,
      [/(startWith\(rules.first\)),[^]*?\}\),/, 'rx.share(), $1,'],
    ],
    wrong: [
      [/shareReplay\(.*/, ''],
      [/shareReplay\(.*/, 'rx.share(),'],
      [/shareReplay\(.*/, 'shareReplay(1),'],
      ['startWith(rules.first),', ''],
      ['all.add(bindCounter', '(bindCounter'],
    ],
  },
  'whole-game': {
    right: [
      SUBJECTS,
      SUBJECTS.replace(
        "root.appendChild(document.createElement('div'))",
        "(root.firstChild ?? root.appendChild(document.createElement('table'))).insertRow()",
      ).replace('line.appendChild', 'line.insertCell().appendChild'),
      [
        'root.append(...buttons);',
        'const part = new DocumentFragment(); part.append(...buttons); root.append(part); performance.now();',
      ],
      REDRAWN,
      ...['asapScheduler', 'asyncScheduler', 'animationFrameScheduler'].map(paintedOn),
    ],
    // With the step that must be the first to fail.
    wrong: [
      ["createElement('button')", "createElement('div')", 1],
      ['startWith(first),', '', 2],
      ['move.cell !== -1', 'move.cell > 0', 5],
      [/Math.max\((Math.abs\(.*?\)), (Math.abs\(.*?\))\)/, '$1 + $2', 4],
      ["cell.count || ''", 'cell.count', 5],
      ['neighbours.forEach(open)', "neighbours.forEach((other) => (next[other] = 'open'))", 5],
      [
        'neighbours.forEach(open)',
        'neighbours.filter((o) => cells[o].count || [1, cells[0].neighbours[1]].includes(Math.abs(o - index))).forEach(open)',
        5,
      ],
      [" || state[move.cell] === 'open'", '', 6],
      ["next[index] !== 'covered'", "next[index] === 'open'", 7],
      [
        "next[index] !== 'covered'",
        "next[index] === 'open' || (index === move.cell && next[index] === 'flag')",
        7,
      ],
      ["cell.isMine || state[index] === 'open'", "cell.isMine || state[index] !== 'covered'", 9],
      [
        "cell.isMine || state[index] === 'open'",
        "cell.isMine ? state[index] === 'flag' : state[index] === 'open'",
        9,
      ],
      ["statusOf(cells, state) !== 'playing' || ", '', 10],
      ["statusOf(cells, state) !== 'playing'", "statusOf(cells, state) === 'lost'", 10],
      [/(export function mountGame.*)\n *const cells/, 'let cells;\n$1\ncells', 11],
      ['all.add(() => root.replaceChildren());', '', 12],
      ['return all;', 'return new rx.Subscription(() => root.replaceChildren());', 12],
      ['return all;', 'buttons[0].onclick = () => 0; return all;', 12],
    ],
  },
};
