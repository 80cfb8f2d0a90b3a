/** A plain value as it would be written in code. A list longer than `most` is cut short. */
export function literalOf(value: unknown, most = Infinity): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) {
    const items = value.slice(0, most).map((item) => literalOf(item, most));
    if (value.length > most) items.push(`… ${value.length - most} more`);
    return `[${items.join(', ')}]`;
  }
  const entries = Object.entries(value).map(
    ([key, item]) => `${/^\w+$/.test(key) ? key : `'${key}'`}: ${literalOf(item, most)}`,
  );
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}
