import fc from 'fast-check';
import { of } from 'rxjs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { autoMovesOf } from '../../../src/model/coach/auto-player.ts';
import { visibleSceneOf } from '../../../src/model/coach/visible-scene.ts';
import { plan } from '../../../src/model/solver/advice.ts';
import { pointsShowing, positionOf } from '../../../src/model/shared/position.ts';
import { beforeLoss } from '../../../src/model/records/undo.ts';
import { Session } from '../../../src/model/session.ts';
import { Game } from '../../../src/model/game.ts';
import { pointOf } from '../../../src/model/grid.ts';
import { generateNoGuess } from '../../../src/model/solver/library.ts';
import { flag, inputs, played } from './support.ts';

afterEach(() => vi.useRealTimers());

describe('positionOf', () => {
  it('tells neither marks nor mines, even after the end', () => {
    const position = { mines: 2, view: ['01####'] };
    expect(positionOf(played(['..*.*.'], 0, flag(2), flag(3)))).toEqual(position);
    expect(positionOf(played(['..*.*.'], 0, flag(2), flag(3), 4))).toEqual(position);
  });
});

describe('beforeLoss', () => {
  it('takes back a fatal chord whole, as unranked practice, and leaves the loss alone', () => {
    const setup = { columns: 3, rows: 2, mines: 1, layout: ['..*', '...'], mode: 'ranked' };
    const lost = new Game(setup, inputs);
    const moves = [{ kind: 'reveal', cell: 1 }, flag(5), { kind: 'chord', cell: 1 }];
    for (const move of [...moves, flag(0)]) lost.play(move);

    const undone = beforeLoss(lost, inputs);
    expect(undone.cells.map(({ face }) => face).join()).toBe(
      'covered,1,covered,covered,covered,flag',
    );
    expect(undone).toMatchObject({ status: 'playing', practice: true, mode: 'classic' });
    expect(lost).toMatchObject({ status: 'lost', practice: false, mode: 'ranked' });
  });

  it('takes back a first click', () => {
    expect(beforeLoss(played(['*.'], 0)).status).toBe('ready');
  });
});

describe('the auto-player', () => {
  it('wins every no-guess game, whatever marks were placed before the first reveal', () => {
    vi.useFakeTimers();
    const field = { columns: 8, rows: 8, mines: 16 };
    const marks = fc.array(fc.nat(63), { maxLength: 30 });
    fc.assert(
      fc.property(fc.nat(), marks, (seed, marks) => {
        const session = new Session({ ...field, mode: 'no-guess' }, inputs, (_, start) =>
          of(generateNoGuess({ ...field, start: pointOf(field, start), seed })),
        );
        for (const cell of marks) session.play({ kind: 'mark', cell });

        const planFor = (game) => of(plan(positionOf(game), pointsShowing(game, 'flag')));
        autoMovesOf(visibleSceneOf(session.game$), of(1), planFor).subscribe((move) =>
          session.play(move),
        );
        vi.runAllTimers();
        expect(session.game.status).toBe('won');
      }),
      { numRuns: 25 },
    );
  });
});
