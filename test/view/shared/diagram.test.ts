// @vitest-environment happy-dom
import { of } from 'rxjs';
import { expect, test } from 'vitest';
import { DiagramView } from '../../../src/view/shared/marbles/diagram.ts';

test('the next test’s lane has its own name, though it has the same key', () => {
  const pictureOf = (name) => ({
    lanes: [{ key: 'output 1', name, note: '', startsGroup: true, marbles: [] }],
    columns: 1,
    cursor: null,
  });
  const view = new DiagramView('Marbles');
  view.bind(of(pictureOf('bound$'), pictureOf('win$'))).unsubscribe();
  expect(view.element.textContent).toBe('win$');
});
