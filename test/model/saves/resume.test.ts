import { expect, test } from 'vitest';
import { fateOf, resumable } from '../../../src/model/saves/resume.ts';
import { gameOn, mark } from '../../support/games.ts';

const saved = (id, page, savedAt, state = 'left') => ({ id, page, savedAt, state });

test('a tab resumes its own game first, then the latest, and none that is over or taken', () => {
  const taken = saved('taken', 'open-tab', 9, 'open');
  const saves = [
    saved('old', 'a', 1),
    saved('new', 'b', 5),
    saved('own', 'previous', 0),
    taken,
    saved('taken', 'c', 8),
    saved('over', 'd', 7),
    saved('over', 'e', 6, 'closed'),
  ];
  expect(resumable(saves, [taken], 'previous').map(({ id }) => id)).toEqual(['own', 'new', 'old']);
});

test('a stored game replaces only an untouched one, and gives way to a link', () => {
  const [game, other] = [gameOn('.*.'), gameOn('.*.')];
  const fate = (page, hasLink, live) =>
    fateOf(saved('id', page, 0), { game, hasLink }, 'own', live);
  expect([fate('own', false, game), fate('other', false, game), fate('own', true, game)]).toEqual([
    'resume',
    'resume',
    'resume',
  ]);
  expect([fate('other', true, game), fate('own', false, other), fate('own', false, null)]).toEqual([
    'wait',
    'wait',
    'wait',
  ]);
  expect(fate('own', true, other)).toBe('abandon');
  game.play(mark(0));
  expect(fate('own', false, game)).toBe('wait');
});
