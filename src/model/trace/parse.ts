import { parser } from '@lezer/javascript';

export type Tree = ReturnType<typeof parser.parse>;
export type Node = Tree['topNode'];

/** The syntax tree of TypeScript. Code that is wrong has one too, with errors in it. */
export function treeOf(source: string): Tree {
  // The parser does not know an arrow function's `(x): x is T`, so it is shown `(x): T`.
  const shown = source.replace(/(?<=\): )\w+ is /g, ({ length }) => ' '.repeat(length));
  return parser.configure({ dialect: 'ts' }).parse(shown);
}

export function hasError(node: Node): boolean {
  let found = false;
  node.toTree().iterate({ enter: ({ type }) => void (found ||= type.isError) });
  return found;
}
