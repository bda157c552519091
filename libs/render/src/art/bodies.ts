// Each faces right, and stands on (50, 96). The accent is its team's colour.
import { colorOf, mix, pick } from './colors.js';
import { keywords } from './keywords.js';
import { type Layer, oval, type Shape } from './shape.js';

const SKINS = ['#f7d3b3', '#eab98f', '#cf9566', '#a56c45', '#7a4e33'] as const;
const HAIRS = ['#3a2a26', '#6d4326', '#b5562b', '#e6c15c', '#dfe3ea', '#2d3350'] as const;
const HAIRCUTS = [
  'M29 38Q24 10 51 10Q76 10 73 33Q58 30 48 21Q42 32 35 33L34 42Z',
  'M24 58Q20 8 51 10Q76 10 73 32Q60 22 50 23Q38 28 37 58Z',
  'M29 38 22 22 32 21 32 8 43 13 52 3 58 13 71 10 69 20 76 29Q50 20 36 32Z',
  `${oval(30, 15, 9)}M29 38Q26 11 51 11Q74 11 73 31Q48 20 36 32Z`,
];
const BEARD = 'M36 42Q44 50 56 46Q66 48 72 42Q70 64 55 64Q40 62 36 42Z';

const HATS = {
  helmet: [
    ['accent', 'M50 10Q40 -2 24 8Q36 8 42 16Z'],
    ['steel', 'M28 46Q22 9 51 9Q76 9 74 29H42V46Z'],
    ['shine', 'M33 26Q35 14 50 13Q40 18 39 26Z'],
  ],
  pointed: [
    ['shade', 'M33 22Q38 8 26 1Q58 -2 68 22Z'],
    ['accent', 'M20 27Q50 12 82 25Q52 31 20 27Z'],
  ],
  hood: [['shade', 'M32 56Q20 44 24 26L18 14Q66 -4 77 32Q60 18 46 26Q36 36 42 56Z']],
  circlet: [['gold', 'M31 27Q52 19 72 26', 3.5]],
  crown: [['gold', 'M32 20 29 2 41 10 51 0 60 10 72 2 69 20Z']],
} satisfies Record<string, Shape>;

const hatFor = keywords<keyof typeof HATS>({
  helmet: 'vanguard tank knight warrior soldier shield pike sword rifle launcher',
  pointed: 'arcanist mage wizard staff tome wand',
  hood: 'hunter ranger rogue assassin bow longbow dagger',
  circlet: 'devout priest healer censer',
  crown: 'king queen lord crown guildmaster',
});

/** `who` chooses the face, and `roles` the headgear. */
function person(who: string, roles: string[], isUndead: boolean): Shape {
  const skin = isUndead ? '#cfe3d6' : pick(SKINS, who);
  const hair = pick(HAIRS, `${who} hair`);
  const hat = hatFor(...roles);
  const beard: Layer[] = pick([true, false, false, false, false], `${who} beard`) ? [[hair, BEARD]] : [];
  return [
    ['shade', 'M38 54Q22 68 20 88H44Z'],
    ['accent', 'M38 53H62L68 86Q50 91 32 86Z'],
    ['shine', 'M54 54H62L68 86 58 88Z'],
    ['wood', 'M35 75H65', 4],
    [skin, oval(51, 35, 22, 21)],
    ...(isUndead ? [] : [...beard, [hair, pick(HAIRCUTS, `${who} cut`)] as const]),
    isUndead
      ? ['ink', `${oval(50, 37, 5.5)}${oval(65, 37, 4.5, 5.5)}M50 48h14v2H50Z`]
      : ['ink', `${oval(51, 38, 2.4, 3.6)}${oval(64, 38, 2.4, 3.6)}`],
    ...(hat ? HATS[hat] : []),
  ];
}

const wolf = (fur: `#${string}`): Shape => [
  [fur, 'M22 62Q4 60 3 38Q18 44 28 54Z'],
  [fur, 'M18 66Q20 50 44 50H68L72 84H20Z'],
  ['accent', 'M58 52 70 74', 7],
  [fur, 'M58 44 60 22 71 34 79 22 83 42 98 52Q94 66 74 66Q56 62 58 44Z'],
  ['ink', `${oval(79, 46, 2.6)}${oval(96, 53, 3)}`],
];

