/** For what arrives from outside, such as a link or a file, and would be hidden by a dialog. */
export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
