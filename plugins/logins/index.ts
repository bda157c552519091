import type { z } from '#contract';
import { definePlugin, expireIfRemoved, type Guild, Problem, timeOrNull, viewOfReward } from '#server';
import { type CalendarView, type LoginCalendar, loginsContract } from './contract.js';
import { dayAfter, type LoginRecord, type Reader, standingIn, state } from './streak.js';

type Writer = Guild<typeof loginsContract, z.output<typeof state>>;

function viewOf(guild: Reader, calendar: LoginCalendar): CalendarView | undefined {
  const { record, today, streak } = standingIn(guild, calendar);
  if (!today) return undefined;
  const { period, day, claimed } = today;
  const [longestStreak, days] = [record?.longestStreak ?? 0, calendar.days.map(viewOfReward)];
  return { id: calendar.id, day, claimed, resetsAt: timeOrNull(period.end), streak, longestStreak, days };
}

const list = (guild: Reader) => ({
  calendars: guild.content
    .list('loginCalendars')
    .flatMap((calendar) => (guild.meets(calendar.requires) && viewOf(guild, calendar)) || []),
});

function requireToday(guild: Reader, calendar: LoginCalendar) {
  const { today, ...standing } = standingIn(guild, calendar);
  if (!today)
    throw new Problem('not_offered', `"${calendar.id}" is closed today, or the guild has had all of its days.`);
  return { ...today, ...standing };
}

function save(guild: Writer, changes: Record<string, LoginRecord> = {}): void {
  const kept = Object.entries({ ...guild.state.calendars, ...changes }).flatMap(([id, stored]) => {
    const record = expireIfRemoved(stored, !!guild.content.find('loginCalendars', id), guild.now);
    return record ? [[id, record] as const] : [];
  });
  guild.set({ calendars: Object.fromEntries(kept) });
}

/** The record as if the days of its last break had not been missed. */
function rejoined(calendar: LoginCalendar, { broken, ...record }: LoginRecord): LoginRecord | undefined {
  if (!broken) return undefined;
  let { day } = broken;
  for (let claims = 0; claims < record.streak; claims++) day = dayAfter(calendar, day) ?? day;
  const streak = broken.streak + record.streak;
  return { ...record, day, streak, longestStreak: Math.max(streak, record.longestStreak) };
}

export const logins = definePlugin(loginsContract, {
  state,
  operations: {
    list,
    show: list,

    claim(guild, { id }) {
      const calendar = guild.content.get('loginCalendars', id);
      guild.require(calendar.requires, `"${id}"`);
      const { period, day, claimed, record, hasBroken, streak: before } = requireToday(guild, calendar);
      if (claimed)
        throw new Problem(
          'already_claimed',
          `Today's reward has been taken. The day ends at ${timeOrNull(period.end)}.`,
        );
      const streak = before + 1;
      const broken = hasBroken && record ? { day: record.day, streak: record.streak } : record?.broken;
      save(guild, {
        [id]: { period, day, streak, broken, longestStreak: Math.max(streak, record?.longestStreak ?? 0) },
      });
      const { rewards, choiceId } = guild.award(calendar.days[day - 1]!, 'logins.claim', `${id}.${day}`);
      guild.emit('login.claimed', { calendarId: id, day, streak, rewards });
      return { day, streak, rewards, choiceId, guild: guild.view() };
    },

    restoreStreak(guild, { id }) {
      const calendar = guild.content.get('loginCalendars', id);
      const { period, record, hasBroken } = requireToday(guild, calendar);
      const restored = record && (hasBroken ? { ...record, forgivenUntil: period.start } : rejoined(calendar, record));
      if (!restored) throw new Problem('already_there', `The guild has no broken streak in "${id}".`);
      save(guild, { [id]: restored });
      return { streak: restored.streak };
    },
  },
  facts: {
    streaks(guild, id) {
      const calendar = guild.content.find('loginCalendars', id);
      return calendar ? standingIn(guild, calendar).streak : 0;
    },
  },
  bots: () => import('./bots.js'),
});
