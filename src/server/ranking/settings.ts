export interface ProviderSettings {
  readonly issuer: URL;
  readonly clientId: string;
  /** A public client has none. */
  readonly clientSecret?: string;
}

export interface RankingSettings {
  readonly databaseUrl?: string;
  /** With a provider, players must sign in. */
  readonly provider?: ProviderSettings;
  /** How many proxies in front of the server each add an address to X-Forwarded-For. */
  readonly trustedProxies: number;
  /** Requests a minute from one address. */
  readonly rateLimit: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Reads the environment, where an empty variable counts as unset. The error names the variable. */
export function settingsOf(environment: Environment): RankingSettings {
  const databaseUrl = environment.DATABASE_URL || undefined;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    // The value is not repeated, because it may hold a password.
    throw new RangeError('DATABASE_URL must start with postgres://. Leave it unset for SQLite.');
  }
  return {
    databaseUrl,
    provider: providerOf(environment),
    trustedProxies: wholeNumber(environment, 'TRUSTED_PROXIES', 0) ?? 0,
    rateLimit: wholeNumber(environment, 'RATE_LIMIT', 10) ?? 6000,
  };
}

function providerOf(environment: Environment): ProviderSettings | undefined {
  const {
    OIDC_ISSUER: address,
    OIDC_CLIENT_ID: clientId,
    OIDC_CLIENT_SECRET: secret,
  } = environment;
  if (!address && !clientId && !secret) return undefined;
  if (!address || !clientId) {
    throw new RangeError(`Signing in also needs ${address ? 'OIDC_CLIENT_ID' : 'OIDC_ISSUER'}.`);
  }
  const issuer = URL.canParse(address) ? new URL(address) : undefined;
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(issuer?.hostname ?? '');
  if (issuer?.protocol !== 'https:' && !(issuer?.protocol === 'http:' && isLoopback)) {
    throw new RangeError(`OIDC_ISSUER must be an https:// address, not "${address}".`);
  }
  return { issuer, clientId, clientSecret: secret || undefined };
}

function wholeNumber(environment: Environment, name: string, least: number): number | undefined {
  const value = environment[name];
  if (!value) return undefined;
  if (/^\d{1,15}$/.test(value) && Number(value) >= least) return Number(value);
  throw new RangeError(`${name} must be a whole number from ${least} up, not "${value}".`);
}
