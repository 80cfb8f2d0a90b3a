// What a playground holds until it is edited. Its name can ask for an exercise, a lesson or a test.
import { playgroundFor } from '../../marbles/playground-name.ts';
import { resolve, type Sources } from '../../marbles/program.ts';
import { treeOf } from '../../trace/parse.ts';
import { ANSWER, type Exercise } from '../exercise.ts';
import { linesOf, type Lesson } from '../lessons/lesson.ts';
import { codeOf, type Notebook } from '../notebook.ts';
import { PAGES } from '../path.ts';
import { stubOf } from '../seam.ts';
import { TRIALS } from './trials.ts';

const EXAMPLE = `import { debounceTime, map, scan } from 'rxjs';
import { hot } from './inputs.ts';

const click$ = hot('-a-aa-----a------');

// Each exported stream is drawn.
export const count$ = click$.pipe(
  scan((count) => count + 1, 0),
  debounceTime(3),
  map((count) => count * 2),
);
`;

/** The playground that starts with this name is fed a game. */
export const GAME_EXAMPLE = 'pause-before-a-flag';
const PAUSES = `import { filter, map, pairwise } from 'rxjs';
import { game } from './inputs.ts';

// How long do I pause before a flag, in milliseconds?
export const pause$ = game.move$.pipe(
  pairwise(),
  filter(([, move]) => move.kind === 'mark'),
  map(([before, move]) => move.at - before.at),
);
`;

const DOM_TRIAL = `
test('try it', () => {
  const root = document.createElement('div');
  // Call your function here.
  console.log(root.outerHTML);
});
`;

export function starterOf(name: string, { files, tests }: Sources, notebook: Notebook): string {
  for (const page of PAGES) {
    if (page.kind === 'lesson' && name === playgroundFor('lesson', page.lesson.name))
      return fromLesson(page.lesson, files);
    if (page.kind === 'exercise' && name === playgroundFor('exercise', page.exercise.name)) {
      const own = codeOf(notebook, { page: page.id, copy: null })[page.exercise.name];
      return fromExercise(page.exercise, own ?? stubOf(page.exercise, files));
    }
  }
  const line = Number(/\d+$/.exec(name));
  const file = tests.find((file) => name === playgroundFor('test', `${file}:${line}`));
  if (file) return moved(withOneTest(files[file]!, line), file);
  return name === GAME_EXAMPLE ? PAUSES : EXAMPLE;
}

function fromExercise({ name, dom, seam }: Exercise, code: string): string {
  if (seam.isTest) return moved(code, seam.file);
  const own = moved(code, ANSWER);
  if (dom)
    return `// @vitest-environment happy-dom\nimport { test } from 'vitest';\n${own}${DOM_TRIAL}`;
  const trial = TRIALS[name] ?? '';
  const inputs = ['cold', 'game', 'hot'].filter((input) =>
    new RegExp(`\\b${input}[().<]`).test(trial),
  );
  return `import { ${inputs.join(', ')} } from './inputs.ts';\n${own}\n${trial}\n`;
}

function fromLesson({ name, given }: Lesson, files: Sources['files']): string {
  const file = `src/model/course/lessons/topics/${name}.ts`;
  const source = files[file] ?? '';
  const lesson = /^export const (\w+): Lesson/m.exec(source)?.[1];
  const inputs = Object.entries(linesOf(given)).map(
    ([line, marbles]) => `  ${line}: hot('${marbles}', ${lesson}.letters.${line}),`,
  );
  return `import { asyncScheduler as clock, type Observable as Stream } from 'rxjs';
import { Game as LessonGame } from '../src/model/game.ts';
import { hot } from './inputs.ts';
${moved(source, file).replace(/^export /gm, '')}
const inputs: Record<string, Stream<unknown>> = {
${inputs.join('\n')}
};
export const outputs = ${lesson}.streams({
  game: LessonGame.fromLayout(${lesson}.layout, { now: () => clock.now(), random: () => 0 }),
  input: <T>(name: string) => inputs[name] as Stream<T>,
  show: () => {},
});
`;
}

/** A test file without its other tests. */
function withOneTest(source: string, line: number): string {
  const lineAt = (offset: number): number => source.slice(0, offset).split('\n').length;
  return treeOf(source)
    .topNode.getChildren('ExpressionStatement')
    .filter(({ from, to }) => lineAt(to) < line || lineAt(from) > line)
    .filter(({ from }) => /^(test|it|describe)\b/.test(source.slice(from, from + 9)))
    .reduceRight((text, { from, to }) => text.slice(0, from) + text.slice(to).trimStart(), source);
}

/** Code from elsewhere in the project, with its imports as they are written in test/. */
function moved(code: string, file: string): string {
  return code.replace(/(?<=from ['"])\.[^'"]*/g, (name) =>
    `../${resolve(file, name)}`.replace('../test/', './'),
  );
}
