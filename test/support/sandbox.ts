import { createContext, runInContext } from 'node:vm';
import { onTestFinished } from 'vitest';

/** A worker on Node: the real program, in a context of its own. It cannot be stopped in a loop. */
class ContextWorker extends EventTarget {
  #listener;
  #isStopped = false;

  constructor(url) {
    super();
    const postMessage = (message) => {
      const data = structuredClone(message);
      queueMicrotask(
        () => this.#isStopped || this.dispatchEvent(new MessageEvent('message', { data })),
      );
    };
    const addEventListener = (_, listener) => (this.#listener = listener);
    const globals = {
      postMessage,
      addEventListener,
      setTimeout,
      clearTimeout,
      setInterval,
      clearInterval,
      TextEncoder,
      TextDecoder,
      structuredClone,
      atob,
    };
    const text = decodeURIComponent(url.slice(url.indexOf(',') + 1));
    try {
      runInContext(text, createContext(globals));
    } catch (error) {
      const crash = { message: String(error), lineno: Number(/:(\d+)/.exec(error.stack)[1]) };
      queueMicrotask(() => this.dispatchEvent(Object.assign(new Event('error'), crash)));
    }
  }

  postMessage(data) {
    this.#listener?.({ data });
  }

  terminate() {
    this.#isStopped = true;
  }
}

/** Lets a `Sandbox` run during this test. */
export function stubWorker() {
  const { Worker } = globalThis;
  globalThis.Worker = ContextWorker;
  onTestFinished(() => (globalThis.Worker = Worker));
}
