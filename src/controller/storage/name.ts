import * as v from 'valibot';
import { parserOf } from '../../model/archive/format.ts';
import { cleanName } from '../../model/archive/name.ts';
import { readOrSetAside } from './aside.ts';
import { settingsPocket } from './preferences.ts';

const schema = v.object({ version: v.literal(1), value: v.string() });

/** The name that the player used last, or an empty one. */
export function lastName(): string {
  const stored = settingsPocket.get('name');
  return v.is(schema, stored) ? cleanName(stored.value) : '';
}

export function rememberName(value: string): void {
  const stored = settingsPocket.get('name');
  if (stored === null || v.is(schema, stored)) settingsPocket.set('name', { version: 1, value });
}

export async function checkName(): Promise<void> {
  await readOrSetAside(settingsPocket, 'name', parserOf(schema));
}
