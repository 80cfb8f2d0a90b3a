import type { Category } from '../../model/archive/category.ts';
import type { Dialog } from '../../view/dialogs/dialog.ts';

/** A page of the "Scores" dialog. */
export interface ScoresTab {
  readonly label: string;
  /** Whether the page has no use for the board chooser. */
  readonly forAllBoards?: boolean;
  /**
   * Makes the page for the chosen board, each time that it is shown.
   * If this rejects, the error's message is shown instead.
   */
  render(category: Category, dialog: Dialog): Promise<Node>;
}

const added: ScoresTab[] = [];

/** The pages that other capabilities have added. They follow "Best times". */
export const addedTabs: readonly ScoresTab[] = added;

export function addScoresTab(tab: ScoresTab): void {
  added.push(tab);
}
