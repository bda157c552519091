import { definePlugin, withIdentity } from '#server';
import { steamContract } from './contract.js';
import { steamEnv } from './settings.js';
import { verifyTicket } from './tickets.js';

export const steam = definePlugin(steamContract, {
  env: [steamEnv],
  operations: { signIn: withIdentity(verifyTicket), link: withIdentity(verifyTicket) },
});
