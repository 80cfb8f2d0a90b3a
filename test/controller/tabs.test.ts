// @vitest-environment happy-dom
import { fireEvent } from '@testing-library/dom';
import { expect, onTestFinished, test } from 'vitest';
import { element } from '../../src/view/dom.ts';
import { Tabs } from '../../src/view/shared/tabs.ts';

test('the arrow keys go round the tabs, and the focus and the page follow', () => {
  const pages = { A: element('div'), B: element('div'), C: element('div') };
  const tabs = new Tabs('Pages', Object.keys(pages), 'B');
  document.body.append(tabs.element);
  const bound = tabs.bind((name) => pages[name]);
  onTestFinished(() => (bound.unsubscribe(), tabs.element.remove()));
  tabs.focus('B');
  const after = (key) => {
    fireEvent.keyDown(document.activeElement, { key });
    const selected = tabs.element.querySelectorAll('[aria-selected=true][tabindex="0"]');
    expect([...selected]).toEqual([document.activeElement]);
    return Object.keys(pages).filter((name) => !pages[name].hidden);
  };
  const keys = ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'Home', 'End'];
  expect(keys.flatMap(after)).toEqual(['C', 'A', 'C', 'A', 'C']);
});
