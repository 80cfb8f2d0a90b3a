import type TypeScript from 'typescript';

type Files = Readonly<Record<string, string>>;

/** Offsets in a text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Description {
  readonly signature: string;
  readonly summary: string;
}

export interface Suggestion {
  readonly name: string;
  /** TypeScript's word for it: `function`, `const`, `property`… */
  readonly kind: string;
  /** Higher for what is more likely to be wanted. */
  readonly rank: number;
  readonly description: Description | null;
  /** Where it is imported from, and the edits that import it, if it is not in scope yet. */
  readonly module: string;
  readonly edits: readonly (Span & { readonly insert: string })[];
}

export interface Answers {
  readonly errors: readonly (Span & { readonly message: string })[];
  readonly describe: (Span & Description) | null;
  readonly suggest: readonly Suggestion[];
}

export interface Question {
  readonly topic: keyof Answers;
  /** The whole project, by path. It imports what it needs, and only `path` is checked. */
  readonly files: Files;
  readonly path: string;
  readonly offset: number;
}

/** The sandbox's `vitest` has these. The package's own declarations are a hundred files. */
const VITEST = `type Define = (name: string, body: () => unknown) => void;
export const test: Define & { each: any }, it: typeof test, describe: typeof test;
export const beforeEach: (body: () => unknown) => void, afterEach: typeof beforeEach;
export const expect: any;`;
/** Completion offers the exports of these files, before they are imported. */
const OFFERED = /^\/(node_modules\/rxjs\/index\.d|src\/model\/[^/]+)\.ts$/;
/** Describing costs a few milliseconds for each name. */
const MOST_DESCRIBED = 30;
const PREFERENCES: TypeScript.UserPreferences = {
  quotePreference: 'single',
  importModuleSpecifierEnding: 'js',
  autoImportSpecifierExcludeRegexes: ['^rxjs/'],
};

/** TypeScript's language service, on a project that is all in memory. */
export class TypeChecker {
  readonly #ts: typeof TypeScript;
  readonly #declarations: Files;
  readonly #service: TypeScript.LanguageService;
  #files = new Map<string, string>();
  #path = '';

  constructor(ts: typeof TypeScript, declarations: Files) {
    this.#ts = ts;
    this.#declarations = { ...declarations, 'node_modules/vitest/index.d.ts': VITEST };
    const options = {
      strict: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.Preserve,
      moduleDetection: ts.ModuleDetectionKind.Force,
      lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
      allowImportingTsExtensions: true,
    };
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => options,
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/lib.es2023.d.ts',
      getScriptFileNames: () =>
        [...this.#files.keys()].filter((path) => path === this.#path || OFFERED.test(path)),
      // A file is parsed again when its version differs, so its text will do for one.
      getScriptVersion: (path) => this.#files.get(path) ?? '',
      getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(this.#files.get(path) ?? ''),
      fileExists: (path) => this.#files.has(path),
      readFile: (path) => this.#files.get(path),
    });
  }

  answer({ topic, files, path, offset }: Question): Answers[keyof Answers] {
    const all = Object.entries({ ...this.#declarations, ...files });
    this.#files = new Map(all.map(([path, text]) => [`/${path}`, text]));
    this.#path = `/${path}`;
    if (topic === 'errors') return this.#errors();
    return topic === 'describe' ? this.#describe(offset) : this.#suggest(offset);
  }

  #errors(): Answers['errors'] {
    // The types of code that does not parse are only guesses.
    const [slip] = this.#service.getSyntacticDiagnostics(this.#path);
    const errors = slip ? [slip] : this.#service.getSemanticDiagnostics(this.#path);
    return errors.map(({ start = 0, length = 0, messageText }) => ({
      ...spanOf({ start, length }),
      message: this.#ts.flattenDiagnosticMessageText(messageText, '\n'),
    }));
  }

  #describe(offset: number): Answers['describe'] {
    const info = this.#service.getQuickInfoAtPosition(this.#path, offset);
    // A name that is not known has no kind, and is said to be `any`.
    return info?.kind ? { ...spanOf(info.textSpan), ...this.#descriptionOf(info) } : null;
  }

  #suggest(offset: number): Suggestion[] {
    const before = this.#files.get(this.#path)?.slice(0, offset) ?? '';
    const typed = /[\w$]*$/.exec(before.slice(-100))![0].toLowerCase();
    const options = { ...PREFERENCES, includeCompletionsForModuleExports: typed !== '' };
    const all = this.#service.getCompletionsAtPosition(this.#path, offset, options)?.entries ?? [];
    const entries = all.filter(({ name }) => name.toLowerCase().startsWith(typed));
    const format = this.#ts.getDefaultFormatCodeSettings('\n');

    return entries.map(({ name, kind, sortText, hasAction, source, data }) => {
      const details =
        hasAction || entries.length <= MOST_DESCRIBED
          ? this.#service.getCompletionEntryDetails(
              this.#path,
              offset,
              name,
              { ...format, indentSize: 2 },
              source,
              PREFERENCES,
              data,
            )
          : undefined;
      const changes = details?.codeActions?.[0]?.changes[0]?.textChanges ?? [];
      return {
        name,
        kind,
        // Names in scope, then imports, then the DOM's thousand globals, then what is deprecated.
        rank: sortText.startsWith('z') ? 0 : hasAction ? 2 : sortText < '15' ? 3 : 1,
        description: details ? this.#descriptionOf(details) : null,
        module: this.#ts.displayPartsToString(details?.sourceDisplay),
        edits: changes.map(({ span, newText }) => ({ ...spanOf(span), insert: newText })),
      };
    });
  }

  #descriptionOf(info: Pick<TypeScript.QuickInfo, 'displayParts' | 'documentation'>): Description {
    const { displayPartsToString: textOf } = this.#ts;
    const [summary = ''] = textOf(info.documentation).split(/\n\s*\n/);
    return {
      signature: textOf(info.displayParts).replace(/^\(alias\) |\nimport \S+$/g, ''),
      summary: summary.replace(/\{@link (.+?)\s*\}|`/g, '$1').replace(/\s+/g, ' '),
    };
  }
}

function spanOf({ start, length }: TypeScript.TextSpan): Span {
  return { from: start, to: start + length };
}
