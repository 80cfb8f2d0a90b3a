// TypeScript's own thread. The worker's name is the address of the module of scripts/compiler.js.
import type TypeScript from 'typescript';
import { TypeChecker, type Question } from '../../../model/shared/type-checker.ts';

interface Compiler {
  readonly ts: typeof TypeScript;
  readonly declarations: Record<string, string>;
}

const address = Reflect.get(globalThis, 'name') as string;
const checker = import(/* @vite-ignore */ address).then(
  ({ ts, declarations }: Compiler) => new TypeChecker(ts, declarations),
);

addEventListener('message', ({ data }: MessageEvent<Question & { id: number }>) => {
  checker
    .then((checker) => postMessage({ id: data.id, answer: checker.answer(data) }))
    .catch(() => postMessage(null));
});