const bear = (fur: `#${string}`): Shape => [
  [fur, 'M10 86Q0 34 44 32Q72 30 78 86Z'],
  ['accent', 'M54 36Q52 62 70 74', 7],
  [fur, `${oval(64, 29, 7)}${oval(85, 29, 7)}${oval(76, 47, 20, 19)}`],
  ['bone', oval(87, 54, 10, 8)],
  ['ink', `${oval(74, 43, 2.6)}${oval(87, 41, 2.4)}${oval(92, 51, 3.4)}`],
];

const ROBOT: Shape = [
  ['iron', 'M40 24 34 8', 2.5],
  ['iron', 'M30 54H70L64 86H36Z'],
  ['accent', 'M22 52H40V66H22Z'],
  ['steel', 'M28 30 36 20H68L76 30V52H28Z'],
  ['accent', 'M48 36H70', 7],
  ['steel', 'M56 68H92', 8],
];

const PROPS = {
  barrel: [
    ['#b9482f', 'M28 32H72Q82 62 72 94H28Q18 62 28 32Z'],
    ['iron', 'M25 47Q50 54 75 47M25 79Q50 86 75 79', 4],
    ['#d9744f', oval(50, 32, 22, 7)],
    ['gold', 'M50 56 59 73H41Z'],
  ],
  door: [
    ['iron', 'M14 96V14H86V96Z'],
    ['steel', 'M23 96V23H77V96Z'],
    ['ink', 'M50 24V95', 2],
    ['gold', 'M42 56V66M58 56V66', 3],
  ],
  mine: [
    ['iron', 'M22 88Q24 68 50 68Q76 68 78 88Q50 98 22 88Z'],
    ['red', oval(50, 69, 8, 5)],
  ],
  crate: [
    ['wood', 'M20 38H80V94H20Z'],
    ['#c58a55', 'M24 42 76 90M24 42H76V90H24Z', 5],
  ],
} satisfies Record<string, Shape>;

const propFor = keywords<keyof typeof PROPS>({
  barrel: 'barrel keg drum tank',
  door: 'door gate',
  mine: 'mine trap',
  crate: 'crate',
});

const speciesOf = keywords({
  wolf: 'wolf hound dog fox cat lion tiger rat beast',
  bear: 'bear boar ogre troll',
  robot: 'robot sentry drone golem turret mech',
  undead: 'wight barrow skeleton ghost zombie lich undead',
  // These are worn or carried, whatever creature they came from.
  person: 'pelt hide fang claw heart horn mask',
});

export interface Figure {
  relicId?: string;
  vesselId?: string;
  tags?: readonly string[];
  /** A barrel, a door or the like. */
  object?: boolean;
}

export interface Body {
  shape: Shape;
  /** Where its feet are, from left to right. */
  feet: readonly number[];
  /** Whether it holds its relic in its hand. */
  isArmed: boolean;
}

export function bodyOf({ relicId = '', vesselId, tags = [], object }: Figure): Body {
  if (object) return { shape: PROPS[propFor(relicId, ...tags) ?? 'crate'], feet: [], isArmed: false };
  const species = speciesOf(relicId, ...tags);
  const fur = (base: string) => mix(base, colorOf(relicId), 0.12) as `#${string}`;
  if (species === 'wolf') return { shape: wolf(fur('#98a0ad')), feet: [26, 38, 54, 66], isArmed: false };
  if (species === 'bear') return { shape: bear(fur('#7d5236')), feet: [20, 34, 54, 68], isArmed: false };
  if (species === 'robot') return { shape: ROBOT, feet: [41, 59], isArmed: false };
  const shape = person(vesselId ?? relicId, [relicId, ...tags], species === 'undead');
  return { shape, feet: [42, 58], isArmed: true };
}

/** Whether a relic is a creature, so that its portrait shows a body and not a thing. */
export const isCreature = (id: string, tags: readonly string[] = []) =>
  (speciesOf(id, ...tags) ?? 'person') !== 'person';
