import { switchMap, type Observable, type Subscription } from 'rxjs';
import { element } from '../dom.ts';
import type { Dialog } from './dialog.ts';
import { copyText } from './export.ts';
import { modifierKey } from './modifier.ts';

const LONGEST_SHOWN = 300;

/** Copies a link to each fragment. Where there is no clipboard, it is shown to be copied by hand. */
export function bindCopyLink(fragment$: Observable<string>, dialog: Dialog): Subscription {
  const copy = async (fragment: string): Promise<[string, boolean]> => {
    const link = new URL(fragment, location.href).href;
    return [link, await copyText(link)];
  };
  return fragment$.pipe(switchMap(copy)).subscribe(([link, isCopied]) => {
    if (isCopied)
      return dialog.say(link.length > LONGEST_SHOWN ? 'The link is copied.' : `Copied ${link}`);
    const box = element('textarea', { 'aria-label': 'Link', readonly: true, rows: 2 }, link);
    const byHand = `press ${modifierKey()} + C, or touch it and choose Copy`;
    dialog.say(`Copy the selected link: ${byHand}.`, box);
    box.focus();
    box.select();
  });
}
