// The build reads the real files, so what the inspector shows cannot go stale.
import cell from '../../model/cell.ts?raw';
import game from '../../model/game.ts?raw';
import mouse from '../../model/shared/mouse.ts?raw';
import touch from '../../model/shared/touch.ts?raw';
import outcome from '../../model/outcome.ts?raw';
import cues from '../../model/shared/cues.ts?raw';
import status from '../../model/status.ts?raw';
import timer from '../../model/timer.ts?raw';

/** By their paths under src/model. */
export const SOURCES: Readonly<Record<string, string>> = {
  'cell.ts': cell,
  'game.ts': game,
  'shared/mouse.ts': mouse,
  'shared/touch.ts': touch,
  'outcome.ts': outcome,
  'shared/cues.ts': cues,
  'status.ts': status,
  'timer.ts': timer,
};
