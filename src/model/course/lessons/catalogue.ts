import type { Lesson } from './lesson.ts';
import { cell } from './topics/cell.ts';
import { chord } from './topics/chord.ts';
import { drag } from './topics/drag.ts';
import { flood } from './topics/flood.ts';
import { glitch } from './topics/glitch.ts';
import { lose } from './topics/lose.ts';
import { restart } from './topics/restart.ts';
import { timer } from './topics/timer.ts';
import { touch } from './topics/touch.ts';
import { tree } from './topics/tree.ts';
import { win } from './topics/win.ts';

/** In teaching order. Links hold their names, so a name never changes. */
export const LESSONS: readonly Lesson[] = [
  cell,
  flood,
  win,
  lose,
  timer,
  restart,
  drag,
  chord,
  touch,
  glitch,
  tree,
];
