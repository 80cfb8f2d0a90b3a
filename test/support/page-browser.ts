// The browser around the page: its document, clock and storage, and the parts that happy-dom lacks.
import { readFileSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { checkBackup } from '../../src/controller/scores/check-backup.ts';
import { RANKING_META_NAME } from '../../src/model/ranking/first-load.ts';
import { reasonOf } from '../../src/model/records/stored.ts';
import { replyTo } from '../../src/model/solver/questions.ts';

const [BODY] = readFileSync('index.html', 'utf8').match(/(?<=<body>).*(?=<\/body>)/s);
const CLOCK = ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'];
const FRAMES = ['requestAnimationFrame', 'cancelAnimationFrame'];

const requests = new Set();

/** Empty storage and a clock that stands still. It returns the way to end the test. */
export function resetBrowser({ random, stored, ranking }) {
  muteRewrites();
  vi.useFakeTimers({ now: Date.parse('2024-01-01T12:00:00Z'), toFake: [...CLOCK, ...FRAMES] });
  vi.spyOn(Math, 'random').mockImplementation(random);
  vi.spyOn(navigator, 'locks', 'get').mockReturnValue(locksInMemory());
  vi.stubGlobal('fetch', (...request) => ranking.fetch(...request));
  vi.stubGlobal('Option', function (text, value = text) {
    return Object.assign(document.createElement('option'), { textContent: text, value });
  });
  vi.stubGlobal('BroadcastChannel', channelsInMemory());
  const construct = (Worker, [url]) =>
    String(url).includes('/scores/') ? startBackupWorker() : new Worker(url);
  vi.stubGlobal('Worker', new Proxy(globalThis.Worker ?? class NoWorker {}, { construct }));
  vi.stubGlobal('getComputedStyle', stylesByKind(window.getComputedStyle.bind(window)));
  addWhatHappyDomLacks();

  emptyStorage(stored);

  return async (mounted) => {
    mounted?.unsubscribe();
    await settle();
    vi.restoreAllMocks();
    // A restored spy still holds its calls, and through them the whole page.
    vi.clearAllMocks();
    vi.unstubAllGlobals();
    vi.unstubAllEnvs();
    vi.useRealTimers();
  };
}

/** Leaves only `stored`, as JSON, as in another browser. */
export function emptyStorage(stored = {}) {
  // With no IndexedDB here, localforage keeps everything in localStorage too.
  localStorage.clear();
  sessionStorage.clear();
  // There is no audio either.
  const silent = { 'marblesweeper/settings/sound': { version: 1, value: false } };
  const unasked = { 'marblesweeper/settings/askBeforeHelp': { version: 1, value: false } };
  for (const [key, value] of Object.entries({ ...silent, ...unasked, ...stored }))
    localStorage.setItem(key, JSON.stringify(value));
}

export async function loadDocument(link, ranking) {
  history.replaceState(null, '', link ? `/#${link}` : '/');
  await settle();
  document.documentElement.removeAttribute('data-theme');
  document.head.innerHTML = ranking ? `<meta name="${RANKING_META_NAME}" content="1">` : '';
  document.body.innerHTML = BODY;
}

/** Lets the page do all that it can without time passing: load code, store, ask the solver. */
export async function settle() {
  // What one round starts, such as an import after an import, the next one waits for.
  for (let round = 0; round < 3 || requests.size > 0; round++) {
    await Promise.allSettled(requests);
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(0);
  }
}

/** Waits until a check passes, for as long as a busy machine may need. */
export const until = (check) => vi.waitFor(check, 20_000);

/** Makes `settle` wait for the answer to a request. */
export function track(request) {
  requests.add(request);
  return request.finally(() => requests.delete(request));
}

/** All that is in one of the game's stores, such as "games". */
export function storedIn(name) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(`marblesweeper-${name}/`))
    .map((key) => JSON.parse(localStorage.getItem(key)));
}

/**
 * Makes localStorage refuse every value, and returns the way to make room again. With
 * `databaseWorks`, the keys that stand in for IndexedDB here are still taken.
 */
export function fillStorage({ databaseWorks = false } = {}) {
  const { setItem } = localStorage;
  const refuse = (key, text) => {
    if (databaseWorks && key.startsWith('marblesweeper-'))
      return setItem.call(localStorage, key, text);
    throw Object.assign(new Error('There is no room.'), { name: 'QuotaExceededError' });
  };
  const spy = vi.spyOn(localStorage, 'setItem').mockImplementation(refuse);
  // `restoreAllMocks` does not reach through the proxy that happy-dom's storage is.
  onTestFinished(() => spy.mockRestore());
  return () => spy.mockRestore();
}

