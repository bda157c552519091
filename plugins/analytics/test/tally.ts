// Counts what a test has done in the plainest way: from whole lists, with none of the rollup's increments.
import { DAY } from '../../../test/support/plugins.js';

export const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);
const total = (list, field) => list.reduce((sum, item) => sum + item[field], 0);

export class Tally {
  /** Each has `founded`, its active `days`, the `steps` that it has done, its `arms` and its `purchases`. */
  guilds = [];
  /** Each is a `day`, a `reason` and a signed `amount` of tokens. */
  flows = [];
  /** Each is a `day`, a `purchase`, and what was `paid` or `refunded`. */
  payments = [];

  players(day) {
    const activeWithin = (days) =>
      this.guilds.filter((guild) => [...guild.days].some((other) => other <= day && other > day - days)).length;
    const founded = this.guilds.filter(({ founded }) => founded === day).length;
    return {
      date: dateOf(day),
      new: founded,
      active: activeWithin(1),
      weekly: activeWithin(7),
      monthly: activeWithin(30),
    };
  }

  returns(cohortDays, age, today) {
    const due = this.guilds.filter(({ founded }) => cohortDays.includes(founded) && founded + age < today);
    return {
      day: age,
      guilds: due.length,
      returned: due.filter(({ founded, days }) => days.has(founded + age)).length,
    };
  }

  funnel(stepIds, firstDay) {
    const cohort = this.guilds.filter(({ founded }) => founded >= firstDay);
    const reached = (place) => cohort.filter(({ steps }) => stepIds.slice(0, place + 1).every((id) => steps.has(id)));
    return { founded: cohort.length, steps: stepIds.map((id, place) => ({ id, guilds: reached(place).length })) };
  }

  sales(isCounted) {
    const payments = this.payments.filter(({ day, purchase }) => isCounted(purchase, day));
    const [grossMicros, refundedMicros] = [total(payments, 'paid'), total(payments, 'refunded')];
    const purchases = payments.filter(({ paid }) => paid > 0).length;
    const refunds = payments.reduce((sum, { refunded }) => sum + Math.sign(refunded), 0);
    return { purchases, refunds, grossMicros, refundedMicros, netMicros: grossMicros - refundedMicros };
  }

  payers(day, sandbox) {
    return this.guilds.filter(({ purchases }) => purchases.some((one) => one.day === day && one.sandbox === sandbox))
      .length;
  }

  economy(isCounted) {
    const flows = this.flows.filter(isCounted);
    const sumOf = (sign) =>
      Math.abs(
        total(
          flows.filter(({ amount }) => amount * sign > 0),
          'amount',
        ),
      );
    return { sources: sumOf(1), sinks: sumOf(-1) };
  }

  arm(experimentId, armId, today) {
    const members = this.guilds.flatMap(({ arms, days, purchases }) => {
      const { id, day } = arms[experimentId] ?? {};
      const kept = purchases.filter((one) => !one.sandbox && one.countsForArm && one.day >= day && one.day < day + 30);
      return id === armId ? [{ day, days, kept }] : [];
    });
    return {
      guilds: members.length,
      converted: members.filter(({ kept }) => kept.length > 0).length,
      returns(age) {
        const due = members.filter(({ day }) => day + age < today);
        return { guilds: due.length, count: due.filter(({ day, days }) => days.has(day + age)).length };
      },
      spending: (currency) =>
        members.map(({ kept }) =>
          total(
            kept.filter((one) => one.currency === currency),
            'micros',
          ),
        ),
    };
  }
}
