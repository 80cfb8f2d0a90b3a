/** What somebody who has followed a link to a board is told. */
export function sharedBoardNote(hasStart: boolean, isNoGuess: boolean): string {
  const board = isNoGuess ? 'A shared board that needs no guess' : 'A shared board';
  const risk = hasStart ? '' : ' It has no starting cell, so the first click can lose.';
  return `${board}, as practice. The clock starts with your first move.${risk}`;
}
