// @vitest-environment happy-dom
// The inner triad, on its own: a model, a view, and the controller that joins them.
import { BehaviorSubject } from 'rxjs';
import { describe, expect, test } from 'vitest';
import { CellController } from '../../src/controller/cell.ts';
import { Cell } from '../../src/model/cell.ts';
import { CellView } from '../../src/view/cell.ts';

const lookOf = ({ element }) => [
  element.dataset.state,
  element.textContent,
  element.getAttribute('aria-label'),
];

describe('the view', () => {
  test.each([
    ['covered', ['covered', '', 'covered']],
    ['flag', ['flag', '', 'flag']],
    [0, ['open', '', 'empty']],
    [3, ['open', '3', '3']],
    ['wrong-flag', ['mark-wrong', '', 'wrong flag']],
  ])('needs nothing but a stream to show %j', (face, look) => {
    const view = new CellView();
    view.bind(new BehaviorSubject(face));
    expect(lookOf(view)).toEqual(look);
  });

  test('writes nothing for a face that it shows already', () => {
    const [view, observer] = [new CellView(), new MutationObserver(() => {})];
    view.bind(new BehaviorSubject('covered'));
    observer.observe(view.element, { attributes: true, childList: true });
    const face$ = new BehaviorSubject('covered');
    view.bind(face$);
    expect(observer.takeRecords()).toEqual([]);
    face$.next('flag');
    expect(observer.takeRecords()).not.toEqual([]);
  });

  test('gives no number away while it is hidden', () => {
    const view = new CellView();
    view.bind(new BehaviorSubject(3));
    view.setHidden(true);
    expect(view.element.outerHTML).not.toContain('3');
    view.setHidden(false);
    expect(lookOf(view)).toEqual(['open', '3', '3']);
  });
});

describe('the controller', () => {
  test('has the element follow the model', () => {
    const [cell, controller] = [new Cell(), new CellController()];
    controller.show(cell);
    cell.lay(2);
    expect(lookOf(controller)).toEqual(['covered', '', 'covered']);
    cell.click();
    expect(lookOf(controller)).toEqual(['open', '2', '2']);
  });

  test('keeps its element for the next game, and no longer hears the last', () => {
    const [old, fresh, controller] = [new Cell(), new Cell(), new CellController()];
    controller.show(old).unsubscribe();
    controller.show(fresh);
    fresh.setMark('flag');
    old.click();
    expect(lookOf(controller)).toEqual(['flag', '', 'flag']);
  });
});
