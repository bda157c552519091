/** What a client may send and hold. `docs/limits.md` states the same figures. */
export const LIMITS = {
  bodyBytes: 256 * 1024,
  /** A WebSocket frame past this closes the socket; a smaller one that is still too large gets a reply. */
  frameBytes: 1024 * 1024,
  nesting: 64,
  idempotencyKeyLength: 128,
  idempotencyHours: 48,
  savesPerGuild: 1000,
  saveBytesPerGuild: 16 * 1024 * 1024,
  pendingBattles: 200,
  waitSeconds: 60,
  pageSize: 200,
  accessTokenSeconds: 3600,
  refreshTokenDays: 60,
  sessionsPerGuild: 256,
  socketsPerGuild: 32,
  requestsPerSocket: 512,
  socketBufferBytes: 8 * 1024 * 1024,
  socketAuthSeconds: 10,
  guildRate: { requests: 1000, seconds: 10 },
  addressRate: { requests: 600, seconds: 60 },
} as const;
