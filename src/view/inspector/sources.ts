// The build reads the real files, so what the inspector shows cannot go stale.
import cell from '../../model/cell.ts?raw';
import game from '../../model/game.ts?raw';
import mouse from '../../model/gestures/mouse.ts?raw';
import touch from '../../model/gestures/touch.ts?raw';
import outcome from '../../model/outcome.ts?raw';
import cues from '../../model/sound/cues.ts?raw';
import status from '../../model/status.ts?raw';
import timer from '../../model/timer.ts?raw';

/** By their paths under src/model. */
export const SOURCES: Readonly<Record<string, string>> = {
  'cell.ts': cell,
  'game.ts': game,
  'gestures/mouse.ts': mouse,
  'gestures/touch.ts': touch,
  'outcome.ts': outcome,
  'sound/cues.ts': cues,
  'status.ts': status,
  'timer.ts': timer,
};
