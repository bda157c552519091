export { importCharon, type ImportReport } from './charon/import.js';
export { checkAiSettings } from './check-battle.js';
export { CORE_ATTRIBUTES, type CoreAttributeId } from './core-attributes.js';
export { battleOf, startingTeam } from './encounter-battle.js';
export {
  ContentError,
  describeProblems,
  describeWarnings,
  FILE_LIMITS,
  type ContentProblem,
  type Place,
  refusal,
} from './files/problems.js';
export { findPackFiles } from './files/pack-files.js';
export { readBattle } from './files/read-battle.js';
export { type PackFolder, readPack, STARTER_PACK } from './files/read-pack.js';
export { readScenarios, type Scenario } from './files/read-scenarios.js';
export { copyPack, writeEditorSchemas } from './files/scaffold.js';
export { exportTable } from './files/export-table.js';
export * from './formula-names.js';
export { hashPack } from './stored/hash.js';
export { entriesIn, KIND_NAMES, KINDS, type Kinds, kindsIn, type Pack } from './kinds.js';
export { chancesOf } from './loot-chances.js';
export { buildPack } from './overlays/build.js';
export { addedEntries, derivePack, keptLocales, openRelease } from './overlays/derive.js';
export { canRunTogether } from './overlays/exclusion.js';
export { changesRules, isForEveryone, keptBy, reachesBattle } from './overlays/kinds.js';
export { followOverlays, type OpenOverlays, wasOpen } from './overlays/schedule.js';
export type { Overlay } from './schema/overlays.js';
export { referencePage } from './reference/page.js';
export type { Ability } from './schema/abilities.js';
export type { Grid } from './schema/grids.js';
export type { Pool } from './schema/pools.js';
export { type Action, withMechanics } from './schema/actions.js';
export type { Attribute, Pipeline, Stage } from './schema/damage.js';
export type { Component, Effect } from './schema/effects.js';
export type { Currency, Shop } from './schema/economy.js';
export { entryOfAsset, GOODS_KINDS, isCharacter, type Reward } from './schema/goods.js';
export { isListedInPlace, type LootEntry, type LootTable } from './schema/loot.js';
export type { Grants } from './schema/modifiers.js';
export type { ExpectedRange, ScenarioSpec, UnitExpectation } from './schema/scenarios.js';
export type { Settings } from './schema/settings.js';
export type { Element, Surface } from './schema/surfaces.js';
export type { AiProfile, AiSettings, Selector, Zone } from './schema/targeting.js';
export type { BattleCommand, BattleSpec, Encounter, Guildmaster, TeamSpec, UnitSpec } from './schema/teams.js';
export { TRIGGERS, type Trigger } from './schema/triggers.js';
export type { Bonus, Relic, Trait, Vessel } from './schema/units.js';
export type { Magic, Scalable } from './schema/values.js';
export { type WorldSettings, worldSettings } from './schema/world.js';
export { isSameSource } from './stored/same-source.js';
export { PACK_FORMAT, type PackFormat, parseStoredPack, serializePack } from './stored/stored-pack.js';
export { DAY_MS, HOUR_MS, MINUTE_MS } from './calendar/durations.js';
export { closingTime, NEVER, nextPeriod, type Period, periodAt, periodBefore, timeOrNull } from './calendar/periods.js';
export { eventNames, factNames, KERNEL_FACTS } from './guild-names.js';
export type { Calendar } from './schema/calendar.js';
export type { GuildFormula } from './schema/conditions.js';
export { settings as kernelSettings } from './schema/settings.js';
export { withCustom } from './schema/values.js';
export { scheduleOf, viewOfPeriod } from './calendar/schedule.js';
export { localesFor, Texts } from './tooltips/texts.js';
export { type Caster, casterOf } from './tooltips/tooltip.js';
