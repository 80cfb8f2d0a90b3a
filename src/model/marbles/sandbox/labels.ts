// A running test cannot see its own variables' names or lines, so they are written into its source.

const TEST = /^(\s*)(test|it)(?=[.(])/;
const STREAM =
  /(?:([\w$]+)\s*[=:]\s*(?:\(\) => )?)?(?<![\w$.]|function )((?:\w+\.)?(hot|cold|expectObservable))\((?=\s*(?:\w+\((?=[\w$]+\)))?([A-Za-z_][\w$.]*)?(\()?)/g;

/** The source of a test file, with the same lines, telling the runner where and what things are. */
export function withLabels(source: string): string {
  const named = source.replace(STREAM, (call: string, ...groups: (string | undefined)[]) => {
    const [variable, helper = '', kind, argument] = groups;
    const own = argument?.replace(/\.pipe$/, '').replace(/^(hot|cold)$/, 'output');
    const name = (kind === 'expectObservable' ? own : (variable ?? own)) ?? kind ?? '';
    // A regular expression, because quotes would break a string in which the call was only mentioned.
    return `${call.slice(0, -helper.length - 1)}__labels().name(/${name}/.source, ${helper})(`;
  });
  return named
    .split('\n')
    .map((text, index) => text.replace(TEST, `$1__labels().line(${index + 1}, $2)`))
    .join('\n');
}
