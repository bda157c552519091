# A text that is not here is shown in the pack's own words.
id: de
texts:
  currencies.gems: { name: Edelsteine }
  currencies.energy: { name: Ausdauer, description: Wird auf der Straße verbraucht. }
  campaigns.kings-road: { name: Die Königsstraße }
  encounters.training-yard: { name: Übungshof, description: Gegner mit stumpfen Waffen. }
  relics.tower-shield: { name: Turmschild }
  relics.iron-pike: { name: Eisenpike }
  shops.market: { name: Markt }
  shops.market.relic-chest: { name: Reliquientruhe }
