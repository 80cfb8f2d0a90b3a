// For each exercise: right answers that differ from the project's own, and the usual wrong ones.
// Each is a body for the starter's function, and has all of RxJS in scope.
const SAFE =
  "const safe = cells.filter((c) => c.content !== 'mine'), clicks = safe.map((c) => c.clicked$);";
const MINES =
  "const mines = cells.filter((c) => c.content === 'mine'), clicks = mines.map((c) => c.clicked$);";
const CHANGE = "(e) => (e.kind === 'mark' ? (e.from === 'flag') - (e.to === 'flag') : 0)";
const SUM = `map(${CHANGE}), scan((left, by) => left + by, mines)`;
const ONCE = 'distinctUntilChanged()';
const BOTH = 'switchMap((cells) => combineLatest([winOf(cells), lossOf(cells)]))';
const END = "map(([won, lost]) => (lost ? 'lost' : won ? 'won' : null))";
const NEXT =
  "(s, [e, w, l]) => l ? 'lost' : w ? 'won' : ({ pause: 'paused', open: 'playing', resume: 'playing' }[e.kind] ?? s)";
const LATEST = 'withLatestFrom(won$, lost$)';
const READY = "startWith('ready')";
const GATE = "(s) => (s === 'playing' ? interval$ : EMPTY)";
const READ = 'map(() => Math.floor(elapsed() / 1000))';
const LATE = "timer(ms).pipe(map(() => 'long-press'))";
const GESTURE = 'map((kind) => ({ kind, cell }))';
const FLAT = `if (sources.length === 0) return of(decide([]));
  if (sources.length <= width) return combineLatest(sources).pipe(map(decide), ${ONCE});`;
const STREAMS = '[cell.clicked$, cell.mark$, cell.outcome$]';

const CYCLE = 'cycle: () => mark.next(NEXT[mark.value])';
const SCANNED = "scan((mark) => NEXT[mark], 'none'), startWith('none')";
const NO_HINT = "catchError(() => of('no hint'))";
const UNSENT = "catchError(() => of('unsent'))";
const flattened = (source, work, operators) =>
  operators.map((operator) => `return ${source}.pipe(${operator}(${work}));`);

