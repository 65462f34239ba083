# The topics that the boxed game suggests, and others in their spirit.
name: Classic
audience: everyone
themes:
  - ask: B movies
    examples: [Sharknado, Birdemic, Tremors, Godzilla, Barbarella, The Toxic Avenger, Killer Klowns, Piranha]
  - ask: Recent purchases
    examples: [AirPods, Air fryer, Kindle, Crocs, Birkenstocks, Duvet]
  - ask: Favorite board games
    examples: [Catan, Carcassonne, Gloomhaven, Azul, Wingspan, Scrabble, Dixit, Monopoly, Yahtzee]
  - ask: Places to travel
    examples: [Kyoto, Reykjavík, Machu Picchu, Marrakesh, Dubrovnik, Lisbon, Patagonia, Zanzibar]
  - ask: Favorite scents
    examples: [Lavender, Eucalyptus, Patchouli, Sandalwood, Petrichor, Bergamot, Gasoline]
  - ask: Old games you still think about
    examples: [Tetris, Pac-Man, Zelda, Galaga, Frogger, Myst, GoldenEye, Hopscotch]
  - ask: Killer moves, from any fight or game
    examples: [Hadouken, Kamehameha, Suplex, Roundhouse kick, Checkmate, Slam dunk]
  - ask: Things you look forward to
    examples: [Payday, The weekend, First snow, Retirement, Halloween]
  - ask: Hair styles
    examples: [Mullet, Pompadour, Afro, Mohawk, Bouffant, Chignon, Cornrows, Pixie cut]
  - ask: Favorite musicians
    examples: [Beyoncé, Björk, ABBA, Rihanna, Radiohead, Dolly Parton, Sade, Lynyrd Skynyrd]
  - ask: Old toys you used to own
    examples: [Lego, Tamagotchi, Furby, Slinky, Etch A Sketch, Playmobil, Rubik's Cube, Nerf]
  - ask: Things you hold dear
    examples: [Old letters, Sleep, My passport, Friendship, Photo albums]
  - ask: Favorite animals
    examples: [Capybara, Axolotl, Quokka, Platypus, Narwhal, Meerkat, Chameleon, Orangutan]
  - ask: Favorite colors
    examples: [Turquoise, Fuchsia, Mauve, Chartreuse, Ochre, Burgundy, Beige]
  - ask: Favorite words
    examples: [Serendipity, Kerfuffle, Bamboozle, Onomatopoeia, Discombobulate, Moist]
  - ask: Favorite sounds
    examples: [Rain on a tent, Purring, Church bells, A cork popping, Cicadas]
  - Ways to spend a Sunday
  - ask: Holidays and festivals
    examples: [Halloween, Diwali, Hanukkah, Mardi Gras, Oktoberfest, Eid, Lunar New Year]
  - ask: Kinds of weather
    examples: [Drizzle, Thunderstorm, Fog, Blizzard, Heat wave, Sleet]
  - Things to get as a present
  - ask: Famous people from history
    examples: [Cleopatra, Napoleon, Frida Kahlo, Gandhi, Tutankhamun, Marie Curie, Genghis Khan]
  - ask: Favorite flowers
    examples: [Peony, Dahlia, Hydrangea, Chrysanthemum, Hyacinth, Orchid, Wisteria]
  - Things that make you laugh
  - ask: Dog breeds
    examples: [Dachshund, Chihuahua, Shih Tzu, Corgi, Rottweiler, Samoyed, Schnauzer, Shiba Inu]
