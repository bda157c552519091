import { entry, mistakes, sound } from './support.js';

const offers = (...all) => ({
  shops: [entry('market', `offers: [${all.map((offer, place) => `{ id: o${place}, name: O, ${offer} }`).join(', ')}]`)],
});
const yard = (more) => ({ encounters: [entry('yard', `team: { units: [{ relicId: hero }] }, ${more}`)] });
const game = (parts, gems = '') => ({
  vessels: [entry('ann')],
  currencies: [entry('gems', gems)],
  guildmasters: [
    entry(
      'chief',
      'startingSet: { wallet: { gold: 9 }, relicIds: [caster], vessels: [{ vesselId: ann, relicId: hero, x: 2, y: 0 }] }',
    ),
  ],
  ...parts,
});
const chest = (weight) => ({
  ...offers('price: { gold: 10 }, lootTableId: outer'),
  lootTables: [
    { id: 'outer', rolls: 2, entries: [{ weight: 9 }, { weight, lootTableId: 'inner' }] },
    { id: 'inner', entries: [{ rewards: { gold: 50 } }] },
  ],
});
const exchange = (gold, more = '') => [
  'price: { gold: 100 }, rewards: { gems: 2 }',
  `price: { gems: 1 }, rewards: { 'relic:hero': 1 }${more}`,
  `price: { 'relic:hero': 2 }, rewards: { gold: ${gold} }`,
];

mistakes([
  ['warning yard.id … It is free and has no "paidWins"', game(yard('rewards: { gold: 5 }'))],
  ['warning yard.id … sells for more', game(yard('cost: { gold: 4 }, rewards: { gold: 5 }'))],
  ['warning market.offers.0.price … sells for more', game(chest(1.1))],
  [
    'warning market.offers.0.price … sells for more',
    game(
      offers(
        "price: { gold: 10 }, rewards: { 'relic:hero': 1 }",
        "price: { 'relic:hero': 1 }, rewards: { 'relic:caster': 2 }",
        "price: { 'relic:caster': 1 }, rewards: { gold: 6 }",
      ),
    ),
  ],
  ['warning market.offers.0.price.gems … Nothing gives out', game(offers('price: { gems: 1 }, rewards: { gold: 5 }'))],
  [
    'warning market.rotationSeconds … count from 1970',
    { shops: [{ ...offers('price: { gold: 9 }, rewards: { gold: 5 }').shops[0], rotationSeconds: 2_419_200 }] },
  ],
  ['problem yard.requires … Did you mean "clears"', yard('requires: cleers > 2')],
  ['problem yard.requires … Write "roster_size"', yard('requires: roster-size-1 > 2')],
  [
    'problem yard.requires … Write "cleared.yard_2"',
    {
      encounters: [
        ...yard('requires: cleared.yard-2').encounters,
        entry('yard-2', 'team: { units: [{ relicId: hero }] }'),
      ],
    },
  ],
  [
    'warning market.offers.0.price … sells for more',
    game(offers("price: { 'relic:hero': 1 }, rewards: { 'relic:hero': 2 }")),
  ],
  ['problem yard.calendar.timeZone … no time zone', yard("calendar: { cron: '0 4 * * *', timeZone: Mars }")],
]);

sound([
  ['a subtraction without spaces', game(yard('requires: clears-1 > roster_size-clears'))],
  ['paid wins', game(yard('rewards: { gold: 5 }, paidWins: { count: 3 }'))],
  ['a chest that pays back its price at best', game(chest(1))],
  ['an exchange that gains nothing', game(offers(...exchange(100)))],
  ['a loop with a limit in it', game(offers(...exchange(500, ', limit: 1')))],
  ['a currency from elsewhere', game(offers('price: { gems: 1 }, rewards: { gold: 5 }'), 'grantedElsewhere: true')],
  ['custom data that looks like content', game(yard('custom: { type: damage, to: nobody, price: { gems: 1 } }'))],
]);