/** The real solver behind a worker's interface. It answers once `ready` has resolved. */
export function startInProcessWorker(ready = Promise.resolve()) {
  const worker = new EventTarget();
  let isEnded = false;
  const send = (data) => worker.dispatchEvent(new MessageEvent('message', { data }));
  return Object.assign(worker, {
    postMessage: (question) =>
      ready.then(() => isEnded || replyTo(structuredClone(question), send)),
    terminate: () => (isEnded = true),
  });
}

function startBackupWorker() {
  const worker = {
    postMessage: (file) =>
      track(checkBackup(file).catch(reasonOf)).then((data) => worker.onmessage({ data })),
    terminate: () => {},
  };
  return worker;
}

/** A solver that answers nothing until it is released. */
export function heldWorker() {
  let release;
  const ready = new Promise((resolve) => (release = resolve));
  return { startWorker: () => startInProcessWorker(ready), release: () => (release(), settle()) };
}

function addWhatHappyDomLacks() {
  HTMLElement.prototype.hidePopover ??= () => {};
  // Unlike a browser, it leaves the promise of a cancelled animation unhandled.
  const { cancel } = Animation.prototype;
  vi.spyOn(Animation.prototype, 'cancel').mockImplementation(function () {
    this.finished.catch(() => {});
    cancel.call(this);
  });
  // It loses track of which new option is the selected one.
  HTMLSelectElement.prototype.replaceChildren = function (...options) {
    Element.prototype.replaceChildren.apply(this, options);
    const chosen = options.findIndex((option) => option.hasAttribute('selected'));
    this.selectedIndex = Math.max(0, chosen);
  };
  for (const name of [
    'Current',
    'Disabled',
    'Hidden',
    'Invalid',
    'Label',
    'Pressed',
    'Selected',
    'ValueText',
  ]) {
    const attribute = `aria-${name.toLowerCase()}`;
    Object.defineProperty(Element.prototype, `aria${name}`, {
      configurable: true,
      get() {
        return this.getAttribute(attribute);
      },
      set(value) {
        if (value === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  }
}

/**
 * Finding a button by its name asks for hundreds of styles, which happy-dom is slow to work out.
 * With no style sheet here, elements of one kind have the same.
 */
function stylesByKind(getComputedStyle) {
  const styles = new Map();
  return (element) => {
    const kind = [
      element.tagName,
      element.hidden,
      element.open,
      element.getAttribute('style'),
    ].join();
    if (!styles.has(kind)) {
      const { display, visibility } = getComputedStyle(element);
      const style = { display, visibility, getPropertyValue: (name) => style[name] ?? '' };
      styles.set(kind, style);
    }
    return styles.get(kind);
  };
}

/** Node's own channels answer in real time, which `settle` would not wait for. */
function channelsInMemory() {
  const open = new Set();
  return class extends EventTarget {
    constructor(name) {
      super();
      open.add(Object.assign(this, { name }));
    }
    postMessage(message) {
      const event = () => new MessageEvent('message', { data: structuredClone(message) });
      for (const other of open)
        if (other !== this && other.name === this.name)
          queueMicrotask(() => other.dispatchEvent(event()));
    }
    close() {
      open.delete(this);
    }
  };
}

function locksInMemory() {
  const queues = new Map();
  const held = new Set();
  return {
    query: async () => ({ held: [...held].map((name) => ({ name })) }),
    request(name, work) {
      const hold = async () => (held.add(name), work());
      const turn = (queues.get(name) ?? Promise.resolve())
        .then(hold, hold)
        .finally(() => held.delete(name));
      queues.set(name, turn);
      return turn;
    },
  };
}

/** Unlike a browser, happy-dom sends `hashchange` when the page itself rewrites its address. */
function muteRewrites() {
  if (Object.hasOwn(history, 'pushState')) return;
  const rewrites = [];
  for (const method of ['pushState', 'replaceState']) {
    const rewrite = history[method].bind(history);
    history[method] = (...values) => {
      const { href, hash } = location;
      rewrite(...values);
      if (location.hash !== hash) rewrites.push(`${href} ${location.href}`);
    };
  }
  window.addEventListener('hashchange', (event) => {
    const index = rewrites.indexOf(`${event.oldURL} ${event.newURL}`);
    if (index < 0) return;
    rewrites.splice(index, 1);
    event.stopImmediatePropagation();
  });
}
