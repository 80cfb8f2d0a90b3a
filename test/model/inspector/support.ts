import { bindAll } from '../../../src/model/binding.ts';
import { Recording } from '../../../src/model/inspector/recording.ts';
import { CellView } from '../../../src/view/cell.ts';

const bindFaces = ({ cells }) =>
  bindAll(...cells.map(({ face$ }) => CellView.prototype.bind.call({ next() {} }, face$)));

/** The trace of a game and of a task. The cells are bound as the page binds them. */
export function recorded(game, task = undefined, presses = []) {
  const recording = new Recording({ bindFaces });
  const running = bindAll(bindFaces(game), recording.start());
  try {
    recording.follow(game, presses);
    task?.(recording);
    return recording.trace;
  } finally {
    running.unsubscribe();
  }
}
