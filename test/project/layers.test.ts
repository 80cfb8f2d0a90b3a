import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// Without type information, the linter can judge files that do not exist.
const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });

async function restrictionsOn(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted')).length;
}

test.each([
  ['src/model/a.ts', "import '../view/cell.ts';"],
  ['src/model/solver/a.ts', "import 'node:fs';"],
  ['src/model/a.ts', "import './solver/library.ts';"],
  ['src/model/a.ts', 'Math.random();'],
  ['src/model/a.ts', 'Date.now();'],
  ['src/view/a.ts', "import '../controller/game.ts';"],
  ['src/view/a.ts', "import { Game } from '../model/game.ts';"],
  ['src/view/help/a.ts', "import 'tone';"],
  ['src/view/a.ts', "fetch('api');"],
  ['src/controller/a.ts', "import './storage/plug.ts';"],
  ['src/controller/scores/a.ts', "import 'localforage';"],
  ['src/controller/ranking/a.ts', "import '../../server/cli.ts';"],
  ['src/server/a.ts', "import '../view/dom.ts';"],
])('%s may not say %s', async (file, code) => {
  expect(await restrictionsOn(file, code)).toBe(1);
});

test("a view may name the model's types", async () => {
  const code = "import type { Game } from '../model/game.ts';";
  expect(await restrictionsOn('src/view/a.ts', code)).toBe(0);
});
