arrows: { max: 3 }
