/** Unique, and later ids sort later. `crypto.randomUUID` is missing on plain http. */
export function newId(): string {
  const parts = [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))];
  return parts.map((part) => part.toString(36).padStart(9, '0')).join('-');
}
