import { ESLint } from 'eslint';

import { expect, test } from 'vitest';

const eslint = new ESLint();

/** Lints the code as if a file held it. Rules that need types know only files that exist. */
async function restrictionsOn(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.filter(({ ruleId }) => /^(no-restricted|architecture|rxjs)/.test(ruleId)).length;
}

const RX = "import { fromEvent, of, Subject } from 'rxjs';";
const SOUND = 'src/controller/sound/mount.ts';

test.each([
  [SOUND, "import '../help/mount.ts';"],
  [SOUND, "export const load = () => import('../../view/help/help.ts');"],
  ['src/controller/services/stage.ts', "import '../sound/mount.ts';"],
  [SOUND, 'export const title = () => document.title;'],
  [SOUND, 'export const hide = (view: { element: HTMLElement }) => view.element.remove();'],
  [SOUND, `${RX} export const keys = () => fromEvent(window, 'keydown');`],
  [SOUND, 'export const mode = ({ session }) => session.game.mode;'],
  [SOUND, 'export function f({ session }) { const { game } = session; return game; }'],
  [SOUND, 'export let count = 0;'],
  [SOUND, 'export const seen = new Map();'],
  [SOUND, 'export const seen = [];'],
  [SOUND, `${RX} export const wins = new Subject();`],
  [SOUND, `${RX} export const f = () => of(1).subscribe(() => of(2).subscribe());`],
  [SOUND, `${RX} export const f = () => of(1).subscribe(async () => {});`],
  [SOUND, `${RX} export function f() { of(1).subscribe(); }`],
  ['src/model/cell.ts', "import '../view/cell.ts';"],
  ['src/model/solver/library.ts', "import 'node:fs';"],
  ['src/model/cell.ts', "import './solver/library.ts';"],
  ['src/model/cell.ts', 'Math.random();'],
  ['src/model/cell.ts', 'Date.now();'],
  ['src/view/cell.ts', "import '../controller/game.ts';"],
  ['src/view/cell.ts', "import { Game } from '../model/game.ts';"],
  ['src/view/help/help.ts', "import 'tone';"],
  ['src/view/cell.ts', "fetch('api');"],
  ['src/controller/game.ts', "import './saves/mount.ts';"],
  ['src/controller/scores/mount.ts', "import 'localforage';"],
  ['src/controller/ranking/mount.ts', "import '../../server/cli.ts';"],
  ['src/server/cli.ts', "import '../view/dom.ts';"],
])('%s may not say %s', async (file, code) => {
  expect(await restrictionsOn(file, code)).toBeGreaterThan(0);
});

test("a view may name the model's types", async () => {
  const code = "import type { Game } from '../model/game.ts';";
  expect(await restrictionsOn('src/view/cell.ts', code)).toBe(0);
});
