// A running test cannot see its own variables' names or lines, so they are written into its source.

const TEST = /^(\s*)(test|it)(?=[.(])/;
const STREAM =
  /(?:([\w$]+)\s*[=:]\s*(?:\(\) => )?)?(?<![\w$.]|function )((?:\w+\.)?(hot|cold|expectObservable))\((?=\s*(?:\w+\((?=[\w$]+\)))?([A-Za-z_](?:[\w$.]|\[\w+\])*)?(\()?)/g;

/** The source of a test file, with the same lines, telling the runner where and what things are. */
export function withLabels(source: string): string {
  const named = source.replace(STREAM, (call: string, ...groups: (string | undefined)[]) => {
    const [variable, helper = '', kind, argument] = groups;
    const own = argument && nameIn(argument);
    const name = (kind === 'expectObservable' ? own : (variable ?? own)) ?? kind ?? '';
    // A regular expression, because quotes would break a string in which the call was only mentioned.
    return `${call.slice(0, -helper.length - 1)}__labels().name(/${name}/.source, ${helper})(`;
  });
  return named
    .split('\n')
    .map((text, index) => text.replace(TEST, `$1__labels().line(${index + 1}, $2)`))
    .join('\n');
}

/** A lane has little room, so `game.cells[8].face$.pipe` is just `face$`. */
function nameIn(path: string): string {
  const parts = path.replace(/\[\w+\]|\.pipe$/g, '').split('.');
  return (
    parts.findLast((part) => part.endsWith('$')) ??
    parts.join('.').replace(/^(hot|cold)$/, 'output')
  );
}
