import type { Problem, ToSandbox } from '../reports.ts';

/** What the entry of a program gets with each request. */
export interface Host {
  readonly post: (message: unknown) => void;
  readonly require: (path: string) => unknown;
  /** Stands in for a package. */
  readonly provide: (name: string, exports: object) => void;
  /** Makes a module run again when it is next required. */
  readonly forget: (path: string) => void;
  /** Makes every module run again, and where there is an edit of `PATH#SUFFIX`, in place of `PATH`. */
  readonly restart: (suffix: string) => void;
  /** Lets one module import only what `isAllowed`. */
  readonly confine: (path: string, isAllowed: (path: string) => boolean) => void;
  /** Whether an edited module's own statements are running. */
  readonly isLoading: () => boolean;
  /** An error's message, with the line that threw it. */
  readonly problemOf: (error: unknown) => Problem;
}

/** What the entry of a program exports. */
interface Entry {
  answer(request: unknown, host: Host): unknown;
}

type Guards = typeof import('./guards.sandbox.ts');
type Exports = Record<string | symbol, unknown>;

interface Module {
  /** The line of the whole program on which this module starts, and how many it has. */
  readonly start: number;
  readonly lines: number;
  readonly isEdited: boolean;
  /** Its source, if it is edited. */
  readonly edit?: string;
  /** The path of each import, by the name that the source gives it. */
  readonly imports: Readonly<Record<string, string>>;
  readonly run: (
    exports: Exports,
    require: (name: string) => unknown,
    module: { exports: Exports },
    labels: () => unknown,
  ) => void;
}

interface Scope {
  postMessage(message: unknown): void;
  addEventListener(type: string, listener: (event: { data: ToSandbox }) => void): void;
}

/**
 * The start of the worker. It is sent there as text, so it uses nothing outside itself. It removes
 * every global but the language's own, and then hands each request to the entry.
 */
export function loader(scope: Scope, entry: string, modules: Record<string, Module>): void {
  const send = scope.postMessage.bind(scope);
  const loaded = new Map<string, Exports>();
  const guards = (): Guards => load('src/model/marbles/sandbox/guards.sandbox.ts') as Guards;
  const confined = new Map<string, (path: string) => boolean>();
  let suffix = '';
  let loading = 0;

  const load = (path: string): Exports => {
    const [known, source] = [loaded.get(path), modules[path + suffix] ?? modules[path]];
    if (known) return known;
    if (!source) throw new Error(`"${path}" is not available in the page.`);
    const module = { exports: {} };
    const guarded = source.isEdited ? guards().guarded : (exports: Exports) => exports;
    // A test's imports wait until they are used, so one that needs Node spoils no other test.
    const require = (name: string): Exports => {
      const target = source.imports[name] ?? name;
      if (typeof target !== 'string' || confined.get(path)?.(target) === false)
        throw new Error(`Code that is marked may not import "${name}".`);
      if (target === 'rxjs') return guarded(load(target));
      if (target === 'rxjs/testing') return load('rxjs').testing as Exports;
      if (target === 'rxjs/operators') return guarded(load('rxjs').operators as Exports);
      if (target in modules && !path.startsWith('test/')) return load(target);
      return new Proxy<Exports>({}, { get: (_, key) => key === '__esModule' || load(target)[key] });
    };
    loaded.set(path, module.exports);
    loading += Number(source.isEdited);
    try {
      source.run(module.exports, require, module, () => load('labels'));
    } catch (error) {
      loaded.delete(path);
      throw error;
    } finally {
      loading -= Number(source.isEdited);
    }
    loaded.set(path, module.exports);
    return module.exports;
  };

  const problemOf = (error: unknown): Problem => {
    const { name, message = String(error), stack = '' } = Object(error) as Partial<Error>;
    const places = [...String(stack).matchAll(/:(\d+):\d+\)?$/gm)].flatMap(([, at]) =>
      Object.entries(modules)
        .map(([file, { start, lines, isEdited }]) => ({
          file,
          line: Number(at) - start + 1,
          lines,
          isEdited,
        }))
        .filter(
          ({ file, line, lines }) =>
            line >= 1 && line <= lines && /^(?!.*\/(marbles|trace)[/.]).*\.ts(#\d+)?$/.test(file),
        ),
    );
    const place = places.find(({ isEdited }) => isEdited) ?? places[0];
    const kind = name === 'AssertionError' ? 'assertion' : 'error';
    const isAdvised = kind === 'error' && Object.values(modules).some(({ isEdited }) => isEdited);
    const said = String(message).slice(0, 1000);
    const { edit = '', imports = {} } = modules[place?.file ?? ''] ?? {};
    const missing =
      edit && name === 'TypeError'
        ? guards().adviceOnImports(edit, place!.line, (from) => loaded.get(imports[from] ?? ''))
        : undefined;
    return {
      kind,
      message: missing ?? (isAdvised ? guards().adviceOn(said, edit) : said),
      file: place?.file.split('#')[0],
      line: place?.line,
    };
  };

  const host: Host = {
    post: (value) => send({ kind: 'value', value }),
    require: load,
    provide: (name, exports) => void loaded.set(name, exports as Exports),
    forget: (path) => void loaded.delete(path),
    restart: (next) => ((suffix = next), loaded.clear()),
    confine: (path, isAllowed) => void confined.set(path, isAllowed),
    isLoading: () => loading > 0,
    problemOf,
  };
  // One message at a time, so that an echo says that all before it has been answered.
  let answered: Promise<unknown> = Promise.resolve();
  scope.addEventListener('message', ({ data }) => {
    answered = answered
      .then(() =>
        data.kind === 'request'
          ? (load(entry) as unknown as Entry).answer(data.request, host)
          : send(data),
      )
      .catch((error: unknown) => send({ kind: 'problem', problem: problemOf(error) }));
  });

  const kept =
    /^(Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|Promise|RegExp|JSON|Math|Intl|Reflect|Proxy|Iterator|(Weak)?(Map|Set)|WeakRef|(Aggregate|Range|Reference|Syntax|Type|URI)?Error|\w+\d\w*Array|ArrayBuffer|DataView|Text(En|De)coder|parse(Int|Float)|is(NaN|Finite)|(en|de)codeURI(Component)?|(set|clear)(Timeout|Interval)|queueMicrotask|structuredClone|atob|console|globalThis)$/;
  // Chromium keeps `fetch` and its kin on the prototypes of the global object.
  for (
    let owner: object | null = scope;
    owner && owner !== Object.prototype;
    owner = Reflect.getPrototypeOf(owner)
  ) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!kept.test(name)) Reflect.deleteProperty(owner, name);
    }
  }
  // Chai announces its plugins by events. The real classes could send messages to this worker.
  class EventTarget {
    dispatchEvent = (): boolean => true;
  }
  Object.assign(scope, { EventTarget, Event: Object });
  // A stack starts in RxJS, and the line that matters is often far down it.
  Reflect.set(Error, 'stackTraceLimit', 100);
  send({ kind: 'alive' });
}
