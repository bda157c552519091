- id: pack-bond
  name: Pack Bond
  description: A wolf is the hardier for its summoner's ability power.
  unremovable: true
  components: [{ type: modify, modifiers: { max_health: self.ability_power } }]

- id: bear-shape
  name: Bear Shape
  polarity: positive
  duration: 12
  tier: 3
  components: [{ type: transform, relicId: cave-bear }]

- id: raised-banner
  name: Raised Banner
  description: Allies nearby deal {effects.emboldened.percentAdd:%} more damage.
  components: [{ type: aura, effectId: emboldened, radius: 3 }]

- id: emboldened
  name: Emboldened
  description: Deals {percentAdd:%} more damage.
  polarity: positive
  components: [{ type: modify, modifiers: { damage_dealt: { percentAdd: 0.12 } } }]

- id: under-oath
  name: Under Oath
  description: Its protector takes {share:%} of its damage.
  polarity: positive
  tags: [blessing, sworn]
  duration: 6
  components: [{ type: share_damage, with: source, share: 0.4 }]

- id: cornered
  name: Cornered
  description: Deals 15% more damage while below half health.
  components: [{ type: modify, modifiers: { damage_dealt: { percentAdd: 'self.health_share < 0.5 ? 0.15 : 0' } } }]
