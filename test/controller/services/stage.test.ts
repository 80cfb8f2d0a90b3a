import { map } from 'rxjs';
import { expect, test } from 'vitest';
import { LayoutSources } from '../../../src/controller/services/layout-sources.ts';
import { Stage } from '../../../src/controller/services/stage.ts';
import { Session } from '../../../src/model/session.ts';
import { inputsOf, mark, reveal } from '../../support/games.ts';
import { marbles } from '../../support/marbles.ts';

const FIELD = { columns: 4, rows: 1, mines: 1 };

test(
  'the stage is a stack, which a new game empties',
  marbles(({ hot, expectObservable }) => {
    const session = new Session(FIELD, inputsOf());
    const stage = new Stage(session);
    const shown = {};
    // A small letter shows that scene, its capital takes it off, and n is a new game.
    const actions = '  -a-b-B-b-A-B-a-n-A';
    const expected = ' ga-b-a-b---g-a-g--';
    hot(actions).subscribe((letter) => {
      if (letter === 'n') session.start(FIELD);
      else if (letter >= 'a') shown[letter] = stage.show(letter);
      else shown[letter.toLowerCase()].unsubscribe();
    });
    expectObservable(
      stage.scene$.pipe(map((scene) => (scene === session.game ? 'g' : scene))),
    ).toBe(expected);
  }),
);

test('the player makes no move on a game that is out of sight', () => {
  const session = new Session(FIELD, inputsOf());
  const stage = new Stage(session);
  const shown = stage.show({});
  stage.play(mark(0));
  shown.unsubscribe();
  stage.play(mark(1));
  expect(session.game.record.moves).toMatchObject([mark(1)]);
});

test.each([
  ['ends with no layout', '----|', '-----f'],
  ['gives a layout', '----(l|)', '------'],
])('layoutFailed$, when a source %s', (_, source, failed) =>
  marbles(({ cold, hot, expectObservable }) => {
    const sources = new LayoutSources();
    const session = new Session({ ...FIELD, mode: 'no-guess' }, inputsOf(), sources.source);
    sources.add('no-guess', () => cold(source, { l: ['.*..'] }));
    hot('-r').subscribe(() => session.play(reveal(0)));
    expectObservable(sources.layoutFailed$).toBe(failed, { f: undefined });
  })(),
);
