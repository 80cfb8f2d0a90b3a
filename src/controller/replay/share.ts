import {
  combineLatest,
  EMPTY,
  exhaustMap,
  map,
  of,
  switchMap,
  take,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import { replayOfRecord } from '../../model/formats/conversion.ts';
import { writeJson } from '../../model/formats/json.ts';
import { writeMbf } from '../../model/formats/mbf.ts';
import { writeRawvf } from '../../model/formats/rawvf-writer.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { writeShareCode } from '../../model/formats/share-code.ts';
import { replay as replayRecord } from '../../model/records/replay.ts';
import { givenBoardOf } from '../../model/replay/excerpts.ts';
import { ShareView, type SaveFormat } from '../../view/replay/share.ts';
import { copyText, download } from '../../view/shared/export.ts';
import type { Services } from '../services/services.ts';

const WRITERS: Record<SaveFormat, (replay: Replay) => BlobPart> = {
  json: ({ record }) => writeJson(record),
  rawvf: writeRawvf,
  mbf: ({ record }) => writeMbf(record.layout),
};

/** Offers the replay that is being watched, or else the game, as a link and as files. */
export function openShare(shown: Replay | null, { games }: Services): Subscription {
  const view = new ShareView();
  if (shown) return view.dialog.bind(offer(shown, view));
  const agreed$ = combineLatest([games.current$, games.isCovered$, games.isAtStake$]).pipe(
    take(1),
    switchMap(([{ game }, isCovered, isAtStake]) => {
      if (isCovered || !game.board.layout) {
        view.showNothing(isCovered);
        return EMPTY;
      }
      if (!isAtStake) return of(game);
      view.askFirst();
      return view.consent$.pipe(
        exhaustMap(() => games.confirmPractice(true)),
        map(() => game),
      );
    }),
  );
  return view.dialog.bind(
    agreed$.pipe(bindLatest((game) => offer(replayOfRecord(game.record), view))).subscribe(),
  );
}

function offer(replay: Replay, view: ShareView): Subscription {
  const { say } = view.dialog;
  const link = new URL(location.pathname, location.origin);
  link.hash = `board=${writeShareCode(givenBoardOf(replay.record))}`;
  const { status, elapsedMs } = replayRecord(replay.record);

  const sayCopied = (isCopied: boolean): void =>
    say(isCopied ? 'Link copied.' : 'The link is selected, for you to copy.');
  return bindAll(
    view.offer(link.href, status === 'won' ? elapsedMs : null),
    view.copy$.pipe(switchMap(copyText)).subscribe(sayCopied),
    view.save$.subscribe((format) => {
      const name = `${fileNameOf(replay)}.${format}`;
      // With any other type, some browsers add an ending of their own to the name.
      download(name, new Blob([WRITERS[format](replay)], { type: 'application/octet-stream' }));
      say(`Saved as ${name}.`);
    }),
  );
}

/** "marblesweeper-30x16-99-45.120s". */
function fileNameOf({ record: { columns, rows, mines }, timeMs }: Replay): string {
  const time = timeMs === null ? '' : `-${(timeMs / 1000).toFixed(3)}s`;
  return `marblesweeper-${columns}x${rows}-${mines}${time}`;
}
