# Operators see how many new guilds come how far. The steps follow the quests in quests/tutorial.yaml.
id: tutorial
name: Tutorial
steps:
  - { id: first-win, name: Won a battle, on: quest.completed, when: event.questId == 'first-victory' }
  - { id: first-victory, name: Claimed First Victory, on: quest.claimed, when: event.questId == 'first-victory' }
  - { id: to-market, name: Claimed To Market, on: quest.claimed, when: event.questId == 'to-market' }
  - { id: well-armed, name: Claimed Well Armed, on: quest.claimed, when: event.questId == 'well-armed' }