export const ANSWERS = {
  subject: {
    right: [
      `const mark = new BehaviorSubject('none'); return { mark$: mark, ${CYCLE} };`,
      "let now = 'none'; const s = new ReplaySubject(1); s.next(now); return { mark$: s, cycle() { s.next((now = NEXT[now])); } };",
      'const n = new BehaviorSubject(0); return { mark$: n.pipe(map((n) => Object.keys(NEXT)[n % 3])), cycle: () => n.next(n.getValue() + 1) };',
    ],
    wrong: [
      `const s = new Subject(); return { mark$: s.pipe(${SCANNED}), cycle: () => s.next() };`,
      "let now = 'none'; const s = new Subject(); return { mark$: s, cycle: () => s.next((now = NEXT[now])) };",
      "let now = 'none'; const s = new ReplaySubject(); s.next(now); return { mark$: s, cycle: () => s.next((now = NEXT[now])) };",
      `const mark = (NEXT.shared ??= new BehaviorSubject('none')); return { mark$: mark, ${CYCLE} };`,
      `const mark = new BehaviorSubject('none'); return { mark$: of(mark.value), ${CYCLE} };`,
    ],
  },
  share: {
    right: [
      'return position$.pipe(map((p) => solve(p)), switchAll(), share({ connector: () => new Subject() }));',
      'return position$.pipe(switchMap(solve), publish(), refCount());',
    ],
    wrong: [
      'return position$.pipe(share(), switchMap(solve));',
      'return position$.pipe(switchMap((p) => solve(p).pipe(share())));',
      'return position$.pipe(switchMap(solve), shareReplay({ bufferSize: 1, refCount: true }));',
      'return position$.pipe(switchMap(solve), share({ resetOnRefCountZero: false }));',
      'const hints = new Subject(); position$.pipe(switchMap(solve)).subscribe(hints); return hints;',
    ],
  },
  catch: {
    right: [
      "return position$.pipe(map(solve), map(catchError(() => ['no hint'])), switchAll());",
      "return position$.pipe(switchMap(solve), catchError((_, again$) => again$.pipe(startWith('no hint'))));",
    ],
    wrong: [
      `return position$.pipe(switchMap(solve), ${NO_HINT});`,
      "return position$.pipe(switchMap((p) => solve(p).pipe(catchError(() => 'no hint'))));",
      'return position$.pipe(switchMap((p) => solve(p).pipe(catchError(() => EMPTY))));',
      `return position$.pipe(mergeMap((p) => solve(p).pipe(${NO_HINT})));`,
      "return position$.pipe(switchMap((p) => { try { return solve(p); } catch { return of('no hint'); } }));",
    ],
  },
  retry: {
    right: [
      `return request$.pipe(retry({ delay: (e, n) => (n < 3 ? timer(ms) : throwError(() => e)) }), ${UNSENT});`,
      "const go = (left) => request$.pipe(catchError(() => left ? timer(ms).pipe(switchMap(() => go(left - 1))) : of('unsent'))); return go(2);",
    ],
    wrong: [
      `return request$.pipe(retry({ count: 3, delay: ms }), ${UNSENT});`,
      `return request$.pipe(retry(2), ${UNSENT});`,
      `return request$.pipe(retry({ delay: ms }), ${UNSENT});`,
      `return request$.pipe(${UNSENT}, retry({ count: 2, delay: ms }));`,
      `return request$.pipe(retry({ count: 2, delay: 2 }), ${UNSENT});`,
      'return request$.pipe(retry({ count: 2, delay: ms }));',
    ],
  },
  debounce: {
    right: [
      'return position$.pipe(debounce(() => timer(ms)));',
      'return position$.pipe(switchMap((p) => of(p).pipe(delay(ms))));',
    ],
    wrong: [
      ...flattened('position$', 'ms', ['throttleTime', 'auditTime', 'delay']),
      'return position$.pipe(debounceTime(3));',
      `return position$.pipe(debounceTime(ms), ${ONCE});`,
    ],
  },
  exhaust: {
    right: [
      'return press$.pipe(map((press) => send(press)), exhaustAll());',
      'return press$.pipe(take(1), mergeMap(send), repeat());',
    ],
    wrong: [
      ...flattened('press$', 'send', ['switchMap', 'concatMap']),
      'return press$.pipe(throttleTime(5), mergeMap(send));',
      `return press$.pipe(${ONCE}, mergeMap(send));`,
      'return press$.pipe(take(1), mergeMap(send));',
    ],
  },
  concat: {
    right: [
      'return position$.pipe(mergeMap((p) => write(p), 1));',
      'return position$.pipe(map((p) => defer(() => write(p))), concatAll());',
    ],
    wrong: flattened('position$', 'write', ['switchMap', 'mergeMap', 'exhaustMap', 'map']),
  },
  map: {
    right: [
      'return turn$.pipe(map((turn) => turn.effect.cells?.length ?? 0));',
      'return new Observable((out) => turn$.subscribe(({ effect }) => out.next((effect.cells ?? []).length)));',
    ],
    wrong: [
      "return turn$.pipe(filter((t) => t.effect.kind === 'open'), map((t) => t.effect.cells.length));",
      'return turn$.pipe(map((turn) => turn.effect.cells?.length));',
      `return turn$.pipe(map((turn) => turn.effect.cells?.length ?? 0), ${ONCE});`,
    ],
  },
  filter: {
    right: [
      'return turn$.pipe(mergeMap((t) => (/wasted|refused/.test(t.effect.kind) ? [] : [t])));',
    ],
    wrong: [
      "return turn$.pipe(filter(({ effect: e }) => e.kind !== 'wasted' || e.kind !== 'refused'));",
      "return turn$.pipe(filter(({ effect: e }) => e.kind === 'open' || e.kind === 'mark'));",
      "return turn$.pipe(filter(({ effect: e }) => e.kind !== 'wasted'));",
    ],
  },
  total: {
    right: [
      'return count$.pipe(startWith(0), scan((a, b) => a + b));',
      'return defer(() => { let sum = 0; return concat(of(0), count$.pipe(map((n) => (sum += n)))); });',
    ],
    wrong: [
      'return count$.pipe(scan((a, b) => a + b, 0));',
      'let sum = 0; return count$.pipe(map((n) => (sum += n)), startWith(0));',
      'return count$.pipe(reduce((a, b) => a + b, 0), startWith(0));',
    ],
  },
  'mines-left': {
    right: [
      `return effect$.pipe(map(${CHANGE}), filter(Boolean), startWith(mines), scan((a, b) => a + b));`,
    ],
    wrong: [
      `return effect$.pipe(${SUM}, ${ONCE});`,
      `return effect$.pipe(${SUM}, startWith(mines));`,
      `return effect$.pipe(${SUM}, ${ONCE}, startWith(mines));`,
      `return effect$.pipe(${SUM}, map((n) => Math.max(0, n)), startWith(mines), ${ONCE});`,
      `return effect$.pipe(scan((n, e) => n + (e.to === 'question') - (e.to === 'flag'), mines), startWith(mines), ${ONCE});`,
    ],
  },
  face: {
    right: [
      `return merge(...${STREAMS}).pipe(map(() => cell.face), ${ONCE});`,
      `return combineLatest([cell.content$, ...${STREAMS}]).pipe(map((all) => faceOf(...all)), ${ONCE});`,
    ],
    wrong: [
      `return zip(${STREAMS}).pipe(map((all) => faceOf(cell.content, ...all)));`,
      `const { content } = cell; return combineLatest(${STREAMS}).pipe(map((all) => faceOf(content, ...all)));`,
      'return combineLatest([cell.clicked$, cell.mark$]).pipe(map((all) => faceOf(cell.content, ...all, null)));',
      'return cell.clicked$.pipe(withLatestFrom(cell.mark$, cell.outcome$), map((all) => faceOf(cell.content, ...all)));',
    ],
  },
  win: {
    right: [
      `${SAFE} return combineLatest(clicks).pipe(map((all) => all.every(Boolean)), ${ONCE});`,
      `${SAFE} return merge(...clicks).pipe(map(() => safe.every((c) => c.clicked)), ${ONCE});`,
      `${SAFE} return forkJoin(clicks.map((c) => c.pipe(first(Boolean)))).pipe(map(() => true), startWith(false));`,
      `${SAFE} return merge(...clicks).pipe(filter(Boolean), map((_, i) => i + 1 === safe.length), startWith(false), ${ONCE});`,
      `return combineLatest(cells.map((c) => c.clicked$)).pipe(map((all) => all.every((open, i) => open || cells[i].content === 'mine')), ${ONCE});`,
    ],
    wrong: [
      `${SAFE} return combineLatest(clicks).pipe(map((all) => all.some(Boolean)), ${ONCE});`,
      `${SAFE} return combineLatest(clicks).pipe(map((all) => all.every(Boolean)));`,
      `${SAFE} return zip(clicks).pipe(map((all) => all.every(Boolean)), ${ONCE});`,
      `${SAFE} return merge(...clicks).pipe(${ONCE});`,
      `${SAFE} return clicks.at(-1);`,
      `return combineLatest(cells.map((c) => c.clicked$)).pipe(map((all) => all.every(Boolean)), ${ONCE});`,
      `${SAFE} return combineLatest(cells.map((c) => c.clicked$)).pipe(map((all) => all.filter(Boolean).length === safe.length), ${ONCE});`,
      `return combineLatest(cells.filter((c) => c.content > 0).map((c) => c.clicked$)).pipe(map((all) => all.every(Boolean)), ${ONCE});`,
    ],
  },
  loss: {
    right: [
      `${MINES} if (clicks.length === 0) return of(false); return combineLatest(clicks).pipe(map((all) => all.includes(true)), ${ONCE});`,
      `${MINES} return merge(...clicks).pipe(filter(Boolean), take(1), startWith(false));`,
      `${MINES} return combineLatest([new BehaviorSubject(false), ...clicks]).pipe(map((all) => all.some(Boolean)), ${ONCE});`,
    ],
    wrong: [
      `${MINES} return combineLatest(clicks).pipe(map((all) => all.some(Boolean)), ${ONCE});`,
      `${MINES} return combineInTree(clicks, (all) => all.every(Boolean));`,
      `${MINES} return clicks[0] ?? of(false);`,
      'return combineInTree(cells.map((c) => c.clicked$), (all) => all.some(Boolean));',
    ],
  },
  glitch: {
    right: [
      `return laid$.pipe(${BOTH}, ${END}, ${ONCE}, sample(settled$));`,
      `return settled$.pipe(withLatestFrom(laid$.pipe(${BOTH}), (_, both) => both), ${END}, ${ONCE});`,
    ],
    wrong: [
      `return laid$.pipe(${BOTH}, ${END}, ${ONCE});`,
      `return laid$.pipe(${BOTH}, debounceTime(0), ${END}, ${ONCE});`,
      `return laid$.pipe(${BOTH}, sample(settled$), map(([w, l]) => (w ? 'won' : l ? 'lost' : null)));`,
      `return combineLatest([laid$.pipe(${BOTH}), settled$], (both) => both).pipe(${END}, ${ONCE});`,
    ],
  },
  status: {
    right: [
      `return effect$.pipe(${LATEST}, map((all) => (${NEXT})(null, all)), filter(Boolean), ${READY}, ${ONCE});`,
    ],
    wrong: [
      `return effect$.pipe(${LATEST}, scan(${NEXT}, 'ready'), ${ONCE});`,
      `return effect$.pipe(${LATEST}, scan(${NEXT}, 'ready'), ${READY});`,
      `return combineLatest([effect$, won$, lost$]).pipe(scan(${NEXT}, 'ready'), ${READY}, ${ONCE});`,
      `return effect$.pipe(${LATEST}, map((all) => (${NEXT})('playing', all)), ${READY}, ${ONCE});`,
      `return effect$.pipe(${LATEST}, scan((s, all) => all[1] ? 'won' : (${NEXT})(s, all), 'ready'), ${READY}, ${ONCE});`,
    ],
  },
  timer: {
    right: [
      "return status$.pipe(filter((s) => s === 'playing'), mergeMap(() => interval$.pipe(takeUntil(status$.pipe(filter((s) => s !== 'playing'))))));",
      "return status$.pipe(map((s) => s === 'playing'), switchMap((isOn) => iif(() => isOn, interval$, NEVER)));",
    ],
    wrong: [
      `return status$.pipe(mergeMap(${GATE}));`,
      `return status$.pipe(exhaustMap(${GATE}));`,
      "return status$.pipe(filter((s) => s === 'playing'), switchMap(() => interval$));",
      "return interval$.pipe(withLatestFrom(status$), filter(([, s]) => s === 'playing'), map(([t]) => t));",
      `const out = new Subject(); let ticking;
      status$.subscribe((s) => { ticking?.unsubscribe(); if (s === 'playing') ticking = interval$.subscribe((t) => out.next(t)); });
      return out;`,
      'return status$.pipe(switchMap((s) => (/ready|paused|won/.test(s) ? EMPTY : interval$)));',
    ],
  },
  seconds: {
    right: [
      `return status$.pipe(switchMap((s) => (s === 'playing' ? timer(0, 100) : of(0))), ${READ}, ${ONCE});`,
      `return ticksOf(status$).pipe(mergeWith(status$), ${READ}, ${ONCE});`,
    ],
    wrong: [
      `return ticksOf(status$).pipe(${READ}, startWith(0), ${ONCE});`,
      `return merge(status$, ticksOf(status$)).pipe(${READ});`,
      `return merge(status$, ticksOf(status$)).pipe(map(() => Math.round(elapsed() / 1000)), ${ONCE});`,
      `return ticksOf(status$).pipe(map((_, i) => Math.floor((i + 1) / 10)), startWith(0), ${ONCE});`,
    ],
  },
  restart: {
    right: [
      'return game$.pipe(map((game) => game.turn$), switchAll());',
      'return game$.pipe(mergeMap((game) => game.turn$.pipe(takeUntil(game$.pipe(skip(1))))));',
    ],
    wrong: [
      ...['mergeMap', 'concatMap', 'exhaustMap', 'map'].map(
        (operator) => `return game$.pipe(${operator}((game) => game.turn$));`,
      ),
      `const out = new Subject(); let turns;
      game$.subscribe((game) => { turns?.unsubscribe(); turns = game.turn$.subscribe((t) => out.next(t)); });
      return out;`,
    ],
  },
  'let-go': {
    right: [
      'return switchMap((value) => { const bound = bind(value); return NEVER.pipe(finalize(() => bound.unsubscribe())); });',
      'let last; return pipe(tap((value) => { last?.unsubscribe(); last = bind(value); }), ignoreElements(), finalize(() => last?.unsubscribe()));',
    ],
    wrong: [
      'return mergeMap((value) => new Observable(() => bind(value)));',
      'return switchMap((value) => new Observable(() => { bind(value); }));',
      'let last; return pipe(tap((value) => { last?.unsubscribe(); last = bind(value); }), ignoreElements());',
    ],
  },
  touch: {
    right: [
      `return race(byFinger$, ${LATE}).pipe(first(), filter(Boolean), ${GESTURE});`,
      `return byFinger$.pipe(timeout({ first: ms, with: () => of('long-press') }), take(1), filter(Boolean), ${GESTURE});`,
    ],
    wrong: [
      `return merge(byFinger$, ${LATE}).pipe(filter(Boolean), take(1), ${GESTURE});`,
      `return merge(byFinger$, ${LATE}).pipe(filter(Boolean), ${GESTURE});`,
      `return race(byFinger$, ${LATE}).pipe(filter(Boolean), ${GESTURE});`,
      `return merge(byFinger$, ${LATE}).pipe(take(1), ${GESTURE});`,
    ],
  },
  tree: {
    right: [
      `${FLAT} const half = sources.length >> 1;
      return combineInTree([sources.slice(0, half), sources.slice(half)].map((part) => combineInTree(part, decide, width)), decide, width);`,
    ],
    wrong: [
      `${FLAT} return combineLatest(inRows(sources, width).map((row) => combineInTree(row, decide, width))).pipe(map(decide), ${ONCE});`,
      `${FLAT} return combineInTree(inRows(sources, width).map((row) => combineInTree(row, decide)), decide);`,
      `${FLAT} return combineInTree(inRows(sources, width).filter((row) => row.length === width).map((row) => combineInTree(row, decide, width)), decide, width);`,
      `if (sources.length <= width) return combineLatest(sources).pipe(map(decide));
      return combineInTree(inRows(sources, width).map((row) => combineInTree(row, decide, width)), decide, width);`,
    ],
  },
  'wasted-clicks': {
    right: [
      "return turn$.pipe(filter((t) => t.effect.kind === 'wasted'), map((_, i) => i + 1), startWith(0));",
    ],
    wrong: [
      "return turn$.pipe(filter((t) => t.effect.kind === 'wasted'), map((_, i) => i + 1));",
      "const n = new BehaviorSubject(0); turn$.subscribe((t) => t.effect.kind === 'wasted' && n.next(n.value + 1)); return n;",
    ],
  },
  'cells-left': {
    right: [
      "return game.turn$.pipe(startWith(0), map(() => 71 - game.cells.filter((c) => c.clicked && c.content !== 'mine').length), distinctUntilChanged());",
    ],
    wrong: [
      'return combineLatest(game.cells.map((c) => c.clicked$)).pipe(map((all) => 71 - all.filter(Boolean).length));',
    ],
  },
  'idle-pause': {
    right: [
      "return turn$.pipe(debounceTime(idleMs), filter((t) => t.status === 'playing'), map(() => ({ kind: 'pause' })));",
    ],
    wrong: ["return turn$.pipe(debounceTime(idleMs), map(() => ({ kind: 'pause' })));"],
  },
  'mines-from-cells': {
    right: [
      `const sum = (all) => all.length === 1 ? all[0] : combineLatest([sum(all.slice(0, all.length >> 1)), sum(all.slice(all.length >> 1))], (a, b) => a + b);
      return sum(cells.map((c) => c.mark$.pipe(map((m) => +(m === 'flag'))))).pipe(map((n) => field.mines - n), distinctUntilChanged());`,
    ],
    wrong: [
      "return combineLatest(cells.map((c) => c.mark$)).pipe(map((all) => field.mines - all.filter((m) => m === 'flag').length), distinctUntilChanged());",
    ],
  },
  'auto-flag': {
    right: [],
    wrong: ["return game.turn$.pipe(map(() => ({ kind: 'mark', cell: 0 })));"],
  },
};
