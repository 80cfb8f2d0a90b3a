// Writes each stream's place into a copy of the source, for the build, Vitest and the sandbox alike.
import { hasError, treeOf, type Node } from './parse.ts';
import { LONGEST_CHAIN, type Chain } from './tags.ts';
import type { Place } from './trace.ts';

/** An expression to be handed to a function of tags.ts, with the index of its chain. */
interface Wrap {
  node: Node;
  call: 'made' | 'at' | 'madeAt' | 'through';
  readonly chain: number;
}

const HERE = 'src/model/trace';
/** The tracer itself, what runs tests, lessons and exercises, and what `watch` is made of. */
const UNTAGGED =
  /^src\/model\/(trace\/|marbles\/|course\/(lessons\/run|\w+\.sandbox)\.ts|shared\/watcher\.ts)/;
const DECLARATIONS =
  /^(Variable|Property|Method|Function|Class)Declaration$|^AssignmentExpression$/;

/**
 * The source with the same lines, in which each operator, new stream and `subscribe` tells its place.
 * The places are written into it too, unless they are kept elsewhere and numbered from `first`.
 */
export function withTags(source: string, file: string, first?: number): string {
  const { chains, wraps } = find(source, file);
  if (chains.length === 0) return source;
  const insertions = wraps.flatMap(({ node, call, chain }) => {
    const number = first === undefined ? `__first + ${chain}` : first + chain;
    // The brackets would end the short circuit of an optional chain.
    const after =
      call !== 'made' && isOptional(node) && node.nextSibling?.name === '.' ? ')?' : ')';
    return [
      { at: node.from, text: `__tags.${call}(${number}, ` },
      { at: node.to, text: after },
    ];
  });
  const code = insertions
    .sort((a, b) => a.at - b.at)
    .map(({ at, text }, index, all) => text + source.slice(at, all[index + 1]?.at));
  const path = `${'../'.repeat(file.split('/').length - 1) || './'}${HERE}`;
  const imports = `import * as __tags from '${path}/tags.ts';`;
  const table =
    first === undefined
      ? `import { addChains as __add } from '${path}/chains.ts'; const __first = __add(${JSON.stringify(chains)});`
      : '';
  return imports + table + source.slice(0, insertions[0]?.at) + code.join('');
}

export function chainsIn(source: string, file: string): Chain[] {
  return find(source, file).chains;
}

