// Runs in the sandbox: linkedom as the global DOM, mended where it differs from a browser.
import * as linkedom from 'linkedom/worker';
import type { Host } from '../../../model/marbles/sandbox/loader.ts';
import { lackingInWords } from './wording.ts';

// What a browser has and this DOM lacks. Without a word, each would send the student the wrong way.
const LACKING_MEMBERS =
  'offsetWidth offsetHeight offsetLeft offsetTop clientWidth clientHeight scrollTop scrollLeft scrollTo scrollIntoView getBoundingClientRect getClientRects elementFromPoint activeElement animate setPointerCapture showModal showPopover requestFullscreen cookie location adoptedStyleSheets';
const LACKING_GLOBALS =
  /^(alert|confirm|prompt|fetch|XMLHttpRequest|WebSocket|Worker|\w+Storage|indexedDB|navigator|location|history|crypto|getComputedStyle|matchMedia|inner(Width|Height)|Audio\w*|Image|CSS\w*|(Resize|Intersection)Observer|(Keyboard|Touch)Event)$/;
const FRAME_MS = 16;

interface Listener extends AddEventListenerOptions {
  readonly type: string;
  readonly handler: EventListenerOrEventListenerObject;
}
type Target = EventTarget & { _getParent(): Target | null };

/** Returns the host, whose problems now name what this DOM lacks. */
export function installDom(host: Host): Host {
  const window = linkedom.parseHTML('<!doctype html><html><head></head><body></body></html>');
  const { document, Element, Event, EventTarget } = window;
  mendEvents(EventTarget.prototype);

  class MouseEvent extends Event {
    constructor(type: string, init: MouseEventInit = {}) {
      super(type, init);
      Object.assign(this, { button: 0, ctrlKey: false, shiftKey: false, altKey: false }, init);
    }
  }
  class AbortController {
    readonly signal = Object.assign(new EventTarget(), { aborted: false });
    abort(): void {
      this.signal.aborted = true;
      this.signal.dispatchEvent(new Event('abort'));
    }
  }

  // linkedom's own `dataset` misses an attribute that is set after its first use.
  const DataSet = Reflect.getPrototypeOf(document.body.dataset)!.constructor as new (
    element: Element,
  ) => DOMStringMap;
  const inserting = (tag: string): PropertyDescriptor => ({
    value(this: Element, index = -1) {
      return this.insertBefore(document.createElement(tag), this.children[index] ?? null);
    },
  });
  Object.defineProperties(Element.prototype, {
    insertRow: inserting('tr'),
    insertCell: inserting('td'),
    dataset: {
      get(this: Element) {
        return new DataSet(this);
      },
    },
    innerText: Object.getOwnPropertyDescriptor(Element.prototype, 'textContent')!,
  });

  const classes = Object.entries(linkedom).filter(([name]) => /^[A-Z]/.test(name));
  const refuse = (name: string): never => {
    throw new Error(lackingInWords(name));
  };
  for (const name of LACKING_MEMBERS.split(' '))
    for (const owner of [Element.prototype, document])
      Object.defineProperty(owner, name, { get: () => refuse(name), set: () => refuse(name) });
  Object.assign(globalThis, Object.fromEntries(classes), {
    document,
    window: new Proxy(window, {
      get: (_, name: string): unknown =>
        LACKING_GLOBALS.test(String(name)) ? refuse(name) : Reflect.get(window, name),
    }),
    // linkedom's own cannot be called with `new`.
    DocumentFragment: new Proxy(window.DocumentFragment, {
      construct: () => document.createDocumentFragment(),
    }),
    customElements: window.customElements,
    performance: { now: () => Date.now() },
    MouseEvent,
    PointerEvent: MouseEvent,
    AbortController,
    MutationObserver: window.MutationObserver,
    requestAnimationFrame: (paint: () => void) => setTimeout(paint, FRAME_MS),
    cancelAnimationFrame: (id: number) => clearTimeout(id),
  });

  // The globals stay undefined, so that `typeof fetch` tells the truth.
  const problemOf: Host['problemOf'] = (error) => {
    const [, name = ''] =
      /^ReferenceError: (?:Can't find variable: )?(\w+)/.exec(String(error)) ?? [];
    return {
      ...host.problemOf(error),
      ...(LACKING_GLOBALS.test(name) && { message: lackingInWords(name) }),
    };
  };
  return { ...host, problemOf };
}

/** linkedom's events have no capture and no `signal`, and lose their target once they are sent. */
function mendEvents(prototype: EventTarget): void {
  const listeners = new WeakMap<EventTarget, Listener[]>();
  const listenersOn = (target: EventTarget): Listener[] => listeners.get(target) ?? [];
  const listenerOf = (
    ...[type, handler, options]: Parameters<EventTarget['addEventListener']>
  ): Listener => {
    const given = typeof options === 'object' ? options : { capture: options };
    return { ...given, capture: !!given?.capture, type, handler: handler! };
  };
  const isLike = (a: Listener) => (b: Listener) =>
    a.type === b.type && a.handler === b.handler && a.capture === b.capture;
  const remove = (target: EventTarget, listener: Listener): void =>
    void listeners.set(
      target,
      listenersOn(target).filter((other) => !isLike(listener)(other)),
    );

  prototype.addEventListener = function (...given) {
    const listener = listenerOf(...given);
    if (listener.signal?.aborted || listenersOn(this).some(isLike(listener))) return;
    listeners.set(this, [...listenersOn(this), listener]);
    listener.signal?.addEventListener('abort', () => remove(this, listener));
  };
  prototype.removeEventListener = function (...given) {
    remove(this, listenerOf(...given));
  };
  prototype.dispatchEvent = function (event) {
    const path: Target[] = [];
    for (let node: Target | null = this as Target; node; node = node._getParent()) path.push(node);
    Object.assign(event, { target: this, composedPath: () => path });
    const visit = (node: Target, capture: boolean): void => {
      if (event.cancelBubble) return;
      Object.assign(event, { currentTarget: node });
      for (const listener of listenersOn(node)) {
        const { type, handler, once } = listener;
        const isGone = !listenersOn(node).includes(listener);
        if (isGone || type !== event.type || listener.capture !== capture) continue;
        if (once) remove(node, listener);
        if ('handleEvent' in handler) handler.handleEvent(event);
        else handler.call(node, event);
        if (Reflect.get(event, '_stopImmediatePropagationFlag')) return;
      }
    };
    for (const node of path.toReversed()) visit(node, true);
    for (const node of event.bubbles ? path : path.slice(0, 1)) visit(node, false);
    return !event.defaultPrevented;
  };
}
