/** The exact answer would take more work than the solver's budget allows. */
export class TooComplexError extends Error {
  override readonly name = 'TooComplexError';

  constructor() {
    super('This position is too complex to work out exactly.');
  }
}

/** The request is well formed, but no board that logic alone clears could be made for it. */
export class NoBoardError extends Error {
  override readonly name = 'NoBoardError';
}
