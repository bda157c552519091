import pluralize from 'pluralize';

/** `battles.start` gives `BattlesStart`, and `end_turn` gives `EndTurn`. */
export const pascalCase = (text: string): string =>
  (text.match(/[A-Za-z0-9]+/g) ?? []).map((word) => word[0]!.toUpperCase() + word.slice(1)).join('');

/** The field `offers` of `ShopListOutput` is `ShopListOffers`. A part must never take the name of its whole. */
export const fieldName = (parent: string, field: string): string =>
  parent.replace(/(?<=.)(Input|Output|Body|Push)$/, '') + (pascalCase(field) || 'Field');

/** One of `ShopListOffers` is a `ShopListOffer`, and one of `GuildRoster` a `GuildRosterItem`. */
export function itemName(list: string): string {
  const name = list.replace(/[A-Z][^A-Z]*$/, (word) => pascalCase(pluralize.singular(word)));
  return name === list ? `${list}Item` : name;
}

/** The names to try for a schema, best first. A name is passed over when another shape has it. */
export function* candidates(preferred: string[], owner: string, isInput: boolean): Generator<string, never> {
  const wanted = preferred.at(-1)!;
  yield* preferred;
  if (isInput && !wanted.endsWith('Input')) yield `${wanted}Input`;
  if (!wanted.startsWith(owner)) yield owner + wanted;
  for (let number = 2; ; number++) yield `${wanted}${number}`;
}
