import { describe, expect, it } from 'vitest';
import { findHint } from '../../../src/model/solver/library.ts';
import { explainMine, explainSafe } from './explain.ts';

describe('the steps of a proof', () => {
  it('one number', () => {
    expect(findHint({ mines: 1, view: ['0###'] }).steps).toMatchInlineSnapshot(`
      [
        "The 0 at row 1, column 1 touches no mines, so row 1, column 2 is safe.",
      ]
    `);
  });

  it('a mine, and the number that it fills', () => {
    expect(findHint({ mines: 2, view: ['1#1####'] }).steps).toMatchInlineSnapshot(`
      [
        "The 1 at row 1, column 1 touches only 1 covered cell, so row 1, column 2 is a mine.",
        "The 1 at row 1, column 3 already has its mine, so row 1, column 4 is safe.",
      ]
    `);
  });

  it('two numbers that share cells', () => {
    const position = { mines: 3, view: ['#####', '#####', '11###'] };
    expect(findHint(position).steps).toMatchInlineSnapshot(`
      [
        "The 1 at row 3, column 1 needs 1 mine, which can only be in row 2, column 1 and row 2, column 2.",
        "That gives the 1 at row 3, column 2 all that it needs too, so row 2, column 3 is safe.",
      ]
    `);
  });

  it('a mine that two numbers prove', () => {
    const position = { mines: 3, view: ['####', '#13#'] };
    expect(explainMine(position, { column: 3, row: 0 }).steps).toMatchInlineSnapshot(`
      [
        "The 1 at row 2, column 2 needs 1 mine, so at most 1 can be in row 1, column 2 and row 1, column 3.",
        "The 3 at row 2, column 3 needs 3 and has only 2 other cells, so row 1, column 4 is a mine.",
      ]
    `);
  });

  it('a supposition with two cases', () => {
    const view = ['#223###', '13###21', '02##42#', '01###3#', '11#3###', '####11#'];
    expect(explainSafe({ mines: 12, view }, { column: 4, row: 1 }).steps).toMatchInlineSnapshot(`
      [
        "Suppose that row 2, column 5 is a mine.",
        "Suppose too that row 3, column 7 is a mine.",
        "The 2 at row 3, column 6 already has its 2 mines, so row 4, column 5 and row 4, column 7 are safe.",
        "Now the 3 at row 4, column 6 needs at least 2 mines in row 5, column 5; row 5, column 6; and row 5, column 7, but the 1 at row 6, column 6 allows only 1.",
        "That last try fails, so row 3, column 7 is safe.",
        "The 1 at row 6, column 6 needs 1 mine, so at most 1 can be in row 5, column 5; row 5, column 6; and row 5, column 7.",
        "The 3 at row 4, column 6 needs 3 and has only 2 other cells, so row 4, column 5 and row 4, column 7 are mines.",
        "Now the 2 at row 3, column 6 touches too many mines.",
        "That cannot be, so row 2, column 5 is safe.",
      ]
    `);
  });

  it('the mine count, used up by the numbers', () => {
    expect(findHint({ mines: 2, view: ['#1###1##'] }).steps).toMatchInlineSnapshot(`
      [
        "The board has 2 mines in all.",
        "The 1 at row 1, column 2 needs 1 mine, in row 1, column 1 and row 1, column 3.",
        "The 1 at row 1, column 6 needs 1 mine, in row 1, column 5 and row 1, column 7.",
        "That makes 2 and leaves no mine for any other cell, so row 1, column 4 is safe.",
      ]
    `);
  });

  it('the mine count, against a supposition', () => {
    const position = { mines: 6, view: ['###2#', '#2#4#', '#4###', '#####'] };
    expect(explainMine(position, { column: 2, row: 1 }).steps).toMatchInlineSnapshot(`
      [
        "The board has 6 mines in all.",
        "Suppose that row 2, column 3 is safe.",
        "Together, the 4 at row 2, column 4 and the 4 at row 3, column 2 need at least 7 mines, in 11 cells.",
        "That makes at least 7 in all, but 6 are left to find.",
        "That cannot be, so row 2, column 3 is a mine.",
      ]
    `);
  });
});
