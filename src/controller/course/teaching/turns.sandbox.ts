// Runs in the sandbox: one student's answers, one after another. Starting a worker takes longer than
// a test does, so they share one, but each gets every module afresh and the globals as they were.
import type { TestRequest } from '../../../model/marbles/reports.ts';
import type { Host } from '../../../model/marbles/sandbox/loader.ts';

export interface Turn {
  readonly entry: string;
  readonly request: TestRequest;
}

type Entry = { answer(request: TestRequest, host: Host): Promise<void> };

/** Posts each test's report, and null at the end of each turn. */
export async function answer(turns: readonly Turn[], host: Host): Promise<void> {
  const owners: object[] = [];
  for (let at: object = globalThis; at !== Object.prototype; at = Reflect.getPrototypeOf(at)!)
    owners.push(at);
  const restorers = owners.map(restorerOf);
  for (const [index, { entry, request }] of turns.entries()) {
    for (const restore of restorers) restore();
    host.restart(`#${index}`);
    await (host.require(entry) as Entry).answer(request, host);
    host.post(null);
  }
}

/** It throws if an answer has left something that cannot be taken away. */
function restorerOf(owner: object): () => void {
  const first = new Map(Object.entries(Object.getOwnPropertyDescriptors(owner)));
  return () => {
    for (const name of Object.getOwnPropertyNames(owner).filter((name) => !first.has(name))) {
      Reflect.deleteProperty(owner, name);
      if (Object.hasOwn(owner, name)) throw new Error(`An earlier answer has left ${name} behind.`);
    }
    for (const [name, was] of first) {
      const is = Object.getOwnPropertyDescriptor(owner, name);
      if (!is || !Object.is(is.value, was.value)) Object.defineProperty(owner, name, was);
    }
  };
}
