# A whole game, written in advance:  favhost play --table examples/table.yaml
players: [Maya, Omar, Priya] # clockwise; the first one leads

rounds:
  # With `items` the ranks stay on paper, and the players say them at each reveal.
  - Maya:
      theme: Favorite breakfasts
      items: [Pancakes, Bacon & eggs, Porridge, Croissant, Cold pizza, Grapefruit]
    Omar:
      theme: Favorite animals
      items: [Penguin, Red panda, Octopus, Elephant, Mosquito, Golden retriever]
    Priya:
      theme: Favorite films
      items: [Toy Story 3, Casablanca, Spirited Away, Jurassic Park, The Matrix, Titanic]

  # With `favorites` (best first) and a `dislike`, the host reveals the ranks itself.
  - Maya:
      theme: Favorite instruments
      favorites: [Cello, Piano, Trumpet, Banjo, Harmonica]
      dislike: Bagpipes
    Omar:
      theme: Ways to spend a Sunday
      favorites: [Hiking, Baking bread, Sleeping late, Football, Gardening]
      dislike: Ironing shirts
    Priya:
      theme: Favorite weather
      favorites: [Thunderstorms, Fresh snow, Sunshine, Morning fog, Sea breeze]
      dislike: Heat wave
