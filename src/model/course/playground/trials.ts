const STATUSES = "{ r: 'ready', p: 'playing', z: 'paused', w: 'won' } as const";
const BOOLEANS = '{ t: true, f: false }';
const POSITIONS = "const position$ = hot('-a-b------c----', { a: 1, b: 2, c: 3 });";
const SLOW = "(position: number) => cold('----x|', { x: `for ${position}` })";
const TURNS = `const turn$ = hot('-a-b-c', {
  a: { effect: { kind: 'open' as const, cells: [0, 1, 2] } },
  b: { effect: { kind: 'mark' as const } },
  c: { effect: { kind: 'wasted' as const } },
} as Record<string, Turn>);`;
const CELLS = `const cells = [
  { content: 1, clicked$: hot('f-t', ${BOOLEANS}) },
  { content: 1, clicked$: hot('f---t', ${BOOLEANS}) },
  { content: 'mine' as const, clicked$: hot('f-----t', ${BOOLEANS}) },
];`;

/** For each exercise on streams, lines that call the student's function in the playground. */
export const TRIALS: Readonly<Record<string, string>> = {
  map: `${TURNS}\nexport const opened$ = openedOf(turn$);`,
  filter: `${TURNS}\nexport const change$ = changesIn(turn$);`,
  total: "const count$ = hot('-a-b-a', { a: 1, b: 5 });\nexport const total$ = totalOf(count$);",
  'mines-left': `const effect$ = hot<Effect>('-f-f-u', {
  f: { kind: 'mark', from: 'none', to: 'flag' },
  u: { kind: 'mark', from: 'flag', to: 'none' },
});
export const minesLeft$ = minesLeftOf(effect$, 3);`,
  subject: `const mark = createMark();
const click$ = hot('--c-c-c');
click$.subscribe(() => mark.cycle());
export const mark$ = mark.mark$;`,
  face: `const clicked$ = hot('f-----t', ${BOOLEANS});
const mark$ = hot<Mark>('n-f-n', { n: 'none', f: 'flag' });
const outcome$ = hot('n', { n: null });
export const face$ = facesOf({ content: 2, clicked$, mark$, outcome$ }, (_, clicked, mark) =>
  clicked ? 2 : mark === 'none' ? 'covered' : mark,
);`,
  win: `${CELLS}\nexport const won$ = winOf(cells);`,
  loss: `${CELLS}\nexport const lost$ = lossOf(cells);`,
  glitch: "export const outcome$ = outcomeOf(hot('a', { a: game.cells }), game.turn$);",
  status: `const effect$ = hot<Effect>('-o-z-u-o', { o: { kind: 'open' }, z: { kind: 'pause' }, u: { kind: 'resume' } });
const won$ = hot('f------t', ${BOOLEANS});
const lost$ = hot('f', ${BOOLEANS});
export const status$ = statusOf(effect$, won$, lost$);`,
  timer: `const status$ = hot('r-p------z--p------w', ${STATUSES});
const interval$ = cold('---t--t--t--t');
export const tick$ = ticksOf(status$, interval$);`,
  seconds: 'export const seconds$ = secondsOf(game.status$, () => game.elapsedMs);',
  restart: `const first$ = hot<any>('--a-b-c-d');
const second$ = hot<any>('-x-y-z-v-w');
export const turn$ = turnsOf(hot('f---s', { f: { turn$: first$ }, s: { turn$: second$ } }));`,
  'let-go': `const game$ = hot('-a----b');
export const bound$ = game$.pipe(bindLatest(() => cold('-t-t-t-t-t').subscribe()));`,
  share: `${POSITIONS}
const hint$ = hintsOf(position$, ${SLOW});
export const views = { first$: hint$, second$: hint$ };`,
  catch: `${POSITIONS}
export const answer$ = answersOf(position$, (position) => cold(position === 2 ? '-#' : '-x|'));`,
  retry: "const request$ = cold('--#');\nexport const delivery$ = deliveryOf(request$, 3);",
  debounce: `${POSITIONS}\nexport const rest$ = restsOf(position$, 3);`,
  exhaust: `${POSITIONS}\nexport const reply$ = repliesOf(position$, ${SLOW});`,
  concat: `${POSITIONS}\nexport const saved$ = savesOf(position$, ${SLOW});`,
  touch: `const byFinger$ = cold<Kind>('---t', { t: 'tap' });
export const gesture$ = gestureOf(byFinger$, 5, 0);`,
  tree: `${CELLS}
const sources = cells.map(({ clicked$ }) => clicked$);
export const all$ = combineInTree(sources, (values) => values.every(Boolean), 2);`,
  'wasted-clicks': `${TURNS}\nexport const wasted$ = wastedClicksOf(turn$);`,
  'cells-left': 'export const cellsLeft$ = cellsLeftOf(game);',
  'idle-pause': 'export const pause$ = idlePausesOf(game.turn$, 1000);',
  'mines-from-cells': 'export const minesLeft$ = minesLeftOf(game);',
  'auto-flag': 'export const flag$ = flagsOf(game);',
};
