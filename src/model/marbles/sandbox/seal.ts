// Runs in the sandbox. A student's code shares its worker with the tests, so before it is marked,
// all that decides a verdict is made read-only, or is put out of its reach.
import { chai } from '@vitest/expect';
import * as rxjs from 'rxjs';
import { TestScheduler } from 'rxjs/testing';
import type { Host } from './loader.ts';

const LANGUAGE =
  /^(Object|Function|Array|Number|Boolean|String|Symbol|Date|Promise|RegExp|JSON|Math|Reflect|Proxy|(Weak)?(Map|Set)|\w*Error)$/;
/** V8 reads the first only as a plain value, and each run of marbles sets the second. */
const LEFT_ALONE = ['stackTraceLimit', 'frameTimeFactor'];
const RUNNER = /^(vitest$|@vitest\/|labels$|test\/|exercises\/)|\/marbles\/|\.sandbox\.ts$/;

/** `student` is the path of the student's file. If that is the test itself, it needs the runner. */
export function seal(host: Host, student: string, tests: string): void {
  const locked = new Set<unknown>();
  const globals = Reflect.ownKeys(globalThis);
  for (const name of globals.filter((key) => LANGUAGE.test(String(key)))) {
    const value = Reflect.get(globalThis, name) as unknown;
    lock(value, locked);
    Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
  }
  for (const iterable of [[], new Map(), new Set()])
    lock(Object.getPrototypeOf(iterable[Symbol.iterator]()), locked);
  if (student === tests)
    return host.confine(student, (path) => !/\/sandbox\/|\.sandbox/.test(path));

  host.confine(student, (path) => !RUNNER.test(path));
  hideScheduler();
  // Each of these wraps a method of RxJS as it loads.
  host.require('src/model/marbles/sandbox/guards.sandbox.ts');
  const action = Reflect.get(rxjs.asyncScheduler, 'schedulerActionCtor') as unknown;
  for (const part of [host.require('rxjs'), rxjs.config, TestScheduler, action, chai.Assertion])
    lock(part, locked);
  // Vitest keeps `expect`, and the functions that it compares with, under global symbols.
  for (const key of globals.filter((key) => typeof key === 'symbol')) {
    const value = Reflect.get(globalThis, key) as { customEqualityTesters?: unknown[] };
    Object.freeze(value?.customEqualityTesters);
    Reflect.defineProperty(globalThis, key, { value, writable: false, configurable: false });
    if (typeof value === 'function' || value instanceof WeakMap || value?.customEqualityTesters)
      lock(value, locked);
  }
}

/** A test's inputs would hand over the scheduler, which holds the assertions that are still to come. */
function hideScheduler(): void {
  for (const name of ['createHotObservable', 'createColdObservable']) {
    const create = Reflect.get(TestScheduler.prototype, name) as (...args: unknown[]) => object;
    Reflect.set(TestScheduler.prototype, name, function (this: TestScheduler, ...args: unknown[]) {
      const schedule = (work: (state: unknown) => void, delay: number, state: unknown): unknown => {
        const action = this.schedule((given) => work(given), delay, state);
        return new rxjs.Subscription(() => action.unsubscribe());
      };
      const scheduler = { now: () => this.now(), schedule };
      return Object.assign(create.apply(this, args), { scheduler });
    });
  }
}

/**
 * Makes an object read-only, with its classes and what it inherits from. `Object.freeze` alone would
 * also forbid `error.name = …` on an heir, so each value gets a setter that allows that.
 */
function lock(target: unknown, locked: Set<unknown>): void {
  if (Object(target) !== target || locked.has(target)) return;
  const owner = target as object;
  locked.add(owner);
  for (const key of Reflect.ownKeys(owner)) {
    const own = Reflect.getOwnPropertyDescriptor(owner, key)!;
    const value = own.value as unknown;
    if (typeof key === 'string' && LEFT_ALONE.includes(key)) continue;
    const isClass = typeof value === 'function' && /^([A-Z]|constructor$)/.test(String(key));
    if (key === 'prototype' || isClass) lock(value, locked);
    else if (typeof value === 'function') Object.preventExtensions(value);
    if (!own.configurable || !own.writable) {
      Reflect.defineProperty(owner, key, {
        configurable: false,
        ...(own.writable && { writable: false }),
      });
      continue;
    }
    Object.defineProperty(owner, key, {
      configurable: false,
      get: () => value,
      set(this: object, value: unknown) {
        if (this === owner)
          throw new TypeError(`Code that is marked may not change ${String(key)}.`);
        Object.defineProperty(this, key, {
          value,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      },
    });
  }
  Object.preventExtensions(owner);
  lock(Reflect.getPrototypeOf(owner), locked);
}
