import { expect, test } from 'vitest';
import { writeShareCode } from '../../../src/model/formats/share-code.ts';
import { layMines } from '../../../src/model/minefield.ts';
import { seededRandom } from '../../../src/model/random.ts';
import { MAIN_PRESETS, PRESETS } from '../../../src/model/shared/presets.ts';
import { rankedNoGuessLayout, rankedSearch } from '../../../src/model/solver/ranked-board.ts';
import { clears } from './plain-logic.ts';

// Tickets outlive an upgrade. If this fails, mend the code, never the test.
test('the boards of these tickets never change', () => {
  const codes = MAIN_PRESETS.flatMap((preset) =>
    [0, 40].map((start) => {
      const layout = rankedNoGuessLayout(PRESETS[preset], start, 2 ** 47 + 7);
      return writeShareCode({ layout, start });
    }),
  );
  expect(codes).toMatchInlineSnapshot(`
    [
      "1.9x9.0.nEcgxnMyQjncEoA.10",
      "1.9x9.40.9YmtE_ygAxe6iAA.10",
      "1.16x16.0.4zuSF11ilDbvSPAuUoHyZ_jshjbygr3ahJoq4LXZkqs.40",
      "1.16x16.40.-N6LMgNHPSDxIshjvGo8OO9nlKZ7kl33e1f4_VhCwc4.40",
      "1.30x16.0.tA95sioD8Kd9jRIHQBCHorr6lox0zKWMW8SAnRnwr_K17fNVLrsIbGaj9vE3bn05u6T76M8orS2dVvYK.99",
      "1.30x16.40.WnmUpwGya9bk0xpi28sqIIblJXmkIejCfnidKHAjLB4fz7iTViHJQbEe8tDIZ6SF54UGtfKqJmQi4qQJ.99",
    ]
  `);
});

test.each([
  ['beginner', 40],
  ['intermediate', 15],
  ['expert', 4],
])('a %s board is the first of its seed that the plain checker clears', (preset, seeds) => {
  const field = PRESETS[preset];
  let allPassedOver = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const [start, random] = [(seed * 37) % (field.columns * field.rows), seededRandom(seed)];
    let layout;
    let passedOver = 0;
    while (!clears({ layout: (layout = layMines(field, start, 'opening', random)), start }))
      passedOver++;
    expect(rankedNoGuessLayout(field, start, seed)).toEqual(layout);
    // The search stops after each of them, so it never holds a server for long.
    expect([...rankedSearch(field, start, seed)]).toHaveLength(passedOver);
    allPassedOver += passedOver;
  }
  expect(allPassedOver).toBeGreaterThan(0);
});
