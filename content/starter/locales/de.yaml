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
  abilities.spark:
    name: Funke
    description: Entzündet eine Stelle und alles angrenzende Öl, mit {amount} magischem Schaden.
  abilities.hoarfrost:
    name: Raureif
    description: Verursacht {amount} magischen Schaden, lässt Wasser gefrieren und friert nasse Gegner {effects.frozen.duration} Sekunden lang ein.
  abilities.hold-the-line:
    name: Stellung halten
    description: Erhält einen Schild von {effects.bulwark.amount} und verspottet nahe Gegner {effects.taunted.duration} Sekunden lang.
  abilities.sunder:
    name: Spalten
    description: Ein langer Stoß verursacht {amount} Schaden und senkt die Rüstung {effects.sundered.duration} Sekunden lang um {-effects.sundered.physical_armor}.
  abilities.deep-freeze:
    name: Tiefer Frost
    description: Verursacht {amount} magischen Schaden im Umkreis und friert Gegner {effects.frozen.duration} Sekunden lang ein.
  abilities.renewal:
    name: Erneuerung
    description: Nimmt dem schwächsten Verbündeten sein schlimmstes Leiden und heilt ihn {effects.mending.duration} Sekunden lang um {effects.mending.perSecond} pro Sekunde.
  abilities.mark-prey:
    name: Beute markieren
    description: Das Ziel erleidet {effects.prey-mark.duration} Sekunden lang {effects.prey-mark.percentMult:%} mehr Schaden.
  abilities.fireball:
    name: Feuerball
    description: Verursacht {amount} magischen Schaden in einer Gruppe und verbrennt sie mit {effects.burning.perSecond} pro Sekunde.
  abilities.rally:
    name: Sammeln
    description: Alle Verbündeten greifen {effects.rallied.duration} Sekunden lang {effects.rallied.percentAdd:%} schneller an.
  abilities.field-dressing:
    name: Notverband
    description: Heilt den schwächsten Verbündeten um {amount}.
