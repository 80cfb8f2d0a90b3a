import { byId } from '../dom.ts';

/** Makes the notes under the board a tab stop while they overflow, so that keys can scroll them. */
export function scrollNotesByKey(): void {
  const notes = byId('notes');
  const observer = new ResizeObserver(() => {
    notes.tabIndex = notes.scrollHeight > notes.clientHeight ? 0 : -1;
  });
  for (const box of [notes, ...notes.children]) observer.observe(box);
}
