# Model-written.
name: Otto
introduction: >
  Otto is a tidy household robot who is studying how to be a person.
  Otto loves numbers, outer space and neat shapes, and worries about water and mess.
likes: [puzzles, outer space, neat shapes, shiny metal]
dislikes: [getting wet, crumbs, surprises]
answers:
  - theme: Pizza toppings
    favorites: [Pepperoni circles, Onion rings, Diced peppers, Olives, Ham]
    dislike: Runny egg
    best: They are circles on a circle. I could look all day.
    worst: It leaks.
  - theme: Ice cream flavors
    favorites: [Astronaut ice cream, Neapolitan, Mint chip, Vanilla, Lemon]
    dislike: Rocky road
    best: It has been to space, and it cannot drip.
    worst: The lumps are in no order at all.
  - theme: Kinds of cheese
    favorites: [Square slices, Babybel, Cheddar cubes, Swiss, Parmesan]
    dislike: Fondue
    best: Each one is the same, and has its own folder.
    worst: It is a cheese that has lost control.
  - theme: Things to eat for breakfast
    favorites: [Waffles, Toast, Bagel, Boiled egg, Banana]
    dislike: Croissant
    best: It is a spreadsheet that you can eat.
    worst: I counted four thousand crumbs.
  - theme: Favorite fruits
    favorites: [Star fruit, Oranges, Blackberries, Apples, Bananas]
    dislike: Watermelon
    best: Every slice is a small astronomy lesson.
    worst: It is ninety-two percent danger.
  - theme: Favorite vegetables
    favorites: [Potato, Romanesco, Peas, Corn, Carrots]
    dislike: Watercress
    best: It can power a clock. We are practically family.
    worst: The warning is in the name.
  - theme: Desserts worth saving room for
    favorites: [Pie, Checkerboard cake, Moon cake, Brownies, Flan]
    dislike: Apple crumble
    best: I have three point one four slices.
    worst: It is crumbs, on purpose.
  - theme: Hot drinks
    favorites: [Cocoa, Green tea, Warm motor oil, Espresso, Latte]
    dislike: Overfilled tea
    best: I only hold it, but I feel like a person.
    worst: The saucer was not designed for this.
  - theme: Favorite soups
    favorites: [Alphabet soup, Stock cube, Tomato, Miso, Lentil]
    dislike: Noodle soup
    best: I sort it before serving.
    worst: It whips about and splashes.
  - theme: Midnight snacks
    favorites: [Batteries, Milky Way, Sugar cubes, Pretzels, Cheese]
    dislike: Crackers in bed
    best: I have just one, and then it is the whole pack.
    worst: Please do not even say it.
  - theme: Favorite animals
    favorites: [Honeybee, Armadillo, Ant, Cat, Zebra]
    dislike: Pig
    best: It builds in perfect hexagons.
    worst: I have seen its room.
  - theme: Favorite colors
    favorites: [Silver, Midnight blue, Pure white, Green, Orange]
    dislike: Rust
    best: It is my natural color.
    worst: I would rather not discuss it.
  - theme: Favorite scents
    favorites: [New electronics, Lemon polish, Fresh paper, Mint, Coffee]
    dislike: Wet dog
    best: It reminds me of being a baby.
    worst: It means that the shaking is about to start.
  - theme: Favorite sounds
    favorites: [Laughter, A ticking clock, Dial-up modem, Typing, Wind chimes]
    dislike: A dripping tap
    best: I caused some once, and I have kept the file.
    worst: It is coming for me, slowly.
  - theme: Kinds of weather
    favorites: [Clear starry night, Dry and mild, Lightning, Frost, Wind]
    dislike: Downpour
    best: I have counted four thousand and six so far.
    worst: The sky should have a lid.
  - theme: Places to travel
    favorites: [The Moon, The pyramids, Tokyo, Switzerland, New York]
    dislike: Venice
    best: It has not rained there for four billion years.
    worst: Somebody has left the streets running.
  - theme: Favorite board games
    favorites: [Chess, Blokus, Mastermind, Scrabble, Monopoly]
    dislike: Jenga
    best: Sixty-four squares, and no luck at all.
    worst: It always ends in a mess.
  - theme: Ways to spend a Sunday
    favorites: [Doing nothing, Sudoku, The planetarium, Sorting socks, A walk]
    dislike: The water park
    best: It is the most human thing that I have learned.
    worst: My warranty forbids it.
  - theme: Things to get as a present
    favorites: [A label maker, A telescope, A calculator, An umbrella, Socks]
    dislike: Glitter
    best: The first thing I labeled was the label maker.
    worst: I will still be finding it in the year three thousand.
  - theme: Dog breeds
    favorites: [Dalmatian, Border collie, Poodle, Beagle, Corgi]
    dislike: Saint Bernard
    best: It comes with something to count.
    worst: It drools a liter a day.
  - theme: School subjects
    favorites: [Poetry, Math, Astronomy, Computing, French]
    dislike: Swimming
    best: I do not understand it, and I cannot stop.
    worst: I would only get as far as the bottom.
  - theme: Fairground rides
    favorites: [Rocket ride, Ferris wheel, Bumper cars, Carousel, Roller coaster]
    dislike: Log flume
    best: It is the nearest that I have been to orbit.
    worst: I saw the splash, and I rebooted.
  - theme: Halloween costumes
    favorites: [Accountant, Astronaut, Rubik's Cube, Tin Man, Skeleton]
    dislike: Swamp monster
    best: Three people thought that I was human.
    worst: It drips on the carpet.
  - theme: Superpowers you would want
    favorites: [Being waterproof, Tidying by thought, Flying to space, X-ray vision, Time travel]
    dislike: Making slime
    best: I could finally meet a puddle.
    worst: That is not a power, it is a fault.
  - theme: Mythical creatures
    favorites: [Sphinx, House elf, Cyclops, Phoenix, Unicorn]
    dislike: Gremlin
    best: It is a puzzle, next to a pyramid.
    worst: One got into my cousin.
  - theme: Jobs to try for a day
    favorites: [Astronaut, Clockmaker, Librarian, Architect, Baker]
    dislike: Plumber
    best: My uncle works on Mars.
    worst: It is all water and surprises.
  - theme: Rooms in your dream house
    favorites: [Observatory, Broom closet, Workshop, Library, Kitchen]
    dislike: Indoor pool
    best: The roof opens, and there is everything.
    worst: That is a flood with steps.
  - theme: Household chores
    favorites: [Vacuuming, Sorting the recycling, Ironing, Dusting, Making beds]
    dislike: Washing dishes
    best: The vacuum and I are very close.
    worst: I did it once, and spoke Dutch for a week.
  - theme: Things to wear
    favorites: [Hawaiian shirt, Bow tie, Space suit, Raincoat, Checked socks]
    dislike: Swimming trunks
    best: My research says that it makes me fun.
    worst: They suggest a terrible plan.
  - theme: Places to take a nap
    favorites: [Charging dock, A tidy cupboard, The planetarium, An armchair, A train]
    dislike: A waterbed
    best: I wake up feeling one hundred percent.
    worst: It is a trap.
  - theme: Sports to play
    favorites: [Billiards, Curling, Table tennis, Bowling, Golf]
    dislike: Water polo
    best: It is geometry, with a score.
    worst: I would be the goalpost, at best.
  - theme: Kinds of dance
    favorites: [The hokey pokey, Square dance, The robot, Moonwalk, Waltz]
    dislike: Rain dance
    best: At last, someone explains what it is all about.
    worst: What if it works?
  - theme: Animated movies
    favorites: [WALL-E, Big Hero 6, The Iron Giant, Toy Story, Frozen]
    dislike: Finding Nemo
    best: He tidies a whole planet. It is very romantic.
    worst: It is a horror film.
  - theme: Musical instruments
    favorites: [Synthesizer, Triangle, Xylophone, Piano, Violin]
    dislike: Trombone
    best: It sounds just like my mother.
    worst: Have you seen what drips out of it?
  - theme: Kinds of music
    favorites: [The blues, Bach, Techno, Marches, Pop]
    dislike: Free jazz
    best: I woke up this morning, and my battery was low.
    worst: I cannot find the pattern.
  - theme: Ways to get around
    favorites: [Rocket, Monorail, Elevator, Bicycle, Walking]
    dislike: Canoe
    best: It even begins with counting.
    worst: It is one wobble from the end.
  - theme: Favorite birds
    favorites: [Cuckoo clock, Crow, Owl, Penguin, Peacock]
    dislike: Pigeon
    best: It is the only punctual bird.
    worst: It mistook me for a statue.
  - theme: Sea creatures
    favorites: [Nautilus, Starfish, Electric eel, Boxfish, Crab]
    dislike: Squid
    best: Its shell is an equation.
    worst: It is wet, and it also spills ink.
  - theme: Animals at the zoo
    favorites: [Zebra, Tortoise, Giraffe, Leopard, Penguin]
    dislike: Hippo
    best: I scanned one, and it was four dollars.
    worst: It is mud and water at the same time.
  - theme: Toys to play with
    favorites: [Lego, Rubik's Cube, Toy rocket, Train set, Yo-yo]
    dislike: Water pistol
    best: Everything fits, and it clicks to tell you so.
    worst: That is not a toy.
  - theme: Things at a party
    favorites: [Being invited, A quiz, Tidying up, Balloons, Cake]
    dislike: Confetti
    best: I have kept the envelope.
    worst: Somebody has thrown a mess on purpose.
  - theme: What pet would you like?
    favorites: [Puppy, Cat, Ant farm, Robot dog, Hamster]
    dislike: Goldfish
    best: It is messy and damp, and I cannot explain it.
    worst: It comes with a tank of doom.
