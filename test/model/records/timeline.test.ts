import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replay } from '../../../src/model/records/replay.ts';
import { Timeline } from '../../../src/model/records/timeline.ts';
import { facesOf, gameOn, reveal } from '../../support/games.ts';
import { playScript, scripts } from '../../support/scripts.ts';

function stateOf(scene) {
  const state = [facesOf(scene)];
  for (const stream$ of [scene.status$, scene.minesLeft$, scene.seconds$]) {
    stream$.subscribe((value) => state.push(value)).unsubscribe();
  }
  return state;
}

test('seeking to move N, from anywhere, equals playing N moves', () => {
  const seeks = fc.property(scripts, fc.array(fc.nat(), { minLength: 3 }), (script, targets) => {
    const { record } = playScript(script);
    const timeline = new Timeline(record);
    for (const target of targets) {
      const count = target % (record.moves.length + 1);
      timeline.show(timeline.momentAfter(count));
      const played = replay({ ...record, moves: record.moves.slice(0, count) });
      expect(stateOf(timeline)).toEqual(stateOf(played));
    }
  });
  fc.assert(seeks);
});

test('a moment can lie inside a flood', () => {
  const game = gameOn('....*.');
  game.play(reveal(0));
  const timeline = new Timeline(game.record);
  timeline.show({ ...timeline.momentAfter(0), changes: 2 });
  expect(facesOf(timeline)).toEqual([0, 0, 'covered', 'covered', 'covered', 'covered']);
});
