// "Download as a project": the student's game, with Vite and Vitest around it.
import { strToU8, zipSync } from 'fflate';
import { ANSWER } from '../../model/course/exercise.ts';
import { resolve, type Files } from '../../model/marbles/program.ts';
import look from '../shared/small-dom/game.css?raw';

export const PROJECT = 'my-minesweeper';

const PACKAGE = {
  name: PROJECT,
  private: true,
  type: 'module',
  scripts: { dev: 'vite', build: 'vite build', test: 'vitest run' },
  dependencies: { rxjs: '^7.8.2' },
  devDependencies: { 'happy-dom': '^21.0.4', vite: '^8.4.5', vitest: '^4.1.12' },
};

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'Preserve',
    strict: true,
    allowImportingTsExtensions: true,
    noEmit: true,
  },
};

const README = `# My Minesweeper

It needs Node 20.19 or later.

    npm install
    npm run dev    # serves the game, and prints its address
    npm test       # runs test/my-game.test.ts

Your code is src/my-game.ts. src/main.ts lays the mines and starts it.
`;

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>My Minesweeper</title>
    <link rel="stylesheet" href="/src/style.css" />
  </head>
  <body>
    <p><button id="restart">New game</button></p>
    <div id="game"></div>
    <script type="module" src="/src/main.ts"></script>
  </body>
</html>
`;

const MAIN = `import { fromEvent, Observable, startWith, switchMap } from 'rxjs';
import { mountGame } from './my-game.ts';

const [COLUMNS, ROWS, MINES] = [9, 9, 10];

/** The top left cell is always safe. */
function newLayout(): string[] {
  const mines = new Set<number>();
  while (mines.size < MINES) mines.add(1 + Math.floor(Math.random() * (COLUMNS * ROWS - 1)));
  return Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => (mines.has(row * COLUMNS + column) ? '*' : '.')).join(''),
  );
}

const root = document.querySelector<HTMLElement>('#game')!;
document.body.style.setProperty('--columns', String(COLUMNS));
fromEvent(root, 'contextmenu').subscribe((event) => event.preventDefault());
fromEvent(document.querySelector('#restart')!, 'click')
  .pipe(
    startWith(null),
    switchMap(() => new Observable(() => mountGame(root, newLayout()))),
  )
  .subscribe();
`;

const TEST = `// @vitest-environment happy-dom
import { map } from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import { expect, test } from 'vitest';
import { mountGame } from '../src/my-game.ts';

/** a, b and c are clicks on the three cells. The status is read at each ?. */
function expectStatus(clicks: string, looks: string, status: string): void {
  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));
  scheduler.run(({ hot, expectObservable }) => {
    const root = document.body.appendChild(document.createElement('div'));
    mountGame(root, ['.*.']);
    hot(clicks, { a: 0, b: 1, c: 2 }).subscribe((cell) =>
      root.querySelectorAll<HTMLElement>('button[data-state]')[cell]!.click(),
    );
    const status$ = hot(looks).pipe(map(() => root.dataset.status));
    expectObservable(status$).toBe(status, { p: 'playing', w: 'won', l: 'lost' });
  });
}

test('opening both safe cells wins', () => {
  const clicks = '--a---c--';
  const looks = ' -?--?---?';
  const status = '-p--p---w';
  expectStatus(clicks, looks, status);
});

test('opening the mine loses', () => {
  const clicks = '--a---b--';
  const looks = ' -?--?---?';
  const status = '-p--p---l';
  expectStatus(clicks, looks, status);
});
`;

/** A zip file. `files` is the project's source, of which the code may have imported some. */
export function projectOf(code: string, files: Files): Uint8Array<ArrayBuffer> {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const texts: Record<string, string> = {
    'README.md': README,
    '.gitignore': 'node_modules\ndist\n',
    'package.json': json(PACKAGE),
    'tsconfig.json': json(TSCONFIG),
    'index.html': PAGE,
    'src/main.ts': MAIN,
    'src/style.css': `:root {\n  color-scheme: light dark;\n  font-family: system-ui, sans-serif;\n}\n\n${look}`,
    'test/my-game.test.ts': TEST,
    'src/my-game.ts': code,
  };
  // A Map's loop also visits what is added on the way.
  const modules = new Map([[ANSWER, code]]);
  for (const [file, text] of modules)
    for (const [, name = ''] of text.matchAll(/\bfrom\s*['"](\..+?)['"]/g)) {
      const path = resolve(file, name);
      if (files[path]) modules.set(path, (texts[path.replace('model/', '')] = files[path]));
    }
  const entries = Object.entries(texts).map(([path, text]) => [
    `${PROJECT}/${path}`,
    strToU8(text),
  ]);
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>);
}
