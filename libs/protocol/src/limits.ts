/** What a client may send and hold. `docs/limits.md` states the same figures. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  /** A WebSocket frame past this closes the socket; a smaller one that is still too large gets a reply. */
  frameBytes: 1024 * 1024,
  /** A REST reply of this size or more is compressed. */
  compressedBytes: 4096,
  nesting: 64,
  idempotencyKeyLength: 128,
  idempotencyHours: 48,
  /** Receipts, ledger rows, battles and chat that one guild may add: at once, and in the long run. */
  storedBytes: { burst: 64 * 1024 * 1024, perSecond: 1536 },
  /** As JSON: a plugin's state in one actor, an entry of a collection, or the input of a timer or a task. */
  pluginValueCharacters: 64 * 1024,
  /** How long a plugin's query, lookup or route may take, and one try of a task. */
  pluginWaitSeconds: 10,
  taskSeconds: 30,
  /** With pauses that double from a second up to an hour, these span about a day. */
  taskTries: 36,
  savesPerGuild: 1000,
  saveBytesPerGuild: 16 * 1024 * 1024,
  pendingBattles: 200,
  /**
   * A gateway sheds load while this many operations are under way, the oldest for this long. It then serves no request
   * that has waited for `staleSeconds` to begin. A guild with more than these `refusals` counts as flooding.
   */
  overload: { requests: 2000, seconds: 0.5, staleSeconds: 1, refusals: { burst: 16, perSecond: 4 } },
  /**
   * While this many battles are queued, the oldest for this long, each guild may queue only an equal share of them. One
   * that floods then gets in only while fewer than `forFlooding` are.
   */
  backlog: { battles: 1000, seconds: 0.5, forFlooding: 250 },
  /** A guild's queued battles past this many wait in a queue apart from those of other guilds. */
  promptBattles: 4,
  liveBattles: 4,
  challengeSeconds: 120,
  challengePauseSeconds: 5,
  /** How far behind a guild's `lastSeenAt` may be. */
  lastSeenMinutes: 5,
  waitSeconds: 60,
  pageSize: 200,
  accessTokenSeconds: 3600,
  refreshTokenDays: 60,
  sessionsPerGuild: 256,
  identitiesPerGuild: 16,
  passwordLength: { least: 8, most: 256 },
  waitingPasswords: 200,
  guessRate: { requests: 10, seconds: 900 },
  newPasswordRate: { requests: 10, seconds: 900 },
  resetRate: { requests: 5, seconds: 3600 },
  resetTokenMinutes: 30,
  emailTokenHours: 24,
  exportPageBytes: 2 * 1024 * 1024,
  chatLength: 500,
  chatRate: { requests: 5, seconds: 10 },
  allianceRoles: 16,
  allianceRequests: 500,
  socketsPerGuild: 32,
  requestsPerSocket: 512,
  topicsPerSocket: 16,
  socketBufferBytes: 8 * 1024 * 1024,
  socketAuthSeconds: 10,
  /** What one guild, or one address before sign-in, may cost a gateway. Past it, its requests wait for their turn. */
  throttle: { pointsPerSecond: 200, burstPoints: 2000, concurrentReads: 4, waitSeconds: 10, waitingRequests: 1024 },
  /**
   * A caller that has used `spentPoints` of its burst is heavy. Heavy callers, counted up to `mostCounted`, split the
   * rate of `shares` callers among them.
   */
  heavyCallers: { spentPoints: 200, shares: 2, mostCounted: 8 },
  /** The bytes that cost one point: of input that is only parsed, of input that a schema checks, and of a reply. */
  bytesPerPoint: { raw: 4096, validated: 512, reply: 16_384 },
  anonymousSocketsPerAddress: 256,
  silentConnectionsPerAddress: 1024,
  guildRate: { requests: 1000, seconds: 10 },
  addressRate: { requests: 600, seconds: 60 },
  operatorSignInRate: { requests: 20, seconds: 60 },
  operatorSessionHours: 12,
  uploadBytes: 24 * 1024 * 1024,
  uploadFiles: 20_000,
  labRuns: 4,
  sweepBattles: 1_000_000,
  refightBattles: 100_000,
} as const;
