import { expect, test } from 'vitest';
import { placementsOf, resumable } from '../../../src/model/saves/resume.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';

function saved(id, page, savedAt, { move = reveal(0), ...rest } = {}) {
  const game = gameOn('.*.');
  game.play(move);
  return { id, page, savedAt, state: 'left', record: game.record, ...rest };
}

function resumed(saves, previousPage) {
  const placements = placementsOf(saves, previousPage, true);
  const others = placements.filter(({ place }) => place !== 'board');
  const onBoard = placements.find(({ place }) => place === 'board');
  return [onBoard?.saved.id, others.map(({ saved }) => saved.id)];
}

test('no game is resumed that is over, or that an open tab has taken', () => {
  const taken = saved('taken', 'open-tab', 9, { state: 'open' });
  const over = [saved('over', 'd', 7), saved('over', 'e', 6, { state: 'closed' })];
  const saves = [saved('free', 'a', 1), taken, saved('taken', 'c', 8), ...over];
  expect(resumable(saves, [taken]).map(({ id }) => id)).toEqual(['free']);
});

test('a reload gets its own games back as they were', () => {
  const aside = saved('aside', 'own', 1, { waiting: 'set-aside' });
  const saves = [aside, saved('flag', 'own', 1, { move: mark(0) }), saved('later', 'other', 9)];
  expect(resumed(saves, 'own')).toEqual(['flag', ['aside']]);
  expect(resumed([aside], 'own')).toEqual([undefined, ['aside']]);
});

test('a new visit shows a started game before an unstarted one, and then the latest', () => {
  const flag = saved('flag', 'c', 9, { move: mark(0) });
  expect(resumed([saved('old', 'a', 1), saved('new', 'b', 2), flag])).toEqual(['new', []]);
  expect(resumed([saved('aside', 'c', 1, { waiting: 'set-aside' }), flag])).toEqual([
    'aside',
    ['flag'],
  ]);
  expect(resumed([flag])).toEqual(['flag', []]);
});

test('a new visit only offers a game that was given up, and prefers any other', () => {
  const givenUp = saved('given-up', 'a', 9, { waiting: 'given-up' });
  expect(resumed([givenUp])).toEqual([undefined, ['given-up']]);
  expect(resumed([givenUp, saved('old', 'b', 1)])).toEqual(['old', []]);
});

test('once the board is in use, started games wait, newest first, and the rest are dropped', () => {
  const waiting = [
    saved('1', 'own', 1, { waiting: 'set-aside' }),
    saved('2', 'own', 1, { waiting: 'given-up' }),
  ];
  const placesOf = (onBoard) =>
    placementsOf([onBoard, ...waiting], 'own', false).map(
      ({ saved, place }) => `${saved.id} ${place}`,
    );
  expect(placesOf(saved('0', 'own', 1))).toEqual(['0 set-aside', '2 given-up', '1 set-aside']);
  expect(placesOf(saved('0', 'own', 1, { move: mark(0) }))[0]).toBe('0 abandoned');
});
