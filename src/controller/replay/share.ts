import { firstValueFrom } from 'rxjs';
import { writeJson } from '../../model/formats/json.ts';
import { writeMbf } from '../../model/formats/mbf.ts';
import { writeRawvf } from '../../model/formats/rawvf-writer.ts';
import { writeShareCode } from '../../model/formats/share-code.ts';
import { replayOfRecord } from '../../model/replay/conversion.ts';
import { puzzleOf } from '../../model/replay/excerpts.ts';
import type { Replay } from '../../model/replay/replay.ts';
import { isOver } from '../../model/status.ts';
import { ShareView, type SaveFormat } from '../../view/replay/share.ts';
import { copyText } from '../../view/widgets/clipboard.ts';
import { download } from '../../view/widgets/download.ts';
import type { App } from '../app/app.ts';
import { watched$ } from './watched.ts';

const WRITERS: Record<SaveFormat, (replay: Replay) => BlobPart> = {
  json: ({ record }) => writeJson(record),
  rawvf: writeRawvf,
  mbf: ({ record }) => writeMbf(record.layout),
};

/** Offers the replay that is being watched, or else the game, as a link and as files. */
export async function share(app: App): Promise<void> {
  const watched = await firstValueFrom(watched$);
  const { game } = app.session;
  const view = new ShareView();

  if (watched) return offer(view, watched);
  if (!game.board.layout) return view.showNothingYet();
  if (!game.practice && !isOver(game.status)) {
    view.askFirst();
    do await firstValueFrom(view.consent$);
    while (!(await app.askForHelp()));
  }
  offer(view, replayOfRecord(game.record));
}

function offer(view: ShareView, replay: Replay): void {
  const { dialog } = view;
  const link = new URL(location.pathname, location.origin);
  link.hash = `board=${writeShareCode(puzzleOf(replay.record))}`;
  view.offer(link.href);

  view.copy$.subscribe((text) => {
    void copyText(text).then((isCopied) =>
      dialog.say(isCopied ? 'Link copied.' : 'The link is selected, for you to copy.'),
    );
  });
  view.save$.subscribe((format) => {
    const name = `${fileNameOf(replay)}.${format}`;
    // With any other type, some browsers add an ending of their own to the name.
    download(name, new Blob([WRITERS[format](replay)], { type: 'application/octet-stream' }));
    dialog.say(`Saved as ${name}.`);
  });
}

/** "marblesweeper-30x16-99-45.120s". */
function fileNameOf({ record: { columns, rows, mines }, timeMs }: Replay): string {
  const time = timeMs === null ? '' : `-${(timeMs / 1000).toFixed(3)}s`;
  return `marblesweeper-${columns}x${rows}-${mines}${time}`;
}
