// Minesweeper's logic from first principles, to check puzzles and daily boards against. It imports
// nothing from the source. A view is rows of digits and "#".

const neighbourhoods = {};

function around(view, cell) {
  return (neighbourhoods[`${view[0].length} ${view.length} ${cell}`] ??= findAround(view, cell));
}

function findAround(view, cell) {
  const width = view[0].length;
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]))
    .filter(([u, v]) => view[v]?.[u] && (u !== x || v !== y))
    .map(([u, v]) => v * width + u);
}

const without = (cells, others) => cells.filter((cell) => !others.includes(cell));
const cellsOf = (view, test) => [...view.join('')].flatMap((s, cell) => (test(s) ? [cell] : []));

/** Each number as a rule: these covered cells hold so many mines. */
function rulesIn(view) {
  const symbols = view.join('');
  return cellsOf(view, (symbol) => symbol !== '#')
    .map((at) => {
      const cells = around(view, at).filter((cell) => symbols[cell] === '#');
      return { at, cells, mines: Number(symbols[at]) };
    })
    .filter(({ cells }) => cells.length > 0);
}

/** What one number at a time shows, and the rules that are left after it. */
function plainly(rules, known = new Map()) {
  for (;;) {
    const rest = rules
      .map(({ at, cells, mines }) => ({
        at,
        cells: cells.filter((cell) => !known.has(cell)),
        mines: mines - cells.filter((cell) => known.get(cell)).length,
      }))
      .filter(({ cells }) => cells.length > 0);
    const decisive = rest.filter(({ cells, mines }) => mines === 0 || mines === cells.length);
    if (decisive.length === 0) {
      return { known, rest, safe: [...known.keys()].filter((cell) => !known.get(cell)) };
    }
    for (const { cells, mines } of decisive) for (const cell of cells) known.set(cell, mines > 0);
  }
}

/** The groups of cells that rules tie together, each with every way to mine it. */
function partsOf(rules) {
  const parts = [];
  for (let left = rules; left.length > 0;) {
    const tied = new Set(left[0].cells);
    const touching = (cell) => left.filter((rule) => rule.cells.includes(cell));
    for (const cell of tied)
      for (const rule of touching(cell)) rule.cells.forEach((c) => tied.add(c));
    const [cells, ways] = [[...tied], []];
    const rulesAt = cells.map(touching);
    const place = (next, mined) => {
      const fits = ({ cells: own, mines }) => {
        const laid = own.filter((cell) => mined.includes(cell)).length;
        return laid <= mines && laid + own.filter((c) => cells.indexOf(c) >= next).length >= mines;
      };
      if (next > 0 && !rulesAt[next - 1].every(fits)) return;
      if (next === cells.length) return ways.push(mined);
      place(next + 1, mined);
      place(next + 1, [...mined, cells[next]]);
    };
    place(0, []);
    parts.push({ cells, ways });
    left = left.filter((rule) => !tied.has(rule.cells[0]));
  }
  return parts;
}

/** The cells that no layout mines. With `mines` left out, a layout may have any number of them. */
export function safeCellsOf({ view, mines }) {
  const { known, rest, safe } = plainly(rulesIn(view));
  const parts = partsOf(rest);
  const tied = parts.flatMap(({ cells }) => cells);
  const free = without(
    cellsOf(view, (symbol) => symbol === '#'),
    [...tied, ...known.keys()],
  );
  const groups = [
    ...parts,
    { cells: free, ways: [[], ...free.map((_, i) => free.slice(0, i + 1))] },
  ];
  const left = mines - (known.size - safe.length);
  const found = groups.flatMap((group) => {
    let sums = new Set([0]);
    for (const { ways } of without(groups, [group])) {
      const counts = [...new Set(ways.map(({ length }) => length))];
      sums = new Set([...sums].flatMap((sum) => counts.map((count) => sum + count)));
    }
    const mined = group.ways
      .filter((way) => mines === undefined || sums.has(left - way.length))
      .flat();
    // The free cells are all alike.
    return group.cells === free && mined.length > 0 ? [] : without(group.cells, mined);
  });
  return [...safe, ...found].sort((a, b) => a - b);
}

/** The simplest kind of reasoning that finds a safe cell. */
export function rungOf({ view }) {
  const { rest, safe } = plainly(rulesIn(view));
  if (safe.length > 0) return 'basic';
  const pairs = rest.flatMap((low) =>
    rest
      .filter(
        (high) => high !== low && low.mines === 1 && low.cells.some((c) => high.cells.includes(c)),
      )
      .map((high) => ({
        low,
        high,
        mined: without(high.cells, low.cells),
        clear: without(low.cells, high.cells),
      }))
      .filter(({ high, mined }) => mined.length <= 1 && high.mines === 1 + mined.length),
  );
  if (pairs.some(({ mined, clear }) => mined.length === 0 && clear.length > 0)) return '1-1';

  const oneTwos = pairs.filter(({ mined }) => mined.length === 1);
  const found = oneTwos.flatMap((pair) => {
    const { low, high, clear } = pair;
    const step = high.at - low.at;
    const isLine = [1, view[0].length].includes(Math.abs(step));
    const mirrorAt = (two) =>
      isLine && oneTwos.find((o) => o.high.at === two && o.low.at === two + step);
    const [short, long] = [mirrorAt(high.at), mirrorAt(high.at + step)];
    const mined = [...pair.mined, ...((short || long)?.mined ?? [])];
    const finishes = ({ cells, mines }) =>
      cells.length - without(cells, mined).length === mines && cells.length > mines;
    if (clear.length === 0 && !rest.some(finishes)) return [];
    return short ? '1-2-1' : long ? '1-2-2-1' : '1-2';
  });
  return found.sort()[0] ?? (safeCellsOf({ view }).length > 0 ? 'chain' : 'mine-count');
}

/** What a layout shows with these cells open. */
export function viewOf(layout, isOpen) {
  const symbols = layout.join('');
  const numberAt = (cell) => around(layout, cell).filter((other) => symbols[other] === '*').length;
  return layout.map((row, y) =>
    row.replace(/./g, (_, x) => (isOpen(y * row.length + x) ? numberAt(y * row.length + x) : '#')),
  );
}

/** Whether opening only provably safe cells wins. */
export function clears({ layout, start }) {
  const mined = cellsOf(layout, (symbol) => symbol === '*');
  const numbers = viewOf(layout, () => true).join('');
  const neighbours = [...numbers].map((_, cell) => around(layout, cell));
  const [open, flags, finished] = [new Set([start]), new Set(), new Set()];
  while (open.size + mined.length < numbers.length) {
    const before = open.size + flags.size;
    for (const at of open) {
      if (finished.has(at)) continue;
      const covered = neighbours[at].filter((cell) => !open.has(cell));
      const unflagged = covered.filter((cell) => !flags.has(cell));
      if (unflagged.length === 0) finished.add(at);
      const number = Number(numbers[at]);
      if (covered.length === number) for (const cell of unflagged) flags.add(cell);
      else if (covered.length - unflagged.length === number)
        for (const cell of unflagged) open.add(cell);
    }
    if (open.size + flags.size > before) continue;
    const view = layout.map((row, y) =>
      row.replace(/./g, (_, x) =>
        open.has(y * row.length + x) ? numbers[y * row.length + x] : '#',
      ),
    );
    const safe = safeCellsOf({ view, mines: mined.length });
    if (safe.length === 0) return false;
    for (const cell of safe) open.add(cell);
  }
  return mined.every((cell) => !open.has(cell));
}
