// A running test cannot see its own variables' names or lines, so they are written into its source.
import { hasError, treeOf, type Node } from '../../trace/parse.ts';

const TESTS = ['test', 'it'];
const INPUTS = ['hot', 'cold', 'createHotObservable', 'createColdObservable'];
const OUTPUT = 'expectObservable';
const NAMES = ['VariableName', 'VariableDefinition', 'PropertyName', 'PropertyDefinition'];

/**
 * The source of a test file, with the same lines. Only arguments are wrapped, so a method keeps its
 * `this`: `hot(text)` becomes `hot(...__labels().name("move$", [text]))`.
 */
export function withLabels(source: string): string {
  const insertions: [at: number, text: string][] = [];
  const inputs = new Set<string>();
  treeOf(source).iterate({
    enter({ name, node }) {
      const args = name === 'CallExpression' && node.getChild('ArgList');
      const label = args && labelOf(node, source, inputs);
      // Code that does not parse is left for the compiler to report.
      if (!label || hasError(node)) return;
      insertions.push([args.from + 1, `...__labels().${label}, [`], [args.to - 1, '])']);
    },
  });
  return insertions
    .sort(([a], [b]) => a - b)
    .reduceRight((text, [at, added]) => text.slice(0, at) + added + text.slice(at), source);
}

/** `inputs` gathers the names of the present test's inputs. */
function labelOf(call: Node, source: string, inputs: Set<string>): string | null {
  const path = pathOf(call.firstChild, source);
  const lineAt = (offset: number): number => source.slice(0, offset).split('\n').length;
  if (TESTS.includes(path[0] ?? '')) {
    inputs.clear();
    return `lines(${lineAt(call.from)}, ${lineAt(call.to)}`;
  }
  const helper = path.at(-1) ?? '';
  if (helper !== OUTPUT && !INPUTS.includes(helper)) return null;
  const variable = helper === OUTPUT ? undefined : variableOf(call, source);
  if (variable) inputs.add(variable);
  const [stream] = argumentsOf(call);
  const name = variable ?? nameIn(stream, source) ?? helper;
  if (helper !== OUTPUT || stream?.name !== 'CallExpression' || !inputs.has(name))
    return `name(${JSON.stringify(name)}`;
  // What is made from an input must not pass for it, so `countOf(click$)` is `countOf`.
  const [maker] = pathOf(stream, source);
  return `name(${JSON.stringify(maker === name ? 'output' : maker)}`;
}

/** The names in `game.cells[8].face$`, or in `test.each(rows)`. */
function pathOf(node: Node | null | undefined, source: string): string[] {
  if (!node) return [];
  if (NAMES.includes(node.name)) return [source.slice(node.from, node.to)];
  if (!/^(Member|Call|Instantiation|Postfix|TaggedTemplate)Expression$/.test(node.name)) return [];
  return [...pathOf(node.firstChild, source), ...pathOf(node.getChild('PropertyName'), source)];
}

function argumentsOf(call: Node): Node[] {
  return call.getChild('ArgList')?.getChildren('Expression') ?? [];
}

/** What an input is assigned to, with or without a `pipe` after it or a `() =>` before it. */
function variableOf(node: Node, source: string): string | undefined {
  const { parent, prevSibling: sign } = node;
  if (!parent) return undefined;
  if (!sign || sign.name === 'Arrow') return variableOf(parent, source);
  if (sign.name !== 'Equals' && parent.name !== 'Property') return undefined;
  const before = sign.prevSibling;
  return pathOf(before?.name === 'TypeAnnotation' ? before.prevSibling : before, source).at(-1);
}

/** A lane has little room, so `game.cells[8].face$.pipe(…)` and `kindsOf(face$)` are just `face$`. */
function nameIn(stream: Node | undefined, source: string): string | undefined {
  const args = stream?.firstChild?.name === 'VariableName' ? argumentsOf(stream) : [];
  const isWrapped = args.length === 1 && args[0]?.name === 'VariableName';
  const path = pathOf(isWrapped ? args[0] : stream, source);
  const parts = path.filter((part) => part !== 'pipe');
  if (stream?.name === 'CallExpression' && INPUTS.includes(parts.at(-1) ?? '')) return 'output';
  return parts.findLast((part) => part.endsWith('$')) ?? (parts.join('.') || undefined);
}
