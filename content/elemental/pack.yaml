name: Elemental
description: Dice and elements. Hits can miss, crit or be blocked, and one blow can deal several kinds of damage.
