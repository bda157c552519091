{ id: de, texts: { relics.club: { name: Keule } } }
