import { BehaviorSubject } from 'rxjs';
import type { Playback } from '../../model/replay/playback.ts';
import type { RecordedPress } from '../../model/replay/pointer.ts';
import type { Replay } from '../../model/replay/replay.ts';
import type { Timeline } from '../../model/trace/timeline.ts';

/** A replay that is on the board. */
export interface Watched extends Replay {
  readonly timeline: Timeline;
  /** Empty unless the file has them. */
  readonly presses: readonly RecordedPress[];
  /** Where the replay has got to, and the way to move it. */
  readonly playback: Playback;
}

const watched = new BehaviorSubject<Watched | null>(null);

/** What is being watched, or null. Its own file, so that a listener loads none of the player. */
export const watched$ = watched.asObservable();

export function setWatched(replay: Watched | null): void {
  watched.next(replay);
}
