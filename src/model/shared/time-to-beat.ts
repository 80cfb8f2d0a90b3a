/** The time to beat in `…&beat=45120`, in milliseconds. */
export function beatInLink(link: URLSearchParams): number | undefined {
  const text = link.get('beat');
  if (text === null) return undefined;
  if (/^\d{1,10}$/.test(text.trim())) return Number(text);
  throw new RangeError(
    `The time to beat must be a whole number of milliseconds, not "${text.slice(0, 40)}".`,
  );
}
