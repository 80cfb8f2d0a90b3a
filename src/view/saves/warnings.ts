import type { Problem } from '../../model/saves/problems.ts';

const CAUSE = 'this browser’s storage is full, blocked or not answering.';

export const WARNINGS: Record<Problem, string> = {
  unsaved: `Marblesweeper cannot save: ${CAUSE} You can still play.`,
  unfiled: `Marblesweeper cannot save to the history: ${CAUSE} Finished games are kept until it can.`,
};
