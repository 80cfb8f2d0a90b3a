// Steps for any browser's driver, which only has to run a script, and type at the focus.
import { expect } from 'vitest';

const PATIENCE = { timeout: 60_000, interval: 200 };
const WRONG = `import { of } from 'rxjs'; export const winOf = () => of(true);`;
const RIGHT = `import { combineInTree } from './outcome.ts'; export const winOf = (cells) => combineInTree(cells.filter((c) => c.content !== 'mine').map((c) => c.clicked$), (all) => all.every(Boolean));`;
const REACH = `throw new Error(['fetch', 'indexedDB', 'importScripts', 'WebSocket'].filter((name) => name in globalThis).join() || 'Nothing in reach');`;

const TOGGLE = `import { fromEvent } from 'rxjs'; export function mountCell(root) { root.innerHTML = '<button data-state=covered></button>'; const { dataset } = root.firstChild; fromEvent(root, 'click').subscribe(() => (dataset.state = dataset.state === 'flag' ? 'covered' : 'flag')); }`;

/** With the exercise `win` open: it is judged, it survives a loop, and it can be played. Then one on the DOM. */
export async function tryTheCourse({ run, selectAll, type, click }) {
  const read = (selector, what) =>
    expect.poll(() => run(`return document.querySelector('${selector}')?.${what}`), PATIENCE);
  const write = async (code) => {
    await click('.code-editor');
    await selectAll();
    await type(code);
  };
  await read('[data-result]', 'dataset.result').toBe('fail');
  await write('export const winOf: number = () => console.log(7 * 6);');
  await read('.logs', 'textContent').toContain('42');
  const bar = 'shadowRoot.querySelector(".bar").textContent';
  await read('.code-editor', bar).toContain("not assignable to type 'number'");
  await write('f(‘a’)');
  await read('[data-result=error]', 'textContent').toContain('curly quote');
  await write('export const winOf = () => of(1)');
  await read('[data-result=error]', 'textContent').toContain('add it to the import');
  await write('while (true);');
  await read('[data-result=error]', 'textContent').toContain('endless loop');
  await write(REACH);
  await read('[data-result=error]', 'textContent').toContain('Line 1: Nothing in reach');
  await write(RIGHT);
  await read('[data-result]', 'dataset.result').toBe('pass');
  await write(WRONG);
  await read('[data-result]', 'dataset.result').toBe('fail');

  await click('.code-editor + .row > button:not([hidden])');
  await read('#mines-left', 'textContent').toBe('10');
  await click('[aria-rowindex="5"] > [aria-colindex="5"]');
  await read('[data-status]', 'dataset.status').toBe('won');

  const CELL = "shadowRoot.querySelector('button')";
  await run("location.hash = 'exercise=one-cell'");
  await read('.mirror', `${CELL}?.dataset.state`).toBe('covered');
  await read('[data-result]', 'dataset.result').toBe('fail');
  // The one cell is in the middle of the mirror.
  await click('.mirror');
  await read('.mirror', `${CELL}.dataset.state`).toBe('flag');
  await read('.live [data-marble]', 'isConnected').toBe(true);
  await write(TOGGLE);
  await read('[data-result]', 'dataset.result').toBe('pass');
}
