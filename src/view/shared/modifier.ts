/** What this keyboard calls the key for copying and undoing. */
export function modifierKey(): string {
  return /Mac|iP[ah]/.test(navigator.platform + navigator.userAgent) ? 'Cmd' : 'Ctrl';
}
