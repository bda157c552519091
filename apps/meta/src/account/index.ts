export { activeBan, ban, mute, requireLiving, unban } from './bans.js';
export { deleteGuild, findTraces } from './deletion.js';
export { exportPage } from './export.js';
