import { describe, expect, it } from 'vitest';
import { bestMove, findHint, mineProbabilities } from '../../../src/model/solver/library.ts';

describe.each([mineProbabilities, findHint, bestMove])('$name', (ask) => {
  it.each([
    [undefined, /needs .*"view"/],
    [null, /needs .*"view"/],
    [{ mines: 1, view: '##' }, /array of strings/],
    [{ mines: 0, view: [] }, /Rows must be .* from 1 to 100, not 0/],
    [{ mines: 0, view: [''] }, /Columns must be .* from 1 to 100, not 0/],
    [{ mines: 1, view: ['#'.repeat(101)] }, /Columns .* not 101/],
    [{ mines: 1, view: Array(101).fill('#') }, /Rows .* not 101/],
    [{ mines: 1, view: ['##', 12] }, /Row 2 .* must be a string, not 12/],
    [{ mines: 1, view: ['##', '#'] }, /Row 2 .* length 1 and row 1 has length 2/],
    [{ mines: 1, view: ['#F'] }, /Row 1 .* "F"/],
    [{ mines: 1, view: ['#9'] }, /Row 1 .* "9"/],
    [{ mines: 1, view: ['#💣'] }, /"💣"/],
    [{ mines: 1.5, view: ['###'] }, /whole number.* not 1.5/],
    [{ mines: -1, view: ['###'] }, /whole number.* not -1/],
    [{ mines: '1', view: ['###'] }, /whole number.* not "1"/],
    [{ view: ['###'] }, /whole number.* not undefined/],
    [{ mines: 2, view: ['2#', '00'] }, /contradictory: no layout .* the \d at row/],
    [{ mines: 1, view: ['10', '00'] }, /contradictory: .* the 1 at row 1, column 1/],
    [{ mines: 2, view: ['12', '##'] }, /contradictory: no layout/],
    [{ mines: 1, view: ['#2#'] }, /mine count is 1, but the numbers need at least 2/],
    [{ mines: 3, view: ['#1##'] }, /mine count is 3, but there is room for at most 2/],
    [{ mines: 1e300, view: ['##'] }, /room for at most 2/],
    // The safe cell beside the 0 must not hide the contradiction further on.
    [{ mines: 3, view: ['0##1#'] }, /contradictory/],
  ])('refuses %j', (position, message) => {
    expect(() => ask(position)).toThrow(message);
  });
});
