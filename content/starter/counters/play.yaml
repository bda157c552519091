# Only battles with something at stake count, so that friends cannot farm them.
- id: battles-fought
  on: battle.settled
  when: event.status == "done" && (event.kind == "encounter" || event.kind == "arena" || event.kind == "raid")
- id: battles-won
  on: battle.settled
  when: event.won && (event.kind == "encounter" || event.kind == "arena")
- { id: arena-wins, on: battle.settled, when: event.won && event.kind == "arena" }
- id: experience
  description: A win that pays gold teaches most.
  on: battle.settled
  when: event.won && event.rewards.gold > 0
  amount: 10
- { id: offers-bought, on: shop.purchased, amount: event.quantity }
- { id: gold-spent, on: shop.purchased, amount: event.price.gold }
- { id: gold-earned, on: battle.settled, amount: event.rewards.gold }
