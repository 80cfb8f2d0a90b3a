import type { Mark } from '../cell.ts';
import type { Move } from '../move.ts';
import type { Rules } from '../rules.ts';
import type { Scene, SceneCell } from '../scene.ts';
import type { Status } from '../status.ts';

/** A scene that takes moves: a `Game`, or a stand-in for one that runs elsewhere. */
export interface Playable extends Scene {
  readonly cells: readonly PlayableCell[];
  readonly rules: Rules;
  readonly status: Status;
  play(move: Move): void;
}

export interface PlayableCell extends SceneCell {
  readonly clicked: boolean;
  readonly mark: Mark;
}

export function isPlayable(scene: Scene): scene is Playable {
  return 'play' in scene;
}

/** Neither paused nor over. */
export function isInPlay({ status }: Playable): boolean {
  return status === 'ready' || status === 'playing';
}
