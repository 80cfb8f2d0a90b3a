// The proof for one given cell, which the page asks for only as part of a hint or a verdict.
import { indexOf } from '../../../src/model/grid.ts';
import { placeOf } from '../../../src/model/shared/words.ts';
import { withPlaces } from '../../../src/model/solver/proof/step.ts';
import { analyse } from '../../../src/model/solver/analysis.ts';
import { simplestProof } from '../../../src/model/solver/proof/proof.ts';

const explain = (isMine) => (position, cell) => {
  const analysis = analyse(position);
  const proof = simplestProof(analysis, [indexOf(analysis.board, cell)], isMine);
  return proof && inWords(proof, analysis.board);
};

/** A proof as the library gives it, with its steps also kept as `pictures`. */
function inWords(proof, size) {
  return {
    ...proof,
    usesMineCount: proof.pattern === 'mine-count',
    steps: proof.steps.map(({ sentence }) => withPlaces(sentence, (at) => placeOf(size, at))),
    pictures: proof.steps,
  };
}

export const explainMine = explain(true);
export const explainSafe = explain(false);
