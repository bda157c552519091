import { checkTooltips } from '../../tooltips/check.js';
import type { Review } from '../pass.js';
import { ABILITY_CHECKS } from './abilities.js';
import { ACTION_CHECKS } from './actions.js';
import { ATTRIBUTE_CHECKS } from './attributes.js';
import { components } from './components.js';
import { COST_CHECKS } from './costs.js';
import { DAMAGE_CHECKS } from './damage.js';
import { Design } from './design.js';
import { ECONOMY_CHECKS } from './economy.js';
import { EFFECT_CHECKS } from './effects.js';
import { FORMULA_CHECKS } from './formulas.js';
import { LEAK_CHECKS } from './leaks.js';
import { pluginKinds } from './plugin-kinds.js';
import { RELIC_CHECKS } from './relics.js';
import { SIDE_CHECKS } from './sides.js';
import { TARGETING_CHECKS } from './targeting.js';
import { TEAM_CHECKS } from './teams.js';
import { unused } from './unused.js';

const RULE_CHECKS = [
  ...FORMULA_CHECKS,
  ...ATTRIBUTE_CHECKS,
  ...ACTION_CHECKS,
  ...SIDE_CHECKS,
  ...TARGETING_CHECKS,
  ...ABILITY_CHECKS,
  ...COST_CHECKS,
  ...EFFECT_CHECKS,
  components,
  ...RELIC_CHECKS,
  ...DAMAGE_CHECKS,
];

const CHECKS = [...TEAM_CHECKS, ...ECONOMY_CHECKS, ...LEAK_CHECKS, pluginKinds, unused];

/** Looks for designers' mistakes in a pack that is read from files. */
export const reviewDesign: Review = (pack, context) => {
  const design = new Design(pack, context);
  for (const check of context.keepsRules ? CHECKS : [...RULE_CHECKS, ...CHECKS]) check(design);
  checkTooltips(pack, context);
};
