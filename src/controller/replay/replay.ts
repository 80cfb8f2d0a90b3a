// What a replay's playhead drives: the board, the marks over it, and the figures.
import { combineLatest, distinctUntilChanged, map, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { anatomyOf, clicksOf, solvedBbbvOf } from '../../model/records/measures.ts';
import type { Timeline } from '../../model/records/timeline.ts';
import { measureBoard } from '../../model/replay/analysis.ts';
import type { Playhead } from '../../model/replay/playback.ts';
import type { RecordedMouse } from '../../model/replay/pointer.ts';
import type { Remark } from '../../model/replay/review.ts';
import { cellsOfHold } from '../../model/shared/mouse.ts';
import type { Progress } from '../../view/replay/measures.ts';
import { bindOverlay, type Marks } from '../../view/replay/overlay.ts';
import { panTo } from '../../view/shared/pan.ts';
import type { Services } from '../services/services.ts';

export interface Playing {
  readonly replay: Replay;
  readonly timeline: Timeline;
  readonly mouse: RecordedMouse;
  readonly playhead$: Observable<Playhead>;
  /** While it is paused, the review's remark about the move that comes next. */
  readonly next$: Observable<Remark | undefined>;
}

/** Shows the playhead's moment on the board, until the subscription ends. */
export function bindBoard(
  { replay, timeline, mouse, playhead$, next$ }: Playing,
  isOutlined$: Observable<boolean>,
  { stage, board }: Services,
): Subscription {
  const { field, turns } = timeline;
  const cellOfLast = (moves: number): number | null => {
    const move = turns[moves - 1]?.move;
    return move && 'cell' in move ? move.cell : null;
  };
  const marks$ = combineLatest([playhead$, next$]).pipe(
    map(([playhead, next]): Marks => {
      const pointer = mouse.pointerAt(playhead);
      // A pressed cell would look as if the guess had been made already.
      if (next) return { pointer, pressed: [], warned: 'isFatal' in next ? next.cell : null };
      const pressed = playhead.home ? [] : cellsOfHold(field, pointer?.hold ?? null);
      // Where there is no pointer to follow, or time stands still, a ring shows the last move.
      const last = playhead.isPlaying && pointer ? null : cellOfLast(playhead.moves);
      return { pointer, pressed, last };
    }),
  );
  const focus$ = playhead$.pipe(
    map(({ cause, moves }) =>
      cause?.kind === 'remark' && 'cell' in cause.remark ? cause.remark.cell : cellOfLast(moves),
    ),
    distinctUntilChanged(),
  );
  const isVisible$ = stage.scene$.pipe(map((scene) => scene === timeline));
  return bindAll(
    stage.show(timeline),
    playhead$.subscribe(({ moves, at }) => timeline.show({ ...timeline.momentAfter(moves), at })),
    bindOverlay(board, replay.record, { marks$, isVisible$, isOutlined$ }),
    // Panning measures the page, so it comes after the changes to it: one layout, not two.
    focus$.subscribe((cell) => cell !== null && panTo(board, field, cell)),
  );
}

/** The game's figures so far. Its cells and clicks are counted once a move, not once a frame. */
export function progressOf({ replay, timeline, playhead$ }: Playing): Observable<Progress> {
  const { layout, moves: allMoves } = replay.record;
  const [anatomy, measures] = [anatomyOf(layout), measureBoard(layout)];
  const isOpen = (cell: number): boolean => typeof timeline.cells[cell]?.face === 'number';
  const solved$ = timeline.changes$.pipe(map(() => solvedBbbvOf(anatomy, isOpen)));
  const clicks$ = playhead$.pipe(
    map(({ moves }) => moves),
    distinctUntilChanged(),
    map((moves) => clicksOf(allMoves.slice(0, moves))),
  );
  return combineLatest([solved$, clicks$, playhead$]).pipe(
    map(([solvedBbbv, clicks, { at, moves }]) => {
      const finalMs = moves === allMoves.length ? replay.timeMs : null;
      return {
        ...measures,
        ...clicks,
        solvedBbbv,
        timeMs: finalMs ?? at,
        isFinal: finalMs !== null,
      };
    }),
  );
}
