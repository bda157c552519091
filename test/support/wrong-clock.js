// Loaded into a server, this runs its clock ahead by CLOCK_DAYS. Each SIGUSR2 makes it jump 30 days, or jump back.
const DAY_MS = 86_400_000;
const RealDate = Date;
let aheadMs = Number(process.env.CLOCK_DAYS ?? 0) * DAY_MS;
process.on('SIGUSR2', () => (aheadMs = aheadMs ? 0 : 30 * DAY_MS));

const now = () => RealDate.now() + aheadMs;
globalThis.Date = new Proxy(RealDate, {
  construct: (target, values, newTarget) => Reflect.construct(target, values.length > 0 ? values : [now()], newTarget),
  get: (target, key) => (key === 'now' ? now : target[key]),
});
