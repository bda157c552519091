- { id: physical, display-order: 0, display-name: Physical, color: '#d8d8d8', special-color: '#ffffff' }
- { id: fire, display-order: 10, display-name: Fire, color: '#e4572e', special-color: '#ff8c42' }
- id: frost
  display-order: 20
  display-name: Frost
  description: Its resistance is a percentage.
  color: '#6cc5f0'
  special-color: '#c9f0ff'
  resist-formula: channel_value * (1 - min(100, channel_resist) / 100)
