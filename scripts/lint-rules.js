// The rules of docs/architecture.md that no published ESLint plugin holds.
import { dirname, resolve, sep } from 'node:path';

const SHARED = ['records', 'formats', 'solver', 'marbles', 'trace', 'shared', 'services'];
const LAYERS = ['model', 'view', 'controller'];

/** "core", "shared" or a feature's name; undefined outside the three layers. */
function partOf(file) {
  const steps = file.split(sep);
  const [layer, folder, ...rest] = steps.slice(steps.lastIndexOf('src') + 1);
  if (!LAYERS.includes(layer)) return undefined;
  if (rest.length === 0) return 'core';
  return SHARED.includes(folder) ? 'shared' : folder;
}

const noImportBetweenFeatures = {
  create(context) {
    const own = partOf(context.filename);
    const allowed = own === 'core' ? ['core'] : ['core', 'shared', own];
    const check = (node, path) => {
      if (!own || !path?.startsWith('.')) return;
      const other = partOf(resolve(dirname(context.filename), path));
      if (allowed.includes(other)) return;
      const message = `${own} may not import ${other ?? path}. Let main.ts hand it a stream.`;
      context.report({ node, message });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType':
        (node) => check(node, node.source?.value),
    };
  },
};

const noModuleState = {
  create(context) {
    const report = (node) =>
      context.report({ node, message: 'No state lives in a module. Make it in a mount function.' });
    const runsOnImport = (node) =>
      context.sourceCode
        .getAncestors(node)
        .every(
          (parent) =>
            !/Function/.test(parent.type) &&
            (parent.type !== 'PropertyDefinition' || parent.static),
        );
    const isEmpty = (node) => (node?.elements ?? node?.properties)?.length === 0;
    return {
      VariableDeclaration: (node) => node.kind !== 'const' && runsOnImport(node) && report(node),
      'PropertyDefinition[static=true][readonly!=true]': report,
      VariableDeclarator: (node) => isEmpty(node.init) && runsOnImport(node) && report(node),
      // A collection that is filled as it is made is a constant, such as a table of names.
      NewExpression(node) {
        const name = context.sourceCode.getText(node.callee);
        const isConstant =
          /^(Set|Map|RegExp|URL|Intl\.\w+)$/.test(name) && node.arguments.length > 0;
        if (!isConstant && runsOnImport(node)) report(node);
      },
      'CallExpression[callee.name=/^share(Replay)?$/]': (node) =>
        runsOnImport(node) && report(node),
    };
  },
};

/** A controller may hand an element from one view to another, but never looks inside it. */
const noDom = {
  create(context) {
    const { getTypeAtLocation } = context.sourceCode.parserServices;
    const report = (node) =>
      context.report({ node, message: 'Elements and their events belong to a view.' });
    const isDom = (node) => {
      const type = getTypeAtLocation(node).getNonNullableType();
      return (
        ['nodeType', 'document', 'preventDefault'].some((name) => type.getProperty(name)) &&
        !type.getProperty('ports')
      );
    };
    return {
      MemberExpression: (node) => isDom(node.object) && report(node),
      ObjectPattern: (node) => isDom(node) && report(node),
      'CallExpression[callee.name="fromEvent"]': (node) => isDom(node.arguments[0]) && report(node),
      'ImportDeclaration[source.value=/view.dom\\.ts$/]': report,
    };
  },
};

export const architecture = {
  rules: {
    'no-import-between-features': noImportBetweenFeatures,
    'no-module-state': noModuleState,
    'no-dom': noDom,
  },
};
