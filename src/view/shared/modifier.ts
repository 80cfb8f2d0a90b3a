/** What this keyboard calls the key for copying and undoing. */
export function modifierKey(): string {
  return /^(Mac|iP)/.test(navigator.platform) ? 'Cmd' : 'Ctrl';
}
