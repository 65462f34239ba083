# What the synthetic players say in the benchmarks of recognition, by language.

en:
  hands:
    - [Pork scratchings, Trail mix, Cheese and crackers, Edamame, Apple slices, Dark chocolate]
    - [The Blob, Killer Klowns from Outer Space, Tremors, Samurai Cop, Piranha 3D, Them]
    - [Everdell, Parcheesi, Blokus, Power Grid, Hanabi, Skat]
    - [Valletta, Machu Picchu, Zanzibar, Baton Rouge, Leith, The Isle of Skye]
  # One-syllable cards, and other short words that hints might bend into them.
  short_hand: [Snail, Brick, Moose, Rake, Flag, Shell]
  short_words:
    [shall, stale, trick, smooth, loose, late, flat, move, take, from, left, gosh, hard, there, why, joy,
     hi, weird, up, kid]
  carriers: ["{item}.", "{item}.", "I'll go with {item}."]
  talk:
    - Why on earth would you like {item}?
    - I can't decide between that and {item}.
    - My brother talks about {item} all the time.
    - Anything but {item}, honestly.
    - Could somebody pass me the water?
    - We should do this again next month.
    - I had two of those when I was little.
    - That is the funniest thing I have heard all day.
    - Give me a minute, I need to think.
    - She told me about it three or four times.
    - Did you leave the window open in the kitchen?
    - No wonder you always win at this.
  near_wake:
    - Let's play something else.
    - These are a few of my favorite things.
    - What is your favorite drink?
    - Let's play some music.
    - Let's put away our things.
    - Shall we play later?
  dictation:
    Board games:
      - [Gloomhaven, Azul, Carcassonne, Ticket to Ride, Pandemic, Dixit]
      - [Risk, Cluedo, Backgammon, Seven Wonders, Jenga, Agricola]
    Places to travel:
      - [Reykjavik, Marrakesh, Buenos Aires, Kyoto, Dubrovnik, Wales]
      - [The Grand Canyon, Phuket, Tbilisi, Rome, Patagonia, Edinburgh]
    Snacks:
      - [Nachos, Pretzels, Wasabi peas, Stroopwafels, Olives, Peanut butter cups]
      - [Baklava, Gyoza, Cheese, Churros, Pickled eggs, Toast]
    Musicians:
      - [Adele, Led Zeppelin, Rihanna, Tchaikovsky, ABBA, Miles Davis]
      - [Shakira, Radiohead, Enya, Bob Marley, Metallica, Dua Lipa]
    Old toys:
      - [Etch A Sketch, Marbles, Game Boy, Play-Doh, Hot Wheels, Teddy Ruxpin]
    Video games:
      - [Minecraft, Mario Kart 64, Skyrim, Pong, Final Fantasy 7, Galaga]
    Scents:
      - [Cut grass, Sandalwood, Old books, Cinnamon, Chlorine, Patchouli]
    Hair styles:
      - [Pompadour, Buzz cut, French braid, Afro, Beehive, Pigtails]
    Movies:
      - [Jaws, Amelie, The Princess Bride, Ratatouille, Die Hard, Spirited Away]
    Recent purchases:
      - [A standing desk, Wool socks, Noise cancelling headphones, Basil, A kayak, Toothpaste]
    Things to look forward to:
      - [Payday, The first snow, My cousin's wedding, Retirement, Halloween, A long bath]
    Animals:
      - [Axolotl, Red panda, Capybara, Owl, Narwhal, Mosquito]
    Drinks:
      - [Kombucha, Earl Grey, Mojito, Root beer, Horchata, Milk]
    Killer moves:
      - [Hadouken, Roundhouse kick, Suplex, The moonwalk, Checkmate, Kamehameha]
