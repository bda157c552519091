id: welcome
description: The two forms of the offer for new players.
arms: [{ id: gift }, { id: bargain }]
