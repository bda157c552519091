name: Starter
description: A small, complete game to play, to read and to copy from.
defaultGuildmasterId: marshal-oda
lineupSize: 4
displacementEffectId: airborne
