import type { Check } from './design.js';

const stages: Check = (design) => {
  for (const [stage, spot] of design.entries('stages')) {
    if (stage.type !== 'boolean') continue;
    if (stage.stop_on_false && stage.stop_on_true)
      spot.at('stop_on_true').warn('It stops on false too, so it ends every hit.');
    else if (!stage.stop_on_false && !stage.stop_on_true && spot.at('terminate_outcome').isWritten)
      spot.at('terminate_outcome').warn('Without "stop_on_true" or "stop_on_false", it never ends a hit.');
  }
};

const channels: Check = (design) => {
  const { damageTypes, attributes } = design.pack;
  if (!design.context.hasNoErrors || damageTypes.length === 0) return;
  const members = new Map<string | undefined, number>();
  for (const { channel } of attributes) members.set(channel, (members.get(channel) ?? 0) + 1);
  const types = damageTypes.map(({ id }) => id);
  for (const [{ channel }, spot] of design.entries('attributes')) {
    if (channel === undefined || members.get(channel)! > 1 || design.get('damageTypes', channel)) continue;
    const advice = design.context.known.suggest(channel, types);
    spot.at('channel').warn(`No damage type and no other attribute has the channel "${channel}".${advice}`);
  }
};

export const DAMAGE_CHECKS = [stages, channels];
