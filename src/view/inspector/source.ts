import WATCHED from 'virtual:watched';
import { excerptOf } from '../../model/inspector/excerpt.ts';
import type { Source } from '../../model/inspector/lanes.ts';
import { element } from '../dom.ts';
import { codeBlock } from '../shared/marbles/code.ts';

/** The build reads the real files, so these cannot go stale. */
const FILES = import.meta.glob<string>(
  [
    '/src/model/{board,cell,game,outcome,session,status,timer}.ts',
    '/src/model/{shared/cues,shared/mouse,shared/touch,saves/saves}.ts',
    '/src/view/{board,cell,scoreboard,input/mouse,shared/messages,sound/synth}.ts',
    '/src/controller/{board,cell,game,input/mount,sound/mount,speech/mount}.ts',
  ],
  { query: '?raw', import: 'default', eager: true },
);

export function textOf([file, ...declarations]: Source): string {
  return excerptOf(FILES[`/src/${file}`] ?? '', declarations);
}

/** The source of a lane's stream, or of a node of the map. */
export class SourceView {
  readonly element = element('div', { class: 'stack origin' });
  #shown: string | null = null;

  show(name: string, source: Source | null): void {
    if (name === this.#shown) return;
    this.#shown = name;
    const found = source ? { file: source[0], text: textOf(source) } : WATCHED[name];
    const where = found ? `src/${found.file}` : 'This name is not spelt out in src. Search for:';
    const text = found?.text ?? 'watch(';
    this.element.replaceChildren(element('code', {}, where), codeBlock('Source', text));
  }

  focus(): void {
    this.element.querySelector('pre')?.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: 'nearest' });
  }
}
