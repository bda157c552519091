fire_damage: { display: Fire damage, min: 0, channel: fire, channel-role: damage }
fire_resistance: { display: Fire resistance, min: 0, channel: fire, channel-role: resist }
frost_damage: { display: Frost damage, min: 0, channel: frost, channel-role: damage }
frost_resistance: { display: Frost resistance, min: 0, channel: frost, channel-role: resist }