function find(source: string, file: string): { chains: Chain[]; wraps: Wrap[] } {
  const [chains, wraps]: [Chain[], Wrap[]] = [[], []];
  if (UNTAGGED.test(file) || !/rxjs|pipe|subscribe|watch|hot|cold/.test(source))
    return { chains, wraps };
  const textOf = (node?: Node | null): string => (node ? source.slice(node.from, node.to) : '');
  const tree = treeOf(source);
  const imported = importsOf(tree.topNode, textOf);
  const keyOf = ({ from, to }: Node): number => from + to * source.length;
  const piped = new Set<number>();
  /** A chain is met from its end. These are the wraps that wait at the link before, by its key. */
  const waiting = new Map<number, Wrap>();

  const placeOf = (kind: Place['kind'], name: string, node: Node): Place => {
    const before = source.slice(0, node.from).split('\n');
    const [line, column] = [before.length, before.at(-1)!.length];
    return {
      kind,
      name: name.slice(0, 100),
      label: labelOf(node, textOf),
      file,
      line,
      column,
    };
  };
  const addChain = (call: Wrap['call'], node: Node, chain: Chain): Wrap => {
    wraps.push({ call, node, chain: chains.push(chain) - 1 });
    return wraps.at(-1)!;
  };
  const addPipe = (call: Node, input: Node, operators: Place[]): Wrap => {
    const next = waiting.get(keyOf(call));
    const chain = next && chains[next.chain]!;
    // It joins a `subscribe` that follows it, but not another `pipe`.
    if (!next || chain?.length !== 2) return addChain('at', input, [null, null, ...operators]);
    chain.push(...operators);
    return Object.assign(next, { call: 'through', node: input });
  };
  const addMade = (node: Node, place: Place): void => {
    const next = waiting.get(keyOf(node));
    if (!next) return void addChain('made', node, [place, null]);
    chains[next.chain]![0] = place;
    if (next.call === 'at') next.call = 'madeAt';
    else wraps.push({ call: 'made', node, chain: next.chain });
  };

  tree.iterate({
    enter: ({ name: type, node }) => {
      if (type !== 'CallExpression' && type !== 'NewExpression') return;
      const callee = calleeOf(node);
      const object = callee?.name === 'MemberExpression' ? callee.firstChild : null;
      const word = object ? callee?.lastChild : callee;
      const args = node.getChild('ArgList')?.getChildren('Expression') ?? [];
      // Code that does not parse is left for the compiler to report.
      if (!word || piped.has(keyOf(node)) || hasError(node)) return;
      const name = textOf(word);
      const ofRxjs = object ? imported.get(textOf(object)) === '*' && name : imported.get(name);

      if (ofRxjs) {
        if (
          /^(pipe|bind\w+)$/.test(ofRxjs) ||
          (type === 'NewExpression' && !/(Subject|Observable)$/.test(ofRxjs))
        )
          return;
        addMade(node, placeOf(ofRxjs.endsWith('Subject') ? 'subject' : 'creation', ofRxjs, word));
      } else if (type === 'NewExpression' || object?.name === 'super') {
        return;
      } else if (
        name === 'hot' ||
        name === 'cold' ||
        (name === 'watch' && args.length === 2 && /String$/.test(args[0]!.name))
      ) {
        addMade(node, placeOf(name === 'watch' ? name : 'creation', name, word));
      } else if (object && name === 'subscribe') {
        waiting.set(keyOf(object), addChain('at', object, [null, placeOf(name, name, word)]));
      } else if (object && name === 'pipe' && !imported.has(textOf(object))) {
        // Spread operators cannot be counted, so those that RxJS makes are tagged as they are made.
        if (args.length === 0 || node.getChild('ArgList')?.getChild('Spread')) return;
        if (args.length + 2 > LONGEST_CHAIN) return;
        const operators = args.map((arg) => {
          piped.add(keyOf(arg));
          const made = arg.name === 'CallExpression' ? calleeOf(arg) : arg;
          const own = textOf(made?.name === 'MemberExpression' ? made.lastChild : made);
          const known = imported.get(own) ?? (/^#?[\w$]+$/.test(own) ? own : 'operator');
          return placeOf('operator', known, arg);
        });
        waiting.set(keyOf(object), addPipe(node, object, operators));
      }
    },
  });
  return { chains, wraps };
}

/** What RxJS calls each name that is imported from it; '*' for all of it, and '' for another package. */
function importsOf(script: Node, textOf: (node?: Node | null) => string): Map<string, string> {
  const names = new Map<string, string>();
  for (const declaration of script.getChildren('ImportDeclaration')) {
    const isRxjs = /^.rxjs(\/operators)?.$/.test(textOf(declaration.getChild('String')));
    const whole = declaration.getChild('VariableDefinition');
    if (whole && declaration.getChild('Star')) names.set(textOf(whole), isRxjs ? '*' : '');
    if (!isRxjs) continue;
    for (const local of declaration.getChild('ImportGroup')?.getChildren('VariableDefinition') ??
      []) {
      const before = local.prevSibling;
      names.set(textOf(local), textOf(before?.name === 'as' ? before.prevSibling : local));
    }
  }
  return names;
}

function calleeOf(call: Node): Node | null {
  const callee = call.name === 'NewExpression' ? call.getChild('Expression') : call.firstChild;
  return callee?.name === 'InstantiationExpression' ? callee.firstChild : callee;
}

/** A local constant names a place only if it is named as a stream is. */
function labelOf(node: Node, textOf: (node?: Node | null) => string): string {
  for (let { parent } = node; parent; parent = parent.parent) {
    if (!DECLARATIONS.test(parent.name)) continue;
    const name =
      parent.name === 'AssignmentExpression'
        ? parent.getChild('MemberExpression')?.lastChild
        : ['VariableDefinition', 'PropertyDefinition', 'PrivatePropertyDefinition']
            .map((type) => parent?.getChild(type))
            .find(Boolean);
    const label = textOf(name).slice(0, 100);
    const isLocal = parent.name === 'VariableDeclaration' && parent.parent?.name === 'Block';
    const isMade = node.parent?.parent?.from === parent.from;
    if (label && label !== 'constructor' && (!isLocal || isMade || label.endsWith('$')))
      return label;
  }
  return '';
}

function isOptional(node: Node | null): boolean {
  if (!node || !/^(Member|Call|Postfix)Expression$/.test(node.name)) return false;
  return node.getChild('?.') !== null || isOptional(node.firstChild);
}
