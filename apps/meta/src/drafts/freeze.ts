/**
 * Freezes plain data in place, at any depth. A plugin that changed it in place would change what is committed, for a
 * command that may yet fail. What is frozen already is taken to be so throughout.
 */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.freeze(value);
  for (const inner of Object.values(value)) deepFreeze(inner);
  return value;
}
