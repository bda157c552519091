import type { Settings } from '#platform';
import type { EnvVariable, Game } from '#server';

/** Gives the value of each plugin's environment variables, or throws with every setting that is wrong. */
export function readPluginSettings({ plugins }: Game, variables: Settings['variables']): Map<EnvVariable, unknown> {
  const values = new Map<EnvVariable, unknown>();
  const mistakes = plugins.flatMap(({ name, env = [], checkSettings }) => {
    const wrong = env.flatMap((variable) => {
      const text = variables[variable.name];
      const result = text ? variable.schema.safeParse(text) : undefined;
      values.set(variable, result?.data);
      return (result?.error?.issues ?? []).map(
        ({ path, message }) => `${[variable.name, ...path].join('.')}: ${message}`,
      );
    });
    return [...wrong, ...(checkSettings?.() ?? [])].map((text) => `Plugin "${name}": ${text}`);
  });
  if (mistakes.length > 0) throw new Error(mistakes.join('\n'));
  return values;
}
