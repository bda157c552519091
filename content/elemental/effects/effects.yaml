- id: smouldering
  name: Smouldering
  polarity: negative
  duration: 3
  components: [{ type: damage_over_time, damageType: fire, perSecond: 25 }]
