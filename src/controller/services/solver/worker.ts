// The solver's own thread, so that no question ever holds up a move.
import { replyTo, type Question } from '../../../model/solver/questions.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  replyTo(data, (reply) => postMessage(reply));
});
