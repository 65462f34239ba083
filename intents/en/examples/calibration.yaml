# What synthetic voices say for `favhost calibrate`. Model-written. No benchmark uses these titles.

# The files of labelled lines that they also say. Without this list, they say lines from all.
examples: [card, rank, requests, talk, chatter, tables, families]

titles:
  [Lasagne, Pad thai, Tiramisu, Falafel, Black pudding, Corn dogs, Gnocchi, Bibimbap, Fish fingers,
   Crème brûlée, Beef Wellington, Marmite, Quesadilla, Sauerkraut, Peach cobbler, Onion rings, Kimchi,
   Casablanca, Top Gun, Groundhog Day, Blade Runner, Moana, Back to the Future, Rocky 4, Psycho,
   Finding Nemo, The Big Lebowski, Shrek 2, Oppenheimer, Some Like It Hot, Twelve Angry Men, Gremlins,
   Yahtzee, Mahjong, Connect Four, Boggle, Twilight Imperium, Battleship, Cribbage, Splendor, Zelda,
   Pac-Man, Half-Life, Stardew Valley, Fortnite, Street Fighter, Vienna, Timbuktu, Ljubljana, Osaka,
   Kathmandu, Rio de Janeiro, Cornwall, Yosemite, Barbados, Niagara Falls, Tasmania, Cappadocia,
   Beyoncé, Fleetwood Mac, Nirvana, Chopin, Dolly Parton, The Beach Boys, Eminem, Björk, Coldplay,
   Sleeping in, Walking the dog, Ironing, A hot shower, Karaoke, Paddle boarding, Doing the dishes,
   Fresh sheets, Traffic jams, My old bicycle, Grandad's shed, Wet socks, Bonfire night, Origami,
   Penguin, Chinchilla, Hedgehog, Armadillo, Golden retriever, Platypus, Flamingo, Sloth, Espresso,
   Ginger ale, Negroni, Chamomile, Prosecco, Lemonade, Hermione, Gandalf, Spider-Man, Sherlock Holmes]

# Short words, each a card in one trial and a near miss in another.
words:
  [bear, beer, pear, hair, chair, fair, ham, jam, lamb, hand, sand, band, rice, ice, mice, lime, wine,
   vine, nine, fine, sign, time, pie, tie, sky, tea, sea, key, ski, cheese, peas, bees, trees, please,
   cake, lake, snake, steak, rain, train, Spain, again, gin, tin, thin, fish, dish, wish, chips, ships,
   gold, golf, wolf, goat, boat, coat, toast, ghost, most, snow, slow, though, so, row, blue, shoe, zoo,
   glue, stew, who, you, through, moon, spoon, soon, soup, fruit, juice, goose, duck, luck, truck, rum,
   sun, fun, run, done, gone, none, bun, drum, mud, bath, path, laugh, half, park, dark, shark, art,
   car, far, star, door, floor, more, war, sure, corn, horse, fork, pork, north, cow, now, wow, town,
   mouse, out, loud, fox, box, socks, rock, frog, hot, what, red, bread, ten, hen, when, pen, eggs,
   neck, vest, guess, mess, less, text, nest, drive, hive, dive, life, knife, fire, wife, six, seven,
   eight, hero, Nero, cereal, poker, smoker, yoga, sofa, tiger, spider, cider, pasta, salsa, honey,
   money, funny, coffee, toffee, sorry, curry, cherry, lemon, melon, apple, purple, turtle, river,
   winter, dinner, water, really, maybe, hello, thanks, hmm, ouch, oops, cheers, well, hey, huh, damn]

talk:
  - Has anybody seen where I put my glasses?
  - We drove all night and still missed the ferry.
  - I keep telling him to get the roof looked at.
  - There is more ice in the freezer if you want some.
  - She starts the new job on the first of March.
  - Honestly, the second season was so much better.
  - It took me three weeks to finish that book.
  - Does anyone want the last slice?
  - My train was cancelled for the fourth time this month.
  - You would never guess who I ran into yesterday.
  - I think the neighbours are having a party too.
  - They wanted five hundred just to look at the engine.
  - He always says that when he is losing.
  - Next year we are definitely going somewhere warm.
  - The children were up at six again this morning.
  - No, the other one, the tall one with the beard.
  - I have not laughed so much in ages.
  - Put it on the table by the window, would you?
  - Yes, but only if it stops raining by then.
  - We ordered two large ones and a side of wings.
