import * as v from 'valibot';
import { id, parserOf } from './format.ts';

const asideSchema = v.object({
  version: v.literal(1),
  id,
  /** Where it was stored. */
  key: v.string(),
  reason: v.string(),
  /** What was stored there, as text. */
  text: v.string(),
});

/** Something stored that could not be read, kept for a newer release or for repair by hand. */
export type Aside = Readonly<v.InferOutput<typeof asideSchema>>;

export const parseAside = parserOf<Aside>(asideSchema);
