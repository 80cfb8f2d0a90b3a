// What is wrong with an argument, in words, or null. A caller in JavaScript has no types to help.
import { fieldOf, fieldProblem, FIRST_CLICKS, layoutProblem } from './minefield.ts';
import { CELL_MOVES, CLOCK_MOVES, type CellMove, type Move } from './move.ts';
import { seededRandom } from './random.ts';
import { MODES, type Setup } from './record.ts';
import { DEFAULT_RULES, type Rules } from './rules.ts';

export function refuse(problem: string | null): void {
  if (problem) throw new RangeError(problem);
}

export function setupProblem(setup: Setup): string | null {
  if (!isObject(setup)) return 'A game needs a setup with "columns", "rows" and "mines".';
  return (
    boardProblem(setup) ??
    rulesProblem(setup.rules ?? {}) ??
    choiceProblem('The mode', setup.mode, MODES)
  );
}

export function inputsProblem(inputs: { now: () => number; random: () => number }): string | null {
  if (typeof inputs?.now !== 'function' || !Number.isFinite(inputs.now.call(undefined))) {
    return 'The inputs need "now", a function that gives the time in milliseconds.';
  }
  if (typeof inputs.random === 'function' && !Object.is(inputs.random, seededRandom)) return null;
  return 'The inputs need "random", a function like Math.random or seededRandom(1).';
}

export function moveProblem(move: Move, cellCount: number): string | null {
  if (!isObject(move)) return `A move is an object with a "kind", not ${shown(move)}.`;
  if (CLOCK_MOVES.some((kind) => kind === move.kind)) {
    return 'cell' in move ? `A move "${move.kind}" has no cell.` : null;
  }
  if (!CELL_MOVES.some((kind) => kind === move.kind))
    return `There is no move ${shown(move.kind)}.`;
  const { cell } = move as CellMove;
  if (cell === null || (Number.isInteger(cell) && cell >= 0 && cell < cellCount)) return null;
  return `A move's cell must be a whole number from 0 to ${cellCount - 1}, not ${shown(cell)}.`;
}

/** A value as an error quotes it, so that "4" does not look like 4. */
export function shown(value: unknown): string {
  if (isObject(value)) return Array.isArray(value) ? 'an array' : 'an object';
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

function boardProblem({ layout, ...field }: Setup): string | null {
  if (!layout) return fieldProblem(field);
  const problem = layoutProblem(layout) ?? fieldProblem(field);
  if (problem) return problem;
  const [laid, stated] = [fieldOf(layout), field].map(
    ({ columns, rows, mines }) => `${columns} × ${rows} with ${mines} mines`,
  );
  return laid === stated ? null : `The layout is ${laid}, but the board is ${stated}.`;
}

function rulesProblem(rules: Partial<Rules>): string | null {
  if (!isObject(rules)) return `The rules must be an object, not ${shown(rules)}.`;
  const problems = Object.entries(rules).map(([name, value]) => {
    if (!(name in DEFAULT_RULES)) return `There is no rule "${name}".`;
    const choices = name === 'firstClick' ? FIRST_CLICKS : [true, false];
    return choiceProblem(`The rule "${name}"`, value, choices);
  });
  return problems.find(Boolean) ?? null;
}

/** Leaving a choice out is no problem: it has a default. */
function choiceProblem(name: string, value: unknown, choices: readonly unknown[]): string | null {
  if (value === undefined || choices.includes(value)) return null;
  return `${name} must be ${choices.map(shown).join(' or ')}, not ${shown(value)}.`;
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}
