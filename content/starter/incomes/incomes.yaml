- id: tithes
  name: Tithes
  description: The villages that the guild has freed send what they can.
  perHour: { gold: 6 + 2 * clears }
  capHours: 12
