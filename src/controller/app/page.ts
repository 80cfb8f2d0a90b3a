import { filter, fromEvent } from 'rxjs';
import { anchorMenu } from '../../view/dialogs/menu.ts';
import { scrollNotesByKey } from '../../view/dialogs/notes.ts';
import type { App } from './app.ts';

/** What belongs to the page as a whole: its theme, its menu, and its being out of sight. */
export function plugIn({ settings, session, messages }: App): void {
  anchorMenu();
  scrollNotesByKey();
  settings.watch('theme').subscribe((theme) => (document.documentElement.dataset.theme = theme));

  fromEvent(document, 'visibilitychange')
    .pipe(filter(() => document.visibilityState === 'hidden' && session.game.status === 'playing'))
    .subscribe(() => session.play({ kind: 'pause' }));

  session.turn$
    .pipe(filter(({ effect }) => effect.kind === 'refused' && effect.reason === 'ranked'))
    .subscribe(() => messages.say('A ranked game cannot be paused.'));
}
