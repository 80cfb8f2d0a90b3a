// @vitest-environment happy-dom
import { fireEvent } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

const BOARD = 'layout=*...*.-....*.-....*.';
const BEFORE_CHORD = ['F#####', '#1####', '######'];
const AFTER_CHORD = ['F102##', '1103##', '0002##'];
const BUTTONS = 'lmr';

/** Moves the mouse onto an element. Capitals then go down and small letters come up. */
function act(element, letters = '', keys = {}) {
  fireEvent.mouseOver(element);
  fireEvent.mouseMove(element);
  for (const letter of letters) {
    const fire = BUTTONS.includes(letter) ? fireEvent.mouseUp : fireEvent.mouseDown;
    fire(element, { button: BUTTONS.indexOf(letter.toLowerCase()), ...keys });
  }
}

test.each([['LRlr'], ['LRrl'], ['RLlr'], ['RLrl'], ['Mm'], ['Ll'], ['Ll', { shiftKey: true }]])(
  '%s chords',
  async (letters, keys) => {
    const page = await openPage(BOARD);
    act(page.cell(1, 1), 'Ll');
    act(page.cell(0, 0), 'Rr');
    expect(page.picture).toEqual(BEFORE_CHORD);
    act(page.cell(1, 1), letters, keys);
    expect(page.picture).toEqual(AFTER_CHORD);
  },
);

test('held cells look pressed, and a reveal lands where the button comes up', async () => {
  const page = await openPage(BOARD);
  act(page.cell(0, 0), 'L');
  expect(page.all('[data-pressed]')).toEqual([page.cell(0, 0)]);
  act(page.cell(1, 1));
  expect(page.all('[data-pressed]')).toEqual([page.cell(1, 1)]);
  act(page.cell(1, 1), 'l');
  expect(page.picture).toEqual(['######', '#1####', '######']);

  act(page.cell(1, 1), 'LR');
  expect(page.all('[data-pressed]')).toHaveLength(9);
  window.dispatchEvent(new Event('blur'));
  expect(page.all('[data-pressed]')).toEqual([]);
});

test.each(['Ll', 'Mm'])('%s does nothing if it begins or ends off the board', async (letters) => {
  const [down, up] = letters;
  const page = await openPage(BOARD);
  act(document.body, down);
  act(page.cell(0, 0), up + down);
  act(document.body, up);
  expect(page.all('[data-pressed]')).toEqual([]);
  expect(page.picture).toEqual(['######', '######', '######']);
});

test('a release that went unheard does not turn the next click into a chord', async () => {
  const page = await openPage(BOARD);
  act(page.cell(0, 0), 'R', { buttons: 2 });
  act(page.cell(1, 1), 'L', { buttons: 1 });
  act(page.cell(1, 1), 'l');
  expect(page.picture).toEqual(BEFORE_CHORD);
});
