/** A cell of CSV. An apostrophe keeps a spreadsheet from taking the text for a formula or a number. */
export function csvText(value: string): string {
  const inert = /^\s*([=+\-@＝＋－＠]|\d[\d\s.,:/eE%-]*$)/.test(value) ? `'${value}` : value;
  return `"${inert.replaceAll('"', '""')}"`;
}
