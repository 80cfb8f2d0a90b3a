import {
  combineLatest,
  exhaustMap,
  filter,
  map,
  of,
  shareReplay,
  startWith,
  switchMap,
  take,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { replayOfRecord } from '../../model/formats/conversion.ts';
import { writeJson } from '../../model/formats/json.ts';
import { writeMbf } from '../../model/formats/mbf.ts';
import { writeRawvf } from '../../model/formats/rawvf-writer.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { writeShareCode } from '../../model/formats/share-code.ts';
import { replay as replayRecord } from '../../model/records/replay.ts';
import { givenBoardOf } from '../../model/replay/excerpts.ts';
import { paceOf } from '../../model/shared/rival.ts';
import { ShareView, type Obstacle, type Offer, type SaveFormat } from '../../view/replay/share.ts';
import { copyText, download } from '../../view/shared/export.ts';
import { confirmPractice } from '../services/practice.ts';
import type { Services } from '../services/services.ts';

const WRITERS: Record<SaveFormat, (replay: Replay, encoding: string) => BlobPart> = {
  json: ({ record }) => writeJson(record),
  rawvf: writeRawvf,
  mbf: ({ record }) => writeMbf(record.layout),
};

/** Offers the replay that is being watched, or else the game, as a link and as files. */
export function openShare(shown: Replay | null, services: Services): Subscription {
  const { settings } = services;
  const view = new ShareView();
  const { say } = view.dialog;
  const shared$ = (shown ? of(shown) : gameToShare(view.consent$, services)).pipe(
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const replay$ = shared$.pipe(filter((shared) => typeof shared !== 'string'));
  return view.dialog.bind(
    view.bind(
      shared$.pipe(map((shared) => (typeof shared === 'string' ? shared : offerOf(shared)))),
    ),
    view.copy$
      .pipe(switchMap(copyText))
      .subscribe((isCopied) =>
        say(isCopied ? 'Link copied.' : 'The link is selected, for you to copy.'),
      ),
    view.save$.pipe(withLatestFrom(replay$)).subscribe(([format, replay]) => {
      const name = `${fileNameOf(replay)}.${format}`;
      const content = WRITERS[format](replay, settings.values.encoding);
      // With any other type, some browsers add an ending of their own to the name.
      download(name, new Blob([content], { type: 'application/octet-stream' }));
      say(`Saved as ${name}.`);
    }),
  );
}

/** A game that still counts is handed out only once the player has agreed to make it practice. */
function gameToShare(
  consent$: Observable<unknown>,
  services: Services,
): Observable<Replay | Obstacle> {
  const { games } = services;
  return combineLatest([games.current$, games.isCovered$, games.isAtStake$]).pipe(
    take(1),
    switchMap(([{ game }, isCovered, isAtStake]): Observable<Replay | Obstacle> => {
      if (isCovered) return of('covered');
      if (!game.board.layout) return of('no-mines');
      if (!isAtStake) return of(replayOfRecord(game.record));
      return consent$.pipe(
        exhaustMap(() => confirmPractice(services, true)),
        map(() => replayOfRecord(game.record)),
        startWith('at-stake' as const),
      );
    }),
  );
}

function offerOf({ record, timeMs }: Replay): Offer {
  const link = new URL(location.pathname, location.origin);
  link.hash = `board=${writeShareCode(givenBoardOf(record))}`;
  const isWon = timeMs !== null && replayRecord(record).status === 'won';
  return { link: link.href, win: isWon ? { beatMs: timeMs, pace: paceOf(record, 'link') } : null };
}

/** "marblesweeper-30x16-99-45.120s". */
function fileNameOf({ record: { columns, rows, mines }, timeMs }: Replay): string {
  const time = timeMs === null ? '' : `-${(timeMs / 1000).toFixed(3)}s`;
  return `marblesweeper-${columns}x${rows}-${mines}${time}`;
}
