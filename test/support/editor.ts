// The course's editor on happy-dom.
import { EditorView } from '@codemirror/view';
import { expect } from 'vitest';
import { until } from './page-browser.ts';

export { until };

const editor = () =>
  until(() => EditorView.findFromDOM(document.querySelector('.code-editor').shadowRoot.firstChild));

export const code = async () => (await editor()).state.doc.toString();

export const expectResult = (page, result) =>
  until(() => expect(page.values('data-result')).toEqual([result]));

export async function type(insert) {
  const view = await editor();
  view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
}
