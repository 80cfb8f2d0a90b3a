import type { Press } from '../shared/mouse.ts';
import type { Signal } from './lanes.ts';

/** A press from a replay file, with its time and the number of moves made before it. */
export interface PastPress extends Press {
  readonly at: number;
  readonly movesBefore: number;
}

/**
 * A record is replayed in an instant, with no mouse and before its timer can tick. This puts back,
 * ahead of each move, the presses that led to it and the second in which it was made.
 */
export function withThePast(
  presses: readonly PastPress[],
  hear: (signal: Signal, at?: number) => void,
): (signal: Signal) => void {
  let [moves, pressed, second] = [0, 0, -1];
  const hearSecond = (value: number, at?: number): void => {
    if (value > second) hear({ lane: 'seconds', value: (second = value) }, at);
  };

  return (signal) => {
    if (signal.lane === 'seconds') return hearSecond(signal.value);
    if (signal.lane === 'move') {
      for (
        let next = presses[pressed];
        next && next.movesBefore <= moves;
        next = presses[++pressed]
      ) {
        hearSecond(Math.floor(next.at / 1000), next.at);
        hear({ lane: 'press', value: { kind: next.kind, cell: next.cell } }, next.at);
      }
      hearSecond(Math.floor(signal.value.at / 1000), signal.value.at);
      moves++;
    }
    hear(signal);
  };
}
