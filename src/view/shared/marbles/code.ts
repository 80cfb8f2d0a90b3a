import { element, type Child } from '../../dom.ts';
import './code.css';

const TOKEN =
  /(?<comment>\/\*[^]*?\*\/|\/\/.*)|(?<string>'[^'\n]*'|`[^`]*`)|(?<keyword>\b(?:const|export|for|from|function|get|if|import|interface|new|readonly|return|type)\b)|(?<stream>\w+\$)/g;

/** TypeScript in a few colours. It scrolls, so it can take the focus. */
export function codeBlock(label: string, source: string): HTMLElement {
  const parts: Child[] = [];
  let done = 0;
  for (const { 0: text, index, groups = {} } of source.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    parts.push(source.slice(done, index), element('span', { class: kind }, text));
    done = index + text.length;
  }
  const attributes = { class: 'source', role: 'group', 'aria-label': label, tabindex: 0 };
  return element('pre', attributes, ...parts, source.slice(done));
}
