luck: { default: 1 }
