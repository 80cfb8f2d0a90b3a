import { element, type Child } from '../../dom.ts';
import './code.css';

const TOKEN =
  /(?<comment>\/\*[^]*?\*\/|\/\/.*)|(?<string>'[^'\n]*'|`[^`]*`)|(?<keyword>\b(?:const|export|for|from|function|get|if|import|interface|new|readonly|return|type)\b)|(?<stream>\w+\$)/g;

/** TypeScript in a few colours. It scrolls, so it can take the focus. */
export function codeBlock(label: string, source: string): HTMLElement {
  const attributes = { class: 'source', role: 'group', 'aria-label': label, tabindex: 0 };
  return element('pre', attributes, ...coloured(source));
}

/** A whole file, with some of its lines marked. They are counted from 1. */
export function excerptBlock(
  label: string,
  { source, from, to }: { source: string; from: number; to: number },
): HTMLElement {
  const lines = source.split(/(?<=\n)/);
  const part = (start: number, end?: number): Child[] => coloured(lines.slice(start, end).join(''));
  const block = codeBlock(label, '');
  block.append(
    element('span', {}, ...part(0, from - 1)),
    element('mark', {}, ...part(from - 1, to)),
    element('span', {}, ...part(to)),
  );
  return block;
}

export function scrollToExcerpt(block: HTMLElement): void {
  block.scrollTop = (block.querySelector('mark')?.offsetTop ?? 0) - block.clientHeight / 4;
}

function coloured(source: string): Child[] {
  const parts: Child[] = [];
  let done = 0;
  for (const { 0: text, index, groups = {} } of source.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    parts.push(source.slice(done, index), element('span', { class: kind }, text));
    done = index + text.length;
  }
  return [...parts, source.slice(done)];
}
