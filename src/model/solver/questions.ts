import { advise, plan } from './advice.ts';
import { judgeMove } from './coach.ts';
import { dailyBoard } from './daily-board.ts';
import { mineProbabilities } from './library.ts';
import { generate } from './no-guess/generator.ts';
import { needsNoGuess } from './no-guess/playthrough.ts';
import { judgeLoss, puzzleOfLoss } from './puzzles/loss.ts';
import { makePuzzle } from './puzzles/maker.ts';
import { judgeAnswer } from './puzzles/puzzle.ts';
import { makeTutorial } from './puzzles/tutorial.ts';
import { rankedNoGuessLayout } from './ranked-board.ts';

/** All that the worker can be asked. The page imports only the types, and so none of the solver. */
const ANSWERERS = {
  advise,
  dailyBoard,
  generate,
  judgeAnswer,
  judgeLoss,
  judgeMove,
  makePuzzle,
  makeTutorial,
  puzzleOfLoss,
  mineProbabilities,
  needsNoGuess,
  plan,
  rankedNoGuessLayout,
};

export type Topic = keyof typeof ANSWERERS;
export type Arguments<T extends Topic> = Parameters<(typeof ANSWERERS)[T]>;
export type SolverAnswer<T extends Topic> = ReturnType<(typeof ANSWERERS)[T]>;

export interface Question<T extends Topic = Topic> {
  readonly topic: T;
  readonly args: Arguments<T>;
}

/** A question gets any number of reports of progress, from 0 to 1, and then one of the others. */
export type Reply<T extends Topic = Topic> =
  | { readonly progress: number }
  | { readonly answer: SolverAnswer<T> }
  | { readonly error: { readonly name: string; readonly message: string } };

export function replyTo({ topic, args }: Question, send: (reply: Reply) => void): void {
  const answerer = ANSWERERS[topic] as (...args: unknown[]) => SolverAnswer<Topic>;
  try {
    send({ answer: answerer(...args, (progress: number) => send({ progress })) });
  } catch (error) {
    // An error loses the name of its class and its own fields on the way out of a worker.
    const { name, message } = error as Error;
    send({ error: { ...(error as Error), name, message } });
  }
}
