id: renowned
name: Renowned
description: Three stars. Enemies have heard the name.
modifiers: { damage_dealt: { percentAdd: 0.1 } }
