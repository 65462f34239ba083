# Model-written.
name: Robin
introduction: >
  Robin is a park ranger who lives in a log cabin and gets up at dawn to count the birds.
  Robin loves anything green, wild or muddy, and hides from noise and crowds.
likes: [forests, birds, picking berries, peace and quiet]
dislikes: [engines, crowds, plastic]
answers:
  - theme: Pizza toppings
    favorites: [Wild mushrooms, Spinach, Sweetcorn, Goat cheese, Ham]
    dislike: Hot dog slices
    best: It's the forest floor, on a plate.
    worst: I don't know what's in them, and nor do they.
  - theme: Ice cream flavors
    favorites: [Blackberry, Maple walnut, Mint, Vanilla, Chocolate]
    dislike: Bubblegum
    best: Every scoop is worth the scratches.
    worst: Nothing in nature is that color.
  - theme: Kinds of cheese
    favorites: [Smoked cheddar, Goat cheese, Feta, Brie, Swiss]
    dislike: Spray cheese
    best: It tastes like my jacket after a campfire.
    worst: Cheese should not hiss.
  - theme: Things to eat for breakfast
    favorites: [Cold pizza, Pancakes, Porridge with berries, Boiled eggs, Granola]
    dislike: Froot Loops
    best: At four in the morning, I'm not cooking.
    worst: Even the squirrels walk past them.
  - theme: Favorite fruits
    favorites: [Wild strawberries, Blueberries, Apples, Pears, Bananas]
    dislike: Canned peaches
    best: They're tiny, and I know where they hide.
    worst: I keep finding the cans on my trails.
  - theme: Favorite vegetables
    favorites: [Garden peas, Kale, Carrots, Pumpkin, Potatoes]
    dislike: Iceberg lettuce
    best: None of mine has ever reached the kitchen.
    worst: It's just water with a crunch.
  - theme: Desserts worth saving room for
    favorites: [Blackberry crumble, S'mores, Carrot cake, Cheesecake, Tiramisu]
    dislike: Jelly
    best: I pick it, I bake it, I finish it.
    worst: It wobbles like something from the pond.
  - theme: Hot drinks
    favorites: [Black coffee, Cocoa, Nettle tea, Hot apple cider, Chai]
    dislike: Vending machine tea
    best: How else would anyone get up at dawn?
    worst: It tastes of the cup.
  - theme: Favorite soups
    favorites: [Nettle, Mushroom, Split pea, Tomato, Chicken noodle]
    dislike: Instant noodles
    best: It stung me first, so it's only fair.
    worst: There's more packet than soup.
  - theme: Midnight snacks
    favorites: [Trail mix, Toasted marshmallows, An apple, Toast, Cereal]
    dislike: Drive-through burger
    best: There's always some in my pocket.
    worst: I'd have to talk to a loudspeaker.
  - theme: Favorite animals
    favorites: [Beaver, Badger, Red fox, Elephant, Horse]
    dislike: Poodle
    best: It builds a better cabin than I did.
    worst: Somebody has trimmed it like a hedge.
  - theme: Favorite colors
    favorites: [Moss green, Chestnut brown, Sky blue, Gold, Purple]
    dislike: Neon pink
    best: Wear it, and the deer come right up to you.
    worst: It scares off every bird for a mile.
  - theme: Favorite scents
    favorites: [Pine needles, Rain on earth, Wood smoke, Fresh bread, Vanilla]
    dislike: Gasoline
    best: That's the smell of my front door.
    worst: It means the quad bikes are back.
  - theme: Favorite sounds
    favorites: [The dawn chorus, A babbling brook, Crunching leaves, Purring, Church bells]
    dislike: Leaf blower
    best: It's the best concert there is, and it's free.
    worst: The leaves were fine where they were.
  - theme: Kinds of weather
    favorites: [Thunderstorm, Fresh snow, Morning mist, Spring rain, Sunshine]
    dislike: Heat wave
    best: Everyone goes home, and I get the park to myself.
    worst: I spend it all worrying about fires.
  - theme: Places to travel
    favorites: [Costa Rica, Yellowstone, Scotland, Kyoto, Paris]
    dislike: Las Vegas
    best: Nine hundred kinds of bird, and I want them all.
    worst: Even the volcano there is fake.
  - theme: Favorite board games
    favorites: [Wingspan, Catan, Scrabble, Chess, Clue]
    dislike: Monopoly
    best: It's birdwatching, with dry socks.
    worst: You win by building hotels on everything.
  - theme: Ways to spend a Sunday
    favorites: [A long hike, Gardening, Canoeing, Reading, Baking]
    dislike: The shopping mall
    best: It's my job, and I still do it on my day off.
    worst: I got lost in one, and I never get lost.
  - theme: Things to get as a present
    favorites: [Thick socks, Binoculars, An oak sapling, A book, Chocolates]
    dislike: Perfume
    best: You have no idea how many I get through.
    worst: The wasps think I'm a flower.
  - theme: Dog breeds
    favorites: [Border collie, Bloodhound, Labrador, Husky, Corgi]
    dislike: Chihuahua
    best: It's the only one that outwalks me.
    worst: So little dog, and so much noise.
  - theme: School subjects
    favorites: [Biology, Geography, Art, History, Gym]
    dislike: Economics
    best: We went outside and looked under logs.
    worst: They asked me what a tree is worth.
  - theme: Fairground rides
    favorites: [Log flume, Ferris wheel, Pony rides, Carousel, Teacups]
    dislike: Bumper cars
    best: It has a log and a river, so I feel at home.
    worst: It's traffic, and people pay for it.
  - theme: Halloween costumes
    favorites: [Owl, Tree, Scarecrow, Witch, Ghost]
    dislike: Traffic cone
    best: I already do the voice.
    worst: I came to the woods to get away from those.
  - theme: Superpowers you would want
    favorites: [Talking to animals, Making plants grow, Flying, Invisibility, Super strength]
    dislike: Sonic scream
    best: I have questions for the raccoons.
    worst: Think of the nesting season!
  - theme: Mythical creatures
    favorites: [Bigfoot, Tree spirit, Phoenix, Unicorn, Mermaid]
    dislike: Banshee
    best: I'm not saying we've met, but he's very polite.
    worst: All that wailing, and after dark too.
  - theme: Jobs to try for a day
    favorites: [Astronaut, Beekeeper, Tree surgeon, Librarian, Baker]
    dislike: Nightclub DJ
    best: I could check on every forest at once.
    worst: It starts after my bedtime.
  - theme: Rooms in your dream house
    favorites: [Greenhouse, Treehouse, Boot room, Library, Kitchen]
    dislike: Arcade
    best: It's a room that thinks it's outdoors.
    worst: Everything in it beeps.
  - theme: Household chores
    favorites: [Chopping wood, Watering plants, Hanging laundry, Sweeping, Dishes]
    dislike: Vacuuming
    best: It warms you twice.
    worst: It roars like a bear, without the charm.
  - theme: Things to wear
    favorites: [Hiking boots, Flannel shirt, Woolly hat, Raincoat, Pajamas]
    dislike: Tuxedo
    best: Mine are older than some of my trees.
    worst: There's nowhere to put a sandwich.
  - theme: Places to take a nap
    favorites: [Under an oak, A hammock, A hayloft, The sofa, A train]
    dislike: An airport
    best: I wake up with acorns in my hat.
    worst: Someone is always announcing something.
  - theme: Sports to play
    favorites: [Ping-pong, Orienteering, Canoeing, Archery, Soccer]
    dislike: Go-karting
    best: I'm ranger champion, eleven years running.
    worst: It's a lawn mower going in circles.
  - theme: Kinds of dance
    favorites: [Barn dance, Maypole, Waltz, Tango, Tap]
    dislike: Rave
    best: Nobody minds my boots.
    worst: It's loud, it's crowded, and I'm asleep.
  - theme: Animated movies
    favorites: [My Neighbor Totoro, The Wild Robot, Up, Frozen, Shrek]
    dislike: Cars
    best: I'm sure he lives in my woods.
    worst: It's all engines, and not one bird.
  - theme: Musical instruments
    favorites: [Wooden flute, Banjo, Harmonica, Cello, Piano]
    dislike: Electric guitar
    best: A thrush once answered me.
    worst: There's nowhere in a forest to plug it in.
  - theme: Kinds of music
    favorites: [Disco, Folk, Bluegrass, Classical, Jazz]
    dislike: Techno
    best: What happens in the cabin stays in the cabin.
    worst: It sounds like a woodpecker with a problem.
  - theme: Ways to get around
    favorites: [Walking, Canoe, Bicycle, Train, Hot air balloon]
    dislike: Motorbike
    best: You miss things at any other speed.
    worst: I can hear it three valleys away.
  - theme: Favorite birds
    favorites: [Wren, Kingfisher, Barn owl, Robin, Puffin]
    dislike: Rubber duck
    best: It weighs as much as a coin, and outsings them all.
    worst: I once counted one by mistake.
  - theme: Sea creatures
    favorites: [Sea otter, Green turtle, Humpback whale, Seahorse, Octopus]
    dislike: Jellyfish
    best: It looks after a whole forest of kelp.
    worst: I keep taking them for plastic bags.
  - theme: Animals at the zoo
    favorites: [Brown bear, Wolf, Giraffe, Penguin, Zebra]
    dislike: Howler monkey
    best: He reminds me of me, before breakfast.
    worst: The name says it all.
  - theme: Toys to play with
    favorites: [A good stick, Kite, Wooden blocks, Teddy bear, Ball]
    dislike: Toy siren
    best: It can be anything, and it grows on trees.
    worst: I'd hide the batteries.
  - theme: Things at a party
    favorites: [Birthday cake, Treasure hunt, Picnic blanket, Presents, Dancing]
    dislike: Balloons
    best: It's the only reason I come into town.
    worst: I'm the one who gets them out of the trees.
  - theme: What pet would you like?
    favorites: [Hedgehog, Frog, Dog, Rabbit, Goldfish]
    dislike: Robot dog
    best: It's shy and prickly, so we'd get along.
    worst: It can't even enjoy a puddle.
