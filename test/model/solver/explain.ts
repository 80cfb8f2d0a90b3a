// The proof for one given cell, which the page asks for only as part of a hint or a verdict.
import { indexOf } from '../../../src/model/grid.ts';
import { analyse } from '../../../src/model/solver/analysis.ts';
import { simplestProof } from '../../../src/model/solver/proof/proof.ts';

const explain = (isMine) => (position, cell) => {
  const analysis = analyse(position);
  return simplestProof(analysis, [indexOf(analysis.board, cell)], isMine);
};

export const explainMine = explain(true);
export const explainSafe = explain(false);
