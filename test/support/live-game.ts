// Packs of YAML alone, and a clock that is moved by Berlin's calendar.
import { admin } from 'guildhall/testing';
import { DateTime } from 'luxon';
import { filesOf, starterWith } from './operator.js';

/** Each currency of these tests is counted as it arrives, so that a grant stands in for play. */
const COUNTED = ['marks', 'steps'];
const BASE = {
  'currencies/test.yaml': [...COUNTED, 'prizes'].map((id) => `- { id: ${id}, name: ${id} }`).join('\n'),
  'counters/test.yaml': COUNTED.map(
    (id) => `- { id: ${id}, on: ledger.changed, when: 'event.asset == "${id}"', amount: event.amount }`,
  ).join('\n'),
};

export const packWith = (files) => starterWith({ ...BASE, ...files });

export const activate = (server, hash) => server.operator(admin.activateRelease, { hash, reason: 'A test' });

/** Gives the hash, since a second upload of the same files would cost another check. */
export async function release(server, files) {
  const { hash } = await server.operator(admin.uploadRelease, { files: filesOf(packWith(files)) });
  await activate(server, hash);
  return hash;
}

export const daily = (hour = 4) => `{ cron: '0 ${hour} * * *', timeZone: Europe/Berlin }`;

const inBerlin = (server) => DateTime.fromMillis(server.clock.now, { zone: 'Europe/Berlin' });

/** The last Sunday of that month in next year, or some years later. In March and October the clocks change on it. */
export function lastSunday(month, yearsAhead = 1) {
  const last = DateTime.fromObject(
    { year: new Date().getFullYear() + yearsAhead, month, day: 31 },
    { zone: 'Europe/Berlin' },
  );
  return last.minus({ days: last.weekday % 7 });
}

export const jumpTo = (server, time) => server.clock.jump(time.toMillis() - server.clock.now);

/** Jumps to a time of day in Berlin, so many days from today. */
export const jumpDays = (server, days, hour = 12, minute = 0) =>
  jumpTo(server, inBerlin(server).plus({ days }).set({ hour, minute, second: 0, millisecond: 0 }));

export const prizesOf = async (player) => (await player.guild.get()).wallet.prizes;

/** The guild's mail about one quest or track, oldest first. */
export const mailAbout = async (player, id) =>
  (await player.mail.list()).mail.filter(({ details }) => Object.values(details).includes(id)).reverse();

export const stateOf = async (server, { guildId: id }, plugin) =>
  (await server.database.guild.findUnique({ where: { id } })).document.plugins[plugin]?.state;

let alliances = 0;

/** An open alliance of these players, the first its leader. Gives its id. */
export async function allianceOf(server, [leader, ...others]) {
  const { id: allianceId } = await leader.alliances.create({ name: `Band ${++alliances}`, open: true });
  for (const player of others) await player.alliances.join({ allianceId });
  await server.settle();
  return allianceId;
}

/** 04:00 on the Monday of next year's week in which the clocks go forward, and on the two Mondays after it. */
export const shortWeek = () => [-6, 1, 8].map((days) => lastSunday(3).plus({ days }).set({ hour: 4 }));
