import { distinctUntilChanged, type Observable, type Subscription } from 'rxjs';
import type { ShownTrace } from '../../../model/trace/stepping.ts';
import { sourceOf, type Place } from '../../../model/trace/trace.ts';
import { element } from '../../dom.ts';
import { setText } from '../elements.ts';
import { codeBlock, excerptBlock, scrollToExcerpt } from '../marbles/code.ts';
import './trace.css';

interface Shown extends Pick<ShownTrace, 'files'> {
  readonly place?: Place;
}

/** A file, with the line of one place lit. */
export class SourceView {
  readonly #where = element('code');
  readonly #block = codeBlock('Source', '');
  readonly element = element('div', { class: 'origin', hidden: true }, this.#where, this.#block);

  bind(shown$: Observable<Shown>): Subscription {
    const textOf = ({ files, place }: Shown): string | undefined =>
      place && Object.hasOwn(files, place.file) ? files[place.file] : undefined;
    return shown$
      .pipe(
        distinctUntilChanged((a, b) => a.place?.line === b.place?.line && textOf(a) === textOf(b)),
      )
      .subscribe((shown) => {
        const [{ place }, source] = [shown, textOf(shown)];
        this.element.hidden = source === undefined;
        if (!place || source === undefined) return;
        setText(this.#where, sourceOf(place));
        const { childNodes } = excerptBlock('', { source, from: place.line, to: place.line });
        this.#block.replaceChildren(...childNodes);
        scrollToExcerpt(this.#block);
      });
  }
}
