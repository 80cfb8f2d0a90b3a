import { isIP } from 'node:net';

const LOOKS_LIKE = {
  port: (word: string) => /^\d+$/.test(word),
  host: (word: string) => isIP(word) > 0 || word === 'localhost',
  data: (word: string) => /^\.|[/\\]/.test(word),
};

type Flag = keyof typeof LOOKS_LIKE;

/**
 * PowerShell can drop the `--` of `npm start -- --host 0.0.0.0`. Then npm keeps the flag for itself,
 * as `npm_config_host=true`, and passes on only its value. This puts the two together again.
 */
export function withNpmFlags(args: string[], environment: NodeJS.ProcessEnv): string[] {
  const valueOf = (flag: Flag): string | undefined => environment[`npm_config_${flag}`];
  const taken = (Object.keys(LOOKS_LIKE) as Flag[]).filter(valueOf);
  const isIntact = args.some((word) => word.startsWith('-'));
  if (environment.npm_lifecycle_event !== 'start' || isIntact) return args;

  // The flags' order is lost, so each takes the word that looks like its kind, or else what is left.
  const bare = taken.filter((flag) => valueOf(flag) === 'true');
  const matched = new Map(bare.map((flag) => [flag, args.find(LOOKS_LIKE[flag])]));
  const rest = args.filter((word) => ![...matched.values()].includes(word));
  if (rest.length > 1) return args;
  const flags = taken.map((flag) => {
    const value = matched.has(flag) ? (matched.get(flag) ?? rest.pop()) : valueOf(flag);
    return `--${flag}=${value ?? ''}`;
  });
  return [...flags, ...rest];
}
