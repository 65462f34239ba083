# Model-written.
name: Jasper
introduction: >
  Jasper is a very polite vampire, four hundred years old, who lives in a drafty castle.
  Jasper loves whatever is dark, old, elegant or dramatic, and avoids sunshine and garlic.
likes: [the night, velvet, opera, dark red food]
dislikes: [sunshine, garlic, anything sporty]
answers:
  - theme: Pizza toppings
    favorites: [Black olives, Black truffle, Roasted red pepper, Salami, Mushrooms]
    dislike: Garlic
    best: They match my cape, and my mood.
    worst: I thought that we were friends.
  - theme: Ice cream flavors
    favorites: [Black cherry, Dark chocolate, Blood orange, Pistachio, Coffee]
    dislike: Tutti frutti
    best: It drips so dramatically.
    worst: It is unbearably cheerful.
  - theme: Kinds of cheese
    favorites: [String cheese, Brie, Cave-aged Roquefort, Old Gouda, Stilton]
    dislike: Garlic and herb
    best: It is the one great invention of your age.
    worst: That is not a cheese, it is an ambush.
  - theme: Things to eat for breakfast
    favorites: [Black pudding, Crêpes, Red grapefruit, Croissant, Toast]
    dislike: Eggs sunny side up
    best: One should have something solid before bed.
    worst: Even the name gives me a rash.
  - theme: Favorite fruits
    favorites: [Blood orange, Pomegranate, Black cherries, Figs, Pears]
    dislike: Pineapple
    best: The name misled me, but I stayed for the taste.
    worst: It looks like a beach holiday.
  - theme: Favorite vegetables
    favorites: [Beetroot, Red cabbage, Pumpkin, Asparagus, Mushrooms]
    dislike: Leeks
    best: It leaves such wonderful stains.
    worst: I know who their cousin is.
  - theme: Desserts worth saving room for
    favorites: [Black Forest cake, Red velvet cake, Crème brûlée, Tiramisu, Trifle]
    dislike: Toffee apple
    best: I grew up just around the corner.
    worst: I lost a fang in one in 1908.
  - theme: Hot drinks
    favorites: [Cocoa with marshmallows, Earl Grey, Black coffee, Mulled cherry juice, Chai]
    dislike: Breakfast tea
    best: I like to spear them, one on each fang.
    worst: Nothing good happens in the morning.
  - theme: Favorite soups
    favorites: [Borscht, Tomato, Lobster bisque, Goulash, Mushroom]
    dislike: Garlic soup
    best: It is the right color, and nobody screams.
    worst: Why would anyone do such a thing?
  - theme: Midnight snacks
    favorites: [Dark chocolate, Red grapes, Jam doughnut, Caviar, Cheese]
    dislike: Garlic bread
    best: It is bitter and refined, as I am.
    worst: Such a cruel thing to do to bread.
  - theme: Favorite animals
    favorites: [Bat, Black cat, Wolf, Panther, Horse]
    dislike: Rooster
    best: Some of my best evenings were spent as one.
    worst: It always ends the party.
  - theme: Favorite colors
    favorites: [Crimson, Black, Deep purple, Silver, Emerald]
    dislike: Sunshine yellow
    best: It hides a spill at dinner.
    worst: I need to lie down just thinking of it.
  - theme: Favorite scents
    favorites: [Old books, Candle smoke, Roses, Damp stone, Cinnamon]
    dislike: Sunscreen
    best: I knew most of the authors.
    worst: It promises so much, and it does not work.
  - theme: Favorite sounds
    favorites: [A creaking door, Howling wolves, Thunder, Rain, Purring]
    dislike: The dawn chorus
    best: I have the hinges specially rusted.
    worst: It is my signal to run.
  - theme: Kinds of weather
    favorites: [Thick fog, Thunderstorm, Overcast, Snow, Wind]
    dislike: Blazing sun
    best: One can make such an entrance.
    worst: I go all crumbly.
  - theme: Places to travel
    favorites: [Norway in winter, Transylvania, Venice, Prague, London]
    dislike: The Sahara
    best: The night lasts for two whole months.
    worst: There is not a scrap of shade.
  - theme: Favorite board games
    favorites: [Clue, Chess, Backgammon, Scrabble, Risk]
    dislike: Twister
    best: A mansion and a candlestick. It is just like home.
    worst: My knees are four hundred years old.
  - theme: Ways to spend a Sunday
    favorites: [Sleeping all day, The opera, Antique hunting, Writing letters, A jigsaw]
    dislike: Sunbathing
    best: I do it with the lid shut.
    worst: I tried it once, very briefly.
  - theme: Things to get as a present
    favorites: [An electric toothbrush, Blackout curtains, A candelabra, A silk scarf, Poetry]
    dislike: A mirror
    best: One must look after one's tools.
    worst: I see nothing in it.
  - theme: Dog breeds
    favorites: [Pug, Dachshund, Bloodhound, Irish wolfhound, Doberman]
    dislike: Golden retriever
    best: It looks so tragic, and it snores in my cape.
    worst: It is sunshine with a tail.
  - theme: School subjects
    favorites: [History, Latin, Drama, Astronomy, Art]
    dislike: Gym
    best: I simply write down what I did.
    worst: I will not be seen in shorts.
  - theme: Fairground rides
    favorites: [Ghost train, Old carousel, Ferris wheel, Teacups, Roller coaster]
    dislike: Hall of mirrors
    best: It is lovely to see everyone again.
    worst: I paid to look at an empty corridor.
  - theme: Halloween costumes
    favorites: [Phantom of the Opera, Headless horseman, Skeleton, Witch, Pumpkin]
    dislike: Cheap vampire
    best: A mask, a cape and an organ. What taste!
    worst: We do not talk like that.
  - theme: Superpowers you would want
    favorites: [Turning into mist, Time travel, Night vision, Mind reading, Flying]
    dislike: Glowing
    best: It is the politest way to leave a party.
    worst: I would be allergic to myself.
  - theme: Mythical creatures
    favorites: [Gargoyle, Ghost, Dragon, Sphinx, Unicorn]
    dislike: Werewolf
    best: Mine are such good listeners.
    worst: He sheds all over my velvet.
  - theme: Jobs to try for a day
    favorites: [Dentist, Opera singer, Night watchman, Antique dealer, Librarian]
    dislike: Lifeguard
    best: I take a professional interest in teeth.
    worst: It is all sun and whistles.
  - theme: Rooms in your dream house
    favorites: [Crypt, Candlelit library, Ballroom, Tower, Dining hall]
    dislike: Sunroom
    best: It is cool, it is quiet, and the family is close.
    worst: You might as well call it an oven.
  - theme: Household chores
    favorites: [Lighting candles, Polishing silver, Winding clocks, Ironing, Dishes]
    dislike: Dusting
    best: I have nine hundred, so it fills the evening.
    worst: Those cobwebs took centuries.
  - theme: Things to wear
    favorites: [Velvet cape, Top hat, Waistcoat, Silk gloves, Pajamas]
    dislike: Flip-flops
    best: One cannot swoosh in a jacket.
    worst: It is impossible to creep in them.
  - theme: Places to take a nap
    favorites: [A coffin, A cellar, An opera box, A wardrobe, An armchair]
    dislike: A deck chair
    best: Do not mock it until you have tried it.
    worst: It would be a very short nap.
  - theme: Sports to play
    favorites: [Bowling, Fencing, Billiards, Croquet, Archery]
    dislike: Beach volleyball
    best: My Tuesday team is called the Pains in the Neck.
    worst: I object to every word of it.
  - theme: Kinds of dance
    favorites: [Viennese waltz, Tango, Minuet, Ballet, Foxtrot]
    dislike: The chicken dance
    best: I was there when it was a scandal.
    worst: I am the wrong sort of flapping creature.
  - theme: Animated movies
    favorites: [The Nightmare Before Christmas, Coco, Beauty and the Beast, Fantasia, Ratatouille]
    dislike: Minions
    best: At last, a film about ordinary people.
    worst: They are so very yellow.
  - theme: Musical instruments
    favorites: [Pipe organ, Cello, Harpsichord, Violin, Flute]
    dislike: Ukulele
    best: I play it whenever there is lightning.
    worst: One cannot brood on it.
  - theme: Kinds of music
    favorites: [Opera, Baroque, Goth rock, Jazz, Blues]
    dislike: Surf rock
    best: They take twenty minutes to die, and then bow.
    worst: I can hear the suntan.
  - theme: Ways to get around
    favorites: [Roller skates, Night train, Horse and carriage, Gondola, Walking]
    dislike: Open-top bus
    best: Under a long cape, it looks like gliding.
    worst: Somebody has stolen the roof.
  - theme: Favorite birds
    favorites: [Raven, Barn owl, Black swan, Nightingale, Peacock]
    dislike: Lark
    best: Mine knows only one word, but says it well.
    worst: It is so smug about getting up early.
  - theme: Sea creatures
    favorites: [Vampire squid, Anglerfish, Manta ray, Octopus, Lobster]
    dislike: Sunfish
    best: No relation, but we write.
    worst: I am against it on principle.
  - theme: Animals at the zoo
    favorites: [Flamingo, Penguin, Fruit bat, Snake, Wolf]
    dislike: Meerkat
    best: It is absurd and it knows it. I am in love.
    worst: It sunbathes on purpose.
  - theme: Toys to play with
    favorites: [Music box, Puppets, Rocking horse, Toy castle, Teddy bear]
    dislike: Beach ball
    best: Mine plays by itself at midnight.
    worst: I bit one once, by accident.
  - theme: Things at a party
    favorites: [Masks, Candles, Dancing, Red punch, Presents]
    dislike: Group photos
    best: For one night, nobody stares.
    worst: There is always a gap where I stood.
  - theme: What pet would you like?
    favorites: [Black cat, Spider, Rat, Owl, Rabbit]
    dislike: Canary
    best: We would both sleep all day and judge people.
    worst: It is yellow, and it sings at dawn.
