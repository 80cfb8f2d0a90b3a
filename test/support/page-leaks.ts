import { Observable } from 'rxjs';
import { onTestFinished, vi } from 'vitest';
// It wraps `subscribe` too, and must have done so before this file does.
import '../../src/model/trace/tags.ts';

/**
 * RxJS ends its inner subscriptions with the outer one. A model may subscribe to its own games,
 * which go when it does; only the inspector's listens to somebody else's.
 */
const NOT_A_LEAK = /node_modules|src\/model\/(?!inspector)/;

/** Starts to watch the page. The function that it returns lists all that has come and not gone. */
export function watchForLeaks() {
  const watchers = [subscriptions(), listeners(), observers(), timers(), elements()];
  return () => watchers.flatMap((list) => list());
}

function subscriptions() {
  const made = new Map();
  const { subscribe } = Observable.prototype;
  // Not a spy, which would keep every call.
  Observable.prototype.subscribe = function (...observer) {
    const caller = callerOfSubscribe();
    const subscription = subscribe.apply(this, observer);
    if (!NOT_A_LEAK.test(caller)) made.set(subscription, `subscription at ${caller}`);
    return subscription;
  };
  onTestFinished(() => (Observable.prototype.subscribe = subscribe));
  return () => [...made].filter(([{ closed }]) => !closed).map(([, name]) => name);
}

function listeners() {
  let nodes = document;
  while (!Object.hasOwn(nodes, 'addEventListener')) nodes = Object.getPrototypeOf(nodes);
  const spies = [nodes, window].map((owner) => ({
    added: vi.spyOn(owner, 'addEventListener'),
    removed: vi.spyOn(owner, 'removeEventListener'),
  }));
  return () =>
    spies.flatMap(({ added, removed }) => {
      const gone = callsOf(removed);
      return callsOf(added)
        .filter(({ target }) => target === window || target instanceof Node)
        .filter((call) => !gone.some((other) => isSameCall(call, other)))
        .map(({ args: [type] }) => `listener for ${type}`);
    });
}

function observers() {
  const spies = Object.entries({ MutationObserver, ResizeObserver }).map(
    ([name, { prototype }]) => ({
      name,
      started: vi.spyOn(prototype, 'observe').mock,
      ended: vi.spyOn(prototype, 'disconnect').mock,
    }),
  );
  return () =>
    spies.flatMap(({ name, started, ended }) =>
      started.contexts.filter((observer) => !ended.contexts.includes(observer)).map(() => name),
    );
}

function timers() {
  const before = vi.getTimerCount();
  return () => Array.from({ length: vi.getTimerCount() - before }, () => 'timer');
}

function elements() {
  const before = new Set(document.querySelectorAll('*'));
  return () =>
    [...document.querySelectorAll('*')]
      .filter((element) => !before.has(element) && before.has(element.parentElement))
      .map((element) => `element ${element.cloneNode().outerHTML}`);
}

function callsOf({ mock }) {
  return mock.calls.map((args, index) => ({ args, target: mock.contexts[index] }));
}

function isSameCall(a, b) {
  return a.target === b.target && a.args[0] === b.args[0] && a.args[1] === b.args[1];
}

/** A file and line. The stack is short and left unformatted, which is much faster. */
function callerOfSubscribe() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: 4 });
  const frames = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const frame = frames.find((frame) => !/page-leaks\.ts|trace\/tags\.ts/.test(frame.getFileName()));
  return `${frame.getFileName()}:${frame.getLineNumber()}`;
}
