import * as v from 'valibot';
import { id, parserOf } from './stored.ts';

const quarantinedSchema = v.object({
  version: v.literal(1),
  id,
  /** Where it was stored. */
  key: v.string(),
  reason: v.string(),
  /** What was stored there, as text. */
  text: v.string(),
});

/** Something stored that could not be read, kept for a newer release or for repair by hand. */
export type Quarantined = Readonly<v.InferOutput<typeof quarantinedSchema>>;

export const parseQuarantined = parserOf<Quarantined>(quarantinedSchema);
