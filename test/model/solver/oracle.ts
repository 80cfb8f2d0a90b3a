// Slow, plain answers to check the solver against. They share no code with it.
import { indexOf, inRows } from '../../../src/model/grid.ts';
import { gameOn, neighboursIn } from './boards.ts';

export const sizeOf = ({ view }) => ({ columns: view[0].length, rows: view.length });

export function coveredIn({ view }) {
  return [...view.join('')].flatMap((symbol, cell) => (symbol === '#' ? [cell] : []));
}

export function openIn({ view }) {
  return [...view.join('')].flatMap((symbol, cell) => (symbol === '#' ? [] : [cell]));
}

/** Each clue as a rule: these cells hold this many mines. */
function rulesOf(position, clues) {
  const symbols = position.view.join('');
  const neighbours = neighboursIn(sizeOf(position));
  return clues.map((clue) => ({
    cells: neighbours[clue].filter((cell) => symbols[cell] === '#'),
    mines: Number(symbols[clue]),
  }));
}

/** Every way to mine `cells` that keeps the rules, as a set of mines. */
function* solutions(cells, rules, chosen = new Map()) {
  const canHold = ({ cells, mines }) =>
    cells.filter((cell) => chosen.get(cell) === true).length <= mines &&
    cells.filter((cell) => chosen.get(cell) !== false).length >= mines;
  if (!rules.every(canHold)) return;
  const next = cells.find((cell) => !chosen.has(cell));
  if (next === undefined) return yield new Set(cells.filter((cell) => chosen.get(cell)));
  for (const isMine of [false, true]) {
    chosen.set(next, isMine);
    yield* solutions(cells, rules, chosen);
    chosen.delete(next);
  }
}

export function allLayouts(position) {
  const cells = coveredIn(position);
  const rules = [...rulesOf(position, openIn(position)), { cells, mines: position.mines }];
  return [...solutions(cells, rules)];
}

/** The chances by counting every layout, or null if there is none. */
export function bruteChances(position) {
  const layouts = allLayouts(position);
  if (layouts.length === 0) return null;
  const chances = [...position.view.join('')].map((symbol, cell) =>
    symbol === '#' ? layouts.filter((mines) => mines.has(cell)).length / layouts.length : null,
  );
  return inRows(chances, sizeOf(position).columns);
}

/** The share of layouts with a mine in any of these cells. */
export function bruteChanceInAny(position, cells) {
  const layouts = allLayouts(position);
  return layouts.filter((mines) => cells.some((cell) => mines.has(cell))).length / layouts.length;
}

/** Each number as a rule, less the mines that a single number gives away. */
export function reducedRules(position) {
  const clues = openIn(position);
  const rules = rulesOf(position, clues);
  const known = rules.flatMap(({ cells, mines }) => (cells.length === mines ? cells : []));
  return rules.map(({ cells, mines }, index) => ({
    clue: clues[index],
    cells: cells.filter((cell) => !known.includes(cell)),
    mines: mines - cells.filter((cell) => known.includes(cell)).length,
  }));
}

/** Whether these clues alone, and the mine count if it is used, leave the cell no choice. */
export function isProved(position, { cell, clues, usesMineCount }, isMine = false) {
  const size = sizeOf(position);
  const target = indexOf(size, cell);
  const rules = rulesOf(
    position,
    clues.map((clue) => indexOf(size, clue)),
  );
  if (usesMineCount) rules.push({ cells: coveredIn(position), mines: position.mines });
  const cells = [...new Set([target, ...rules.flatMap((rule) => rule.cells)])];
  return solutions(cells, rules, new Map([[target, !isMine]])).next().done;
}

/** In how many layouts perfect play wins, by trying every move: after `firstMove`, if it is given. */
export function perfectWins(position, firstMove) {
  const neighbours = neighboursIn(sizeOf(position));
  const winsAfter = (layouts, cells, move) => {
    const outcomes = [];
    for (const mines of layouts.filter((each) => !each.has(move))) {
      (outcomes[neighbours[move].filter((cell) => mines.has(cell)).length] ??= []).push(mines);
    }
    const rest = cells.filter((cell) => cell !== move);
    return outcomes.reduce((sum, outcome) => sum + wins(outcome, rest), 0);
  };
  const wins = (layouts, cells) =>
    layouts.length === 1 ? 1 : Math.max(...cells.map((move) => winsAfter(layouts, cells, move)));
  const [layouts, cells] = [allLayouts(position), coveredIn(position)];
  return firstMove === undefined ? wins(layouts, cells) : winsAfter(layouts, cells, firstMove);
}

/** Plays a layout by comparing sets of cells, and by brute force once few are left. */
export function isClearedByLogic(layout, start) {
  const game = gameOn(layout);
  const { neighbours, numbers, shown } = game;
  const flags = new Set();
  const isUnknown = (cell) => shown[cell] === '#' && !flags.has(cell);
  const ruleAt = (clue) => ({
    clue,
    cells: neighbours[clue].filter(isUnknown),
    mines: numbers[clue] - neighbours[clue].filter((cell) => flags.has(cell)).length,
  });
  const cells = [...shown.keys()];
  const nothing = { cells: [], mines: 0 };

  game.open(start);
  while (!game.isWon()) {
    const unknown = cells.filter(isUnknown);
    const clues = new Set(unknown.flatMap((c) => neighbours[c].filter((n) => shown[n] !== '#')));
    const rules = new Map([...clues].map((clue) => [clue, ruleAt(clue)]));
    const total = { cells: unknown, mines: game.field.mines - flags.size };
    const compare = (high, low) => {
      const own = high.cells.filter((cell) => !low.cells.includes(cell));
      if (high.mines - low.mines !== own.length) return;
      own.forEach((cell) => flags.add(cell));
      low.cells.filter((cell) => !high.cells.includes(cell)).forEach(game.openCell);
    };
    compare(nothing, total);
    for (const rule of rules.values()) {
      compare(rule, nothing);
      compare(nothing, rule);
      for (const clue of new Set(rule.cells.flatMap((cell) => neighbours[cell]))) {
        if (rules.has(clue)) compare(rule, rules.get(clue));
      }
    }
    if (!unknown.every(isUnknown)) continue;
    if (unknown.length > 16) return false;
    const layouts = [...solutions(unknown, [...rules.values(), total])];
    const safe = unknown.filter((cell) => layouts.every((mines) => !mines.has(cell)));
    if (safe.length === 0) return false;
    safe.forEach(game.openCell);
  }
  return true;
}
