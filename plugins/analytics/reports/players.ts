import { groupBy } from '#server';
import { startOfFunnel } from '../collect/starts.js';
import { RETENTION_DAYS } from '../contract/views.js';
import { dateOf } from '../days.js';
import { WINDOWS } from '../rollup/activity.js';
import { openReport, type Range, type Reader, sum, sumTotals } from './report.js';

export async function players(server: Reader, range: Range) {
  const { first, last, days, header, statusOf, activityStart } = await openReport(server, range);
  const totals = await sumTotals(server, ['founded', 'active', 'weekly', 'monthly'], { last }, 'metric', 'day');
  const inWindow = (metric: keyof typeof WINDOWS) => {
    let guilds = sum(totals.rows.filter((row) => row.metric === metric && row.day < first).map(({ value }) => value));
    return days.map((day) => {
      guilds += totals.get(metric, day);
      return day - WINDOWS[metric] + 1 >= activityStart ? guilds : null;
    });
  };
  const [weekly, monthly] = [inWindow('weekly'), inWindow('monthly')];
  return {
    ...header,
    days: days.map((day, place) => ({
      date: dateOf(day),
      status: statusOf(day),
      new: totals.get('founded', day),
      active: day >= activityStart - 1 ? totals.get('active', day) : null,
      weekly: weekly[place] ?? null,
      monthly: monthly[place] ?? null,
    })),
  };
}

/** Days with the same key are one cohort. Day 4 was a Monday. */
const COHORT_KEYS = {
  day: (day: number) => day,
  week: (day: number) => Math.floor((day - 4) / 7),
  month: (day: number) => dateOf(day).slice(0, 7),
};

export async function retention(server: Reader, { by, ...range }: Range & { by: keyof typeof COHORT_KEYS }) {
  const { first, last, today, days, header, statusOf } = await openReport(server, range);
  const totals = await sumTotals(server, ['founded', 'returned'], { first, last }, 'metric', 'subject', 'day');
  const founded = (group: number[]) => sum(group.map((day) => totals.get('founded', '', day)));
  const returns = (group: number[], age: number, ...statuses: string[]) => {
    const due = group.filter((day) => day + age <= today && statuses.includes(statusOf(day + age)));
    return { guilds: founded(due), returned: sum(due.map((day) => totals.get('returned', age, day))) };
  };
  const groups = groupBy<number, unknown>(days, COHORT_KEYS[by]);
  const cohorts = Array.from(groups.values(), (group) => ({
    date: dateOf(group[0]!),
    guilds: founded(group),
    returns: RETENTION_DAYS.map((age) => ({
      day: age,
      ...returns(group, age, 'complete'),
      unfinished: returns(group, age, 'open', 'pending'),
    })),
  }));
  return { ...header, cohorts: cohorts.filter(({ guilds }) => guilds > 0) };
}

export async function funnels(server: Reader, range: Range) {
  const { first, last, today, starts, header } = await openReport(server, range);
  const views = server.content.list('funnels').map(async ({ id, name, steps }) => {
    const days = { first: Math.max(first, starts.get(startOfFunnel(id)) ?? today + 1), last };
    const [founded, reached] = await Promise.all([
      sumTotals(server, ['founded'], days, 'metric'),
      sumTotals(server, ['step'], { ...days, subject: id }, 'detail'),
    ]);
    return {
      id,
      name,
      from: dateOf(days.first),
      founded: founded.get('founded'),
      steps: steps.map((step) => ({ id: step.id, name: step.name, guilds: reached.get(step.id) })),
    };
  });
  return { ...header, funnels: await Promise.all(views) };
}
