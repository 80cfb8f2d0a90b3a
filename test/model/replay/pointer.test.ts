import { expect, it } from 'vitest';
import { readFile } from '../../../src/model/formats/file.ts';
import { RecordedMouse } from '../../../src/model/replay/pointer.ts';
import { rawvf, script } from '../formats/files.ts';

it('knows where the pointer is, what it holds down, and which presses came before a move', async () => {
  const events = script('0 lc 0,0  0 lr 0,0  40 mv 0,0  50 mv 2,1  60 mc 2,1  90 mr 2,1');
  const mouse = new RecordedMouse(await readFile('a.rawvf', rawvf({ events })));
  expect(mouse.presses.map(({ kind, cell, movesBefore }) => [kind, cell, movesBefore])).toEqual([
    ['left-down', 0, 0],
    ['left-up', 0, 0],
    ['move', 7, 1],
    ['middle-down', 7, 1],
    ['middle-up', 7, 1],
  ]);
  expect(mouse.pointerAt({ at: 0, moves: 0 }).hold).toEqual({ cell: 0, withNeighbours: false });
  expect(mouse.pointerAt({ at: 55, moves: 1 })).toEqual({ x: 2.5, y: 1.5, hold: null });
  expect(mouse.pointerAt({ at: 90, moves: 1 }).hold).toEqual({ cell: 7, withNeighbours: true });
  expect(mouse.pointerAt({ at: 90, moves: 2 }).hold).toBeNull();
});
