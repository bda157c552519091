// Actions and effect components, each with its schema and its behaviour. See docs/mechanics.md.
export { defineAction, defineComponent, mechanicsByName } from './define.js';
export type { ActionMechanic, ComponentMechanic, Mechanic } from './define.js';
export type * from './effect-builder.js';
export type * from './engine.js';
export type * from './fields.js';
export { STANDARD_MECHANICS, type Action, type Component } from './standard.js';
export { TRIGGERS, type Trigger } from './triggers.js';
export { attributesRead, parseUnitName } from './unit-names.js';
