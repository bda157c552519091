demolition:
  description: The durability that the unit takes off a building with each blow of a siege.
  default: 10
  min: 0
