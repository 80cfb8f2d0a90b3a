// For tests of views, which run on happy-dom here and on the sandbox's small DOM in the page.
import { expect } from 'vitest';

/** A view may paint this much later than its event, as on an animation frame. */
const SOON_MS = 20;

/** Fails with exactly these words, which a student reads. */
export function check(isRight, words) {
  if (!isRight) expect.fail(words);
}

export function unsubscribe(subscription) {
  check(subscription?.unsubscribe, 'The function must return a Subscription.');
  subscription.unsubscribe();
}

/** A test body that gets an empty `root`, and ways to click and to count listeners. */
export function onPage(body) {
  return async () => {
    const timers = watchTimers();
    const listeners = watchListeners();
    const page = document.body.appendChild(document.createElement('div'));
    const add = (parent = page, tag = 'div') => parent.appendChild(document.createElement(tag));
    const send = (type, button) => async (element) => {
      const event = new MouseEvent(type, { bubbles: true, cancelable: true, button });
      if (!element.disabled) element.dispatchEvent(event);
      await timers.settle();
      return event;
    };
    try {
      const [click, rightClick] = [send('click', 0), send('contextmenu', 2)];
      await body({ root: add(), add, click, rightClick, ...timers, ...listeners });
    } finally {
      // RxJS reports a subscriber's error from a timer, and that error says the most.
      await timers.settle();
      timers.restoreTimers();
      listeners.restoreListeners();
      page.remove();
    }
  };
}

/** `settle` waits only if a short timer was started, so most tests take no time. */
function watchTimers() {
  const { setTimeout, setInterval } = globalThis;
  let wait = null;
  const watched =
    (start) =>
    (run, ms = 0, ...rest) => {
      if (ms <= SOON_MS) wait = Math.max(wait ?? 0, ms);
      return start(run, ms, ...rest);
    };
  Object.assign(globalThis, { setTimeout: watched(setTimeout), setInterval: watched(setInterval) });
  return {
    restoreTimers: () => Object.assign(globalThis, { setTimeout, setInterval }),
    async settle() {
      for (let round = 0; round < 3; round++) {
        for (let tick = 0; tick < 10; tick++) await null;
        const ms = wait;
        wait = null;
        if (ms === null) return;
        await new Promise((resolve) => setTimeout(resolve, ms + 1));
      }
    },
  };
}

function watchListeners() {
  let prototype = document.body;
  while (!Object.hasOwn(prototype, 'addEventListener'))
    prototype = Object.getPrototypeOf(prototype);
  const { addEventListener, removeEventListener } = prototype;
  let all = [];
  const keyOf = (type, options) => `${type} ${options === true || !!options?.capture}`;
  const forget = (target, key, handler) =>
    (all = all.filter((it) => it.target !== target || it.key !== key || it.handler !== handler));
  prototype.addEventListener = function (type, handler, options) {
    const key = keyOf(type, options);
    all.push({ target: this, key, handler, signal: options?.signal });
    if (options?.once) addEventListener.call(this, type, () => forget(this, key, handler), options);
    addEventListener.call(this, type, handler, options);
  };
  prototype.removeEventListener = function (type, handler, options) {
    forget(this, keyOf(type, options), handler);
    removeEventListener.call(this, type, handler, options);
  };
  return {
    restoreListeners: () => Object.assign(prototype, { addEventListener, removeEventListener }),
    listenersOn: (...targets) =>
      all.filter(({ target, signal }) => targets.includes(target) && !signal?.aborted).length,
  };
}
