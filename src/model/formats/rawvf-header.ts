import { damaged } from './bytes.ts';
import { lackingRules } from './modes.ts';
import { label } from './text.ts';

/** By key, in lower case. */
export type Header = ReadonlyMap<string, string>;

const MOST_LINES = 1000;
/** These say how the board was made or what the player knew. The rules are the ordinary ones. */
const ORDINARY_MODE = /^(classic|density|upk|cheathinted|effboards?|(classic)?(ng|noguess(ing)?))$/;
const OTHER_RULES = ['SuperFlag', 'Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse'];

export function readHeader(lines: Iterator<string, undefined>): Header {
  const header = new Map<string, string>();
  for (let count = 0; count < MOST_LINES; count++) {
    const line = lines.next().value ?? '';
    const colon = line.indexOf(':');
    if (colon === -1) continue;
    const key = line.slice(0, colon).trim().toLowerCase();
    const value = line.slice(colon + 1).trim();
    if (key === 'board' && !value) return header;
    header.set(key, value);
  }
  throw new RangeError('The file is cut off, or is not a RAWVF replay: it has no line "Board:".');
}

/** Refuses, by name, whatever would make our rules replay the game wrongly. */
export function checkRules(header: Header): void {
  if (header.get('level')?.toLowerCase() === 'marathon') {
    throw new RangeError('The file is a marathon of several games; only single games can be read.');
  }
  const mode = header.get('mode') || 'classic';
  if (!ORDINARY_MODE.test(mode.toLowerCase().replace(/[\s()_-]/g, ''))) {
    throw lackingRules(`${label(mode)} mode`);
  }
  const rule = OTHER_RULES.find((key) => isOn(header, key));
  if (rule) throw lackingRules(`${rule} mode`);
  const lives = header.get('lives') ?? '';
  if (!/^(|0|1|off)$/i.test(lives)) throw lackingRules(`a mode with "Lives: ${label(lives)}"`);
}

export function isOn(header: Header, key: string): boolean {
  const value = header.get(key.toLowerCase()) || 'off';
  if (/^(on|true|yes|1)$/i.test(value)) return true;
  if (/^(off|false|no|0)$/i.test(value)) return false;
  throw damaged(`"${key}" is "${label(value)}", not On or Off`);
}

/** Undefined if the header does not give it. */
export function wholeNumber(header: Header, key: string): number | undefined {
  const value = header.get(key.toLowerCase());
  if (!value) return undefined;
  if (!/^\d{1,9}$/.test(value)) throw damaged(`"${key}" is "${label(value)}", not a whole number`);
  return Number(value);
}
