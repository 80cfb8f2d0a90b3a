import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const lines = (count: number): Record<string, string> => ({
  display: '-webkit-box',
  '-webkit-box-orient': 'vertical',
  '-webkit-line-clamp': String(count),
  overflow: 'hidden',
});

// The page's style sheets stop at the shadow root, but its variables do not.
const STYLES = {
  '&': { maxHeight: 'var(--editor-height)', background: 'var(--page)', borderRadius: 'inherit' },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { font: 'inherit', scrollbarWidth: 'thin', borderRadius: 'inherit' },
  '.cm-content': { minHeight: '12em', caretColor: 'var(--text)' },
  '.cm-gutters': { background: 'var(--page)', color: 'var(--muted)', border: 'none' },
  '.cm-panels.cm-panels-bottom': {
    zIndex: '0',
    position: 'static',
    background: 'none',
    color: 'var(--muted)',
    borderColor: 'var(--line)',
  },
  '.bar': { padding: '0.3em 0.6em', fontSize: '0.9em', overflowWrap: 'anywhere' },
  '.bar p': { margin: '0', minHeight: '1lh', ...lines(3) },
  '.bar .type': lines(1),
  '.bar .wrong': { color: 'var(--caution)' },
  '.cm-tooltip': {
    maxWidth: 'min(38em, 90vw)',
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius)',
    background: 'var(--surface)',
    boxShadow: '0 2px 8px #0003',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { font: 'inherit', borderRadius: 'inherit' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '0.3em 0.6em' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    background: 'var(--accent-soft)',
    color: 'inherit',
  },
  '.cm-tooltip.cm-completionInfo': { padding: '0' },
  // They would cover the code, and the bar says the same.
  '@media (pointer: coarse)': { '.cm-tooltip-hover, .cm-completionInfo': { display: 'none' } },
  '.card': { margin: '0.4em 0.6em', fontSize: '0.9em', whiteSpace: 'pre-wrap', ...lines(12) },
  '.card p': { margin: '0.4em 0 0', fontFamily: 'system-ui' },
};

const COLOURS = [
  { tag: tags.keyword, color: 'var(--number-4)' },
  { tag: tags.string, color: 'var(--number-2)' },
  { tag: tags.comment, color: 'var(--muted)' },
  { tag: tags.typeName, color: 'var(--number-6)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--number-5)' },
  { tag: tags.function(tags.variableName), color: 'var(--number-1)' },
];

export const THEME: Extension = [
  EditorView.theme(STYLES),
  syntaxHighlighting(HighlightStyle.define(COLOURS)),
];
