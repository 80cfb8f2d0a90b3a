import { reasonOf } from '../../model/archive/format.ts';
import type { Dialog } from '../../view/dialogs/dialog.ts';
import type { App } from '../app/app.ts';

/** What a page of "Scores" works with. */
export interface Context {
  readonly app: App;
  readonly dialog: Dialog;
  /** Shows the page again, after what is stored has changed. */
  readonly refresh: () => void;
}

/** Does what a button asks for, and shows a failure in the dialog. */
export function perform({ dialog }: Context, work: () => Promise<void>): Promise<void> {
  return work().catch((error) => dialog.warn(reasonOf(error)));
}
