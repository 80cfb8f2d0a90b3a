// @vitest-environment happy-dom
import { fireEvent } from '@testing-library/dom';
import { Subject, take } from 'rxjs';
import { expect, test } from 'vitest';
import { mountInput } from '../../../src/controller/input/mount.ts';
import { openFeature, openPage } from '../../support/page.ts';

const BOARD = '*...*.-....*.-....*.';

test('plays by mouse, key and finger, and leaves nothing behind', async () => {
  const onTouch = new Subject();
  const page = await openFeature((services) => mountInput({ ...services, onTouch }), {
    layout: BOARD,
  });
  await page.click(1, 1);
  await page.key('f', page.cell(0, 0));
  const finger = { pointerType: 'touch', pointerId: 1, isPrimary: true };
  fireEvent.pointerDown(page.cell(4, 0), finger);
  await page.wait(1000);
  fireEvent.pointerUp(page.cell(4, 0), finger);
  expect(page.picture).toEqual(['F###F#', '#1####', '######']);

  // It goes in the middle of a press.
  fireEvent.pointerDown(page.cell(5, 0), finger);
  expect(await page.unmount()).toEqual([]);
});

test('in flag mode a bare click marks, but the first of a game reveals', async () => {
  const page = await openPage(`layout=${BOARD}`);
  await page.press('Flag mode');
  page.cell(1, 1).click();
  page.cell(0, 0).click();
  expect(page.picture).toEqual(['F#####', '#1####', '######']);
});

test('a click whose move brings another game makes no move on that one', async () => {
  const page = await openFeature(
    (services) => mountInput({ ...services, onTouch: new Subject() }),
    {
      layout: BOARD,
    },
  );
  const { session } = page.services;
  session.turn$.pipe(take(1)).subscribe(() => session.start(session.game.field));
  await page.click(1, 1);
  fireEvent.click(page.cell(1, 1), { detail: 1 });
  expect(page.status).toBe('ready');
});

test('the button and F2 start a new game on the same size of board', async () => {
  const page = await openPage('preset=expert');
  for (const restart of [() => page.press('New game'), () => page.key('F2')]) {
    await page.click(0, 0, 'right');
    await page.click(15, 8);
    await page.wait(2000);
    expect(page.cell(15, 8).getAttribute('aria-label')).toBe('empty');
    await restart();
    expect(page.all('[data-state=covered]')).toHaveLength(480);
    expect([page.status, page.minesLeft, page.time]).toEqual(['ready', '99', '0']);
  }
});

test.each([
  ['Windows', ['pointerdown', 'pointerup', 'contextmenu']],
  ['Linux', ['pointerdown', 'contextmenu', 'pointerup']],
])("a pen's barrel marks once and its eraser does nothing, as on %s", async (_, types) => {
  const page = await openPage(`layout=${BOARD}`);
  for (const [column, button] of [
    [0, 2],
    [4, 5],
  ]) {
    const pen = { pointerType: 'pen', isPrimary: true, button, bubbles: true };
    for (const type of types) fireEvent(page.cell(column, 0), new PointerEvent(type, pen));
  }
  await page.wait(1000);
  expect(page.picture).toEqual(['F#####', '######', '######']);
});

test.each(['Enter', ' '])('"%s" resumes a paused board, and makes no move', async (key) => {
  const page = await openPage(`layout=${BOARD}`);
  await page.click(1, 1);
  for (const focused of [page.cell(0, 0), document.body]) {
    await page.key('p');
    expect(page.status).toBe('paused');
    await page.key(key, focused);
    expect([page.status, page.picture]).toEqual(['playing', ['######', '#1####', '######']]);
  }
  await page.key('p');
  await page.key(key, page.get('button', 'Hint'));
  expect(page.status).toBe('paused');
});

test('Undo can be pressed inside the proof of a loss', async () => {
  const page = await openPage('layout=..*..*..');
  await page.click(0, 0);
  await page.click(3, 0);
  await page.click(2, 0);
  await page.press('Why?');
  await page.press(page.all('.board-message [data-command=undo]')[0]);
  expect([page.status, page.picture]).toEqual(['playing', ['01#1####']]);
  expect(page.all('.board-message')).toEqual([]);
});
