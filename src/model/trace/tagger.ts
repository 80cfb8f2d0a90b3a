// Writes each stream's place into a copy of the source, for the build, Vitest and the sandbox alike.
import { hasError, treeOf, type Node } from './parse.ts';
import type { Place } from './trace.ts';

/** An expression to be handed to `tag` or `at` of tags.ts, with the index of its first place. */
interface Wrap {
  readonly node: Node;
  readonly call: '__tag' | '__at';
  readonly place: number;
}

const TAGS = 'src/model/trace/tags.ts';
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
  const { places, wraps } = find(source, file);
  if (places.length === 0) return source;
  const insertions = wraps.flatMap(({ node, call, place }) => {
    const number = first === undefined ? `__first + ${place}` : first + place;
    // The brackets would end the short circuit of an optional chain.
    const after =
      call === '__at' && isOptional(node) && node.nextSibling?.name === '.' ? ')?' : ')';
    return [
      { at: node.from, text: `${call}(${number}, ` },
      { at: node.to, text: after },
    ];
  });
  const code = insertions
    .sort((a, b) => a.at - b.at)
    .map(({ at, text }, index, all) => text + source.slice(at, all[index + 1]?.at));
  const path = `${'../'.repeat(file.split('/').length - 1) || './'}${TAGS}`;
  const imports = `import { addPlaces as __add, at as __at, tag as __tag } from '${path}';`;
  const table = first === undefined ? `const __first = __add(${JSON.stringify(places)});` : '';
  return imports + table + source.slice(0, insertions[0]?.at) + code.join('');
}

export function placesIn(source: string, file: string): Place[] {
  return find(source, file).places;
}

function find(source: string, file: string): { places: Place[]; wraps: Wrap[] } {
  const [places, wraps]: [Place[], Wrap[]] = [[], []];
  if (UNTAGGED.test(file) || !/rxjs|pipe|subscribe|watch|hot|cold/.test(source))
    return { places, wraps };
  const textOf = (node?: Node | null): string => (node ? source.slice(node.from, node.to) : '');
  const tree = treeOf(source);
  const imported = importsOf(tree.topNode, textOf);
  const piped = new Set<number>();

  const add = (kind: Place['kind'], name: string, node: Node): void => {
    const before = source.slice(0, node.from).split('\n');
    const [line, column] = [before.length, before.at(-1)!.length];
    places.push({
      kind,
      name: name.slice(0, 100),
      label: labelOf(node, textOf),
      file,
      line,
      column,
    });
  };
  const wrap = (call: Wrap['call'], node: Node): unknown =>
    wraps.push({ call, node, place: places.length });

  tree.iterate({
    enter: ({ name: type, node }) => {
      if (type !== 'CallExpression' && type !== 'NewExpression') return;
      const callee = calleeOf(node);
      const object = callee?.name === 'MemberExpression' ? callee.firstChild : null;
      const word = object ? callee?.lastChild : callee;
      const args = node.getChild('ArgList')?.getChildren('Expression') ?? [];
      // Code that does not parse is left for the compiler to report.
      if (!word || piped.has(node.from + node.to * source.length) || hasError(node)) return;
      const name = textOf(word);
      const ofRxjs = object ? imported.get(textOf(object)) === '*' && name : imported.get(name);

      if (ofRxjs) {
        if (
          /^(pipe|bind\w+)$/.test(ofRxjs) ||
          (type === 'NewExpression' && !/(Subject|Observable)$/.test(ofRxjs))
        )
          return;
        wrap('__tag', node);
        add(ofRxjs.endsWith('Subject') ? 'subject' : 'creation', ofRxjs, word);
      } else if (type === 'NewExpression' || object?.name === 'super') {
        return;
      } else if (
        name === 'hot' ||
        name === 'cold' ||
        (name === 'watch' && args.length === 2 && /String$/.test(args[0]!.name))
      ) {
        wrap('__tag', node);
        add(name === 'watch' ? name : 'creation', name, word);
      } else if (object && name === 'subscribe') {
        wrap('__at', object);
        add(name, name, word);
      } else if (object && name === 'pipe' && !imported.has(textOf(object))) {
        // Spread operators cannot be counted, so those that RxJS makes are tagged as they are made.
        if (args.length === 0 || node.getChild('ArgList')?.getChild('Spread')) return;
        wrap('__at', object);
        for (const arg of args) {
          piped.add(arg.from + arg.to * source.length);
          const made = arg.name === 'CallExpression' ? calleeOf(arg) : arg;
          const own = textOf(made?.name === 'MemberExpression' ? made.lastChild : made);
          add('operator', imported.get(own) ?? (/^#?[\w$]+$/.test(own) ? own : 'operator'), arg);
        }
      }
    },
  });
  return { places, wraps };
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
