import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readShareCode, writeShareCode } from '../../../src/model/formats/share-code.ts';
import { indexOf } from '../../../src/model/grid.ts';
import { replay } from '../../../src/model/records/replay.ts';
import { practiceAfter, givenBoardOf } from '../../../src/model/replay/excerpts.ts';
import { judgeMoves } from '../../../src/model/replay/review.ts';
import { positionOf } from '../../../src/model/shared/position.ts';
import { findHint, generateNoGuess, mineProbabilities } from '../../../src/model/solver/library.ts';
import { judgeMove } from '../../../src/model/solver/coach.ts';
import { isOver } from '../../../src/model/status.ts';
import { Timeline } from '../../../src/model/records/timeline.ts';
import { anyRecord, recordOf } from './games.ts';

const SOLVER = {
  mineProbabilities: async (position) => mineProbabilities(position),
  judgeMove: async (position, opened) => judgeMove(position, opened),
};

async function findingsIn(record, oracle = SOLVER) {
  const findings = [];
  for await (const { remark: finding } of judgeMoves(record, new Timeline(record).turns, oracle)) {
    if (finding) findings.push({ ...finding, chance: finding.taken?.chance ?? 1 });
  }
  return findings;
}

/** Opens the start, and then only cells that are proved safe, for as long as there are any. */
function playedByLogic(layout, start) {
  const game = replay(recordOf(layout, `reveal ${start} 0`));
  for (let hint; !isOver(game.status) && (hint = findHint(positionOf(game)));) {
    game.play({ kind: 'reveal', cell: indexOf(game.field, hint.cell) });
  }
  return game;
}

const NO_GUESS = generateNoGuess({
  ...{ columns: 9, rows: 9, mines: 16, seed: 5 },
  start: { column: 6, row: 2 },
});

describe('review', () => {
  it.each([
    ['a lucky coin toss', ['*..', '...'], 'reveal 2 0, reveal 3 9', 'forced-guess', 3, 0.5, false],
    ['a lost coin toss', ['*..', '...'], 'reveal 2 0, reveal 0 9', 'forced-guess', 0, 0.5, true],
    [
      'a guess at long odds',
      ['*..*', '....'],
      'reveal 5 0, reveal 4 9',
      'forced-guess',
      4,
      0.2,
      false,
    ],
    [
      'a guess beside a safe cell',
      ['*...'],
      'reveal 1 0, reveal 0 9',
      'avoidable-guess',
      0,
      0.5,
      true,
    ],
    [
      'a sealed pair',
      ['*.', '..', '..', '..', '**', '..'],
      'reveal 4 0, reveal 1 9',
      'unavoidable-guess',
      1,
      0.5,
      false,
    ],
    ['a certain mine', ['.*..'], 'reveal 3 0, reveal 1 9', 'provable-mine', 1, 1, true],
    ['a fatal first click', ['*.'], 'reveal 0 0', 'forced-guess', 0, 0.5, true],
  ])('finds %s', async (_, layout, moves, kind, cell, chance, isFatal) => {
    expect(await findingsIn(recordOf(layout, moves))).toMatchObject([
      { kind, cell, chance: expect.closeTo(chance), isFatal },
    ]);
  });

  it.each([
    ['lost', ['*....', '.....', '.....', '....*'], true],
    ['survived', ['.*...', '.....', '.....', '....*'], false],
  ])('gives a chord that %s the chance of all its cells', async (_, layout, isFatal) => {
    const findings = await findingsIn(recordOf(layout, 'reveal 6 0, mark 1 5, chord 6 9'));
    expect(findings.at(-1)).toMatchObject({ move: 2, chance: expect.closeTo(0.875), isFatal });
  });

  it('finds a wrong flag, and the guess that a chord on it is', async () => {
    const record = recordOf(['*..', '...'], 'reveal 2 0, mark 3 40, chord 1 90');
    expect(await findingsIn(record)).toMatchObject([
      { kind: 'wrong-flag', move: 1, at: 40, cell: 3, isFatal: false },
      { kind: 'forced-guess', move: 2, at: 90, cell: 0, chance: 0.5, isFatal: true },
    ]);
  });

  it('says so where the solver gives up', async () => {
    const record = recordOf(['*..', '...'], 'reveal 2 0, reveal 3 9');
    expect(await findingsIn(record, { mineProbabilities: async () => null })).toMatchObject([
      { kind: 'too-complex' },
    ]);
  });

  it('finds nothing in a game of pure logic', async () => {
    const game = playedByLogic(NO_GUESS, 24);
    expect(game.record.moves.length).toBeGreaterThan(10);
    expect(await findingsIn(game.record)).toEqual([]);
  });

  it('explains every loss, and nothing else, as fatal', async () => {
    const property = fc.asyncProperty(anyRecord, async (record) => {
      const fatal = (await findingsIn(record)).filter(({ isFatal }) => isFatal);
      expect(fatal).toHaveLength(replay(record).status === 'lost' ? 1 : 0);
      for (const { cell } of fatal) expect(record.layout.join('')[cell]).toBe('*');
    });
    await fc.assert(property, { numRuns: 50 });
  });
});

describe('excerpts', () => {
  it('shares a no-guess board with the cell from which it can be solved', () => {
    const record = recordOf(NO_GUESS, 'mark 0 0, reveal 0 0, reveal - 0, reveal 24 0, reveal 80 9');
    const { layout, start } = readShareCode(writeShareCode(givenBoardOf(record)));
    expect(start).toBe(24);
    expect(playedByLogic(layout, start).status).toBe('won');
  });

  it('shares no starting cell if there was none, or it was a mine', () => {
    expect(givenBoardOf(recordOf(['*.'], 'mark 0 0')).start).toBeNull();
    expect(givenBoardOf(recordOf(['*.'], 'reveal 0 0')).start).toBeNull();
  });

  it('plays on from the very position shown, as practice, and never from the end', () => {
    const property = fc.property(anyRecord, fc.nat(60), (original, moves) => {
      const timeline = new Timeline(original);
      const turns = timeline.turns.slice(0, moves);
      const game = replay(practiceAfter({ ...original, practice: false }, turns, true));
      timeline.show(timeline.momentAfter(turns.filter(({ status }) => !isOver(status)).length));
      const facesOf = ({ cells }) => cells.map(({ face }) => face);
      expect(facesOf(game)).toEqual(facesOf(timeline));
      expect([game.practice, game.rules.clickChords, isOver(game.status)]).toEqual([
        true,
        true,
        false,
      ]);
    });
    fc.assert(property, { numRuns: 50 });
  });
});
