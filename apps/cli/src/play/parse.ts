import type { LiveCommand } from '#sim';

export const HELP = `move UNIT X Y                       walk to a cell
attack UNIT TARGET                  make a basic attack
cast UNIT ABILITY [TARGET | X Y]    use an ability; unaimed, it chooses
spell ABILITY [TARGET | X Y]        cast a spell of the guildmaster
door UNIT DOOR                      open or close a door
end, auto, surrender                end the turn, let the AI finish it, or give up
actions [UNIT]                      list what can be done now
look, history UNIT                  show the field, or all that was applied to a unit
undo                                take back the last command
refresh                             read the pack again, and replay the commands so far
help, quit`;

/** Units go by the names on the map, such as a0 and b5, or by their bare numbers. */
export function numberOf(word: string | undefined): number {
  const digits = /^[abo]?(\d{1,6})$/i.exec(word ?? '')?.[1];
  if (digits !== undefined) return Number(digits);
  throw new Error(
    `${word === undefined ? 'Something is missing' : `"${word}" is not a unit or a number`}. Type "help".`,
  );
}

function aimOf([first, second]: string[]) {
  if (first === undefined) return {};
  return second === undefined ? { target: numberOf(first) } : { x: numberOf(first), y: numberOf(second) };
}

export function parseCommand(verb: string, words: string[]): LiveCommand {
  const [first, second, third] = words;
  if (verb === 'end') return { type: 'end_turn' };
  if (verb === 'surrender') return { type: verb };
  if (verb === 'move') return { type: verb, unit: numberOf(first), x: numberOf(second), y: numberOf(third) };
  if (verb === 'attack' || verb === 'door') return { type: verb, unit: numberOf(first), target: numberOf(second) };
  if (verb === 'cast')
    return { type: 'ability', unit: numberOf(first), abilityId: second ?? '', ...aimOf(words.slice(2)) };
  if (verb === 'spell') return { type: verb, abilityId: first ?? '', ...aimOf(words.slice(1)) };
  throw new Error(`There is no command "${verb}". Type "help".`);
}
