import { colorOf, pick } from './colors.js';
import { keywords } from './keywords.js';
import { drawShape, type Shape } from './shape.js';
import { TRINKETS } from './trinkets.js';
import { WEAPONS } from './weapons.js';

const EMBLEMS = { ...WEAPONS, ...TRINKETS };
export type Emblem = keyof typeof EMBLEMS;

const named = keywords<Emblem>({
  sword: 'sword blade sabre katana slash strike cleave warrior knight attack',
  dagger: 'dagger knife fang claw stab rogue assassin whetstone',
  axe: 'axe hatchet scythe wild berserker',
  hammer: 'hammer mace club maul smash bash',
  spear: 'spear pike lance halberd trident javelin',
  bow: 'bow longbow sling arrow volley hunter archer ranger',
  crossbow: 'crossbow arbalest ballista',
  gun: 'gun rifle pistol launcher cannon musket shot shoot ammo reload overwatch soldier',
  staff: 'staff wand rod sceptre arcanist mage wizard',
  shield: 'shield buckler door aegis guard ward block vanguard tank',
  banner: 'banner flag standard rally',
  anchor: 'anchor',
  tome: 'tome book grimoire codex manual',
  scroll: 'scroll ticket letter map contract writ pass',
  lantern: 'lantern censer lamp candle torch devout priest',
  flask: 'flask potion ewer elixir vial gland draught oil water rain monsoon poison',
  bell: 'bell',
  horn: 'horn',
  crown: 'crown helm helmet circlet',
  mask: 'mask',
  feather: 'feather quill wing',
  heart: 'heart heal mend dressing',
  chain: 'chain link',
  ring: 'ring amulet charm pendant talisman',
  glove: 'glove wrap gauntlet fist',
  armor: 'armor armour mail plate pelt cloak robe vest plating',
  boots: 'boot greave dash',
  gem: 'gem crystal shard diamond dust essence ice frost',
  orb: 'orb pearl amp psi mind',
  coin: 'coin gold money token credit',
  bolt: 'energy stamina lightning thunder shock',
  leaf: 'leaf laurel herb food wood',
  key: 'key',
  chest: 'chest crate box bundle pack',
  ingot: 'ingot ore iron stone scrap',
  bomb: 'bomb grenade rocket mine',
  kit: 'kit medkit medikit medic',
  star: 'star bless xp experience',
  flame: 'flame fire fireball ember meteor',
});

const FALLBACKS: Record<string, readonly Emblem[]> = {
  relic: ['sword', 'axe', 'spear', 'hammer', 'staff'],
  currency: ['coin', 'gem', 'ingot'],
  ability: ['star', 'flame', 'bolt', 'orb'],
};

/** Chosen by the words of the id, then by the tags, and failing those by the id's hash. */
export const emblemOf = (kind: string, id: string, tags: readonly string[] = []): Emblem =>
  named(id, ...tags) ?? pick(FALLBACKS[kind] ?? ['gem', 'orb', 'ring', 'scroll', 'flask'], id);

export const shapeOf = (emblem: Emblem): Shape => EMBLEMS[emblem];
export const isWeapon = (emblem: Emblem) => emblem in WEAPONS;

/** Draws the thing alone, with no frame, in a square of `size` around a point. */
export function drawEmblem(
  context: CanvasRenderingContext2D,
  { kind, id, tags }: { kind: string; id: string; tags?: readonly string[] },
  x: number,
  y: number,
  size: number,
): void {
  const emblem = emblemOf(kind, id, tags);
  context.save();
  context.translate(x, y);
  context.scale(size / 100, size / 100);
  if (isWeapon(emblem) && !['shield', 'anchor', 'banner', 'bow'].includes(emblem)) context.rotate(Math.PI / 4);
  context.translate(-50, -50);
  drawShape(context, shapeOf(emblem), colorOf(id));
  context.restore();
}
