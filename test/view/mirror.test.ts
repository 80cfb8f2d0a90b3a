// @vitest-environment happy-dom
import { BehaviorSubject } from 'rxjs';
import { expect, onTestFinished, test } from 'vitest';
import { describe, dispatch } from '../../src/view/shared/small-dom/describe.ts';
import { MirrorView } from '../../src/view/shared/small-dom/mirror.ts';

/** Both sides of the mirror, with no worker between them. */
function mirrorOf(html) {
  const root = Object.assign(document.createElement('div'), { innerHTML: html });
  const view = new MirrorView(2);
  const elements = new BehaviorSubject(describe(root));
  const bound = view.bind(elements);
  bound.add(
    view.event$.subscribe((event) => (dispatch(root, event), elements.next(describe(root)))),
  );
  document.body.append(view.element);
  onTestFinished(() => (bound.unsubscribe(), view.element.remove()));
  return { root, view, copy: view.element.shadowRoot };
}

test('text keeps its place among the elements, and stays text', () => {
  const { copy } = mirrorOf('<p>a<b>&lt;i&gt;</b>c<!-- no -->d<i>e</i></p>');
  expect(copy.firstChild.innerHTML).toBe('<p>a<b>&lt;i&gt;</b>cd<i>e</i></p>');
});

test('nothing is copied that could run, lead away, fetch or command the page', () => {
  const { copy } =
    mirrorOf(`<a href="#x">a</a><img alt="x"><form action="#x"><input name="x"></form>
    <button id="x" onclick="x" data-command="x" data-page="x" popovertarget="x"
      style="position: fixed; background: url(x); border-image: image-set('x' 1x); color: red; width: 1e9px"></button>`);
  const all = [...copy.querySelectorAll('*')];
  expect(new Set(all.map(({ localName }) => localName))).toEqual(
    new Set(['div', 'span', 'button']),
  );
  expect(all.flatMap((element) => element.getAttributeNames()).sort()).toEqual([
    'aria-label',
    'style',
  ]);
  expect(copy.querySelector('button').style.cssText).toBe('color: red;');
});

test('clicks, taps and keys reach their element, and the focus outlasts a redrawing', () => {
  const { root, view, copy } = mirrorOf('<button data-state="covered"></button>'.repeat(4));
  const heard = [];
  for (const type of ['click', 'contextmenu'])
    root.addEventListener(type, ({ target }) => {
      heard.push(`${type} ${[...root.querySelectorAll('button')].indexOf(target)}`);
      root.append(document.createElement('p'));
    });
  const press = (key) =>
    copy.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  copy.querySelector('button').focus();
  copy.activeElement.click();
  ['ArrowDown', 'f', 'ArrowRight'].forEach(press);
  view.rightClicks.checked = true;
  copy.activeElement.click();
  expect(heard).toEqual(['click 0', 'contextmenu 2', 'contextmenu 3']);
  expect(copy.activeElement.getAttribute('aria-label')).toBe('covered, row 2, column 2');
  expect(copy.querySelectorAll('[tabindex="0"]')).toHaveLength(1);
});

test('too many elements are refused', () => {
  expect(() => mirrorOf('<i></i>'.repeat(1000))).toThrow('made 1001 elements, and at most 1000');
});
