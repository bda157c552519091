{ id: stall, name: Stall, offers: [{ id: cap, name: Cap, price: { gold: 1 }, rewards: { 'item:cap': 1 } }] }
