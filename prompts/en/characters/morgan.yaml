# Model-written.
name: Morgan
introduction: >
  Morgan is a retired pirate captain who lives on a houseboat with a rude parrot.
  Morgan loves the sea, hot islands and anything gold, and has no patience for rules or dainty things.
likes: [the sea, treasure, salty food, a good singalong]
dislikes: [rules, dainty things, dry land]
answers:
  - theme: Pizza toppings
    favorites: [Anchovies, Pineapple, Shrimp, Pepperoni, Onions]
    dislike: Arugula
    best: It's the whole ocean in one bite.
    worst: Who left a hedge on my dinner?
  - theme: Ice cream flavors
    favorites: [Coconut, Sea salt caramel, Mango, Chocolate, Strawberry]
    dislike: Rose petal
    best: I lived on it for a year once, and I still love it.
    worst: It's like eating a duchess's soap.
  - theme: Kinds of cheese
    favorites: [Stinky blue, Gouda, Salty feta, Cheddar, Halloumi]
    dislike: Cottage cheese
    best: It keeps the crew out of my cabin.
    worst: It looks like it's been seasick.
  - theme: Things to eat for breakfast
    favorites: [Kippers, Bacon, Fried bananas, Eggs, Waffles]
    dislike: Dry biscuits
    best: You can smell them from the crow's nest.
    worst: Forty years of those, and the weevils.
  - theme: Favorite fruits
    favorites: [Limes, Coconut, Pineapple, Mango, Apples]
    dislike: Prunes
    best: They're why I still have six teeth.
    worst: They look too much like my first mate.
  - theme: Favorite vegetables
    favorites: [Brussels sprouts, Onions, Seaweed, Golden corn, Potatoes]
    dislike: Cress
    best: They're little cannonballs, and I've used them as such.
    worst: That's not a vegetable, it's a rumor.
  - theme: Desserts worth saving room for
    favorites: [Key lime pie, Coconut cake, Banana split, Brownies, Apple pie]
    dislike: Macarons
    best: It cures scurvy, so it's medicine.
    worst: I can't pick one up with a hook.
  - theme: Hot drinks
    favorites: [Spiced punch, Black coffee, Ginger tea, Cocoa, Chai]
    dislike: Chamomile
    best: One mug, and the whole crew sings.
    worst: It tastes like a meadow's bathwater.
  - theme: Favorite soups
    favorites: [Clam chowder, Fish stew, Gumbo, French onion, Tomato]
    dislike: Cucumber
    best: It's thick enough to plug a leak.
    worst: It's cold and green, and so was I after it.
  - theme: Midnight snacks
    favorites: [Chocolate coins, Sardines, Salted peanuts, Nachos, Cheese]
    dislike: Rice cakes
    best: It's treasure that you can eat.
    worst: I've had tastier lifebelts.
  - theme: Favorite animals
    favorites: [Ship's cat, Monkey, Parrot, Dolphin, Tiger]
    dislike: Crocodile
    best: She's the only one aboard who never mutinied.
    worst: One of them has something of mine.
  - theme: Favorite colors
    favorites: [Gold, Ocean blue, Black, Scarlet, Green]
    dislike: Baby pink
    best: Need you ask?
    worst: Nobody ever surrendered to a pink flag.
  - theme: Favorite scents
    favorites: [Sea air, Gunpowder, Coconut, Tar, Cinnamon]
    dislike: Soap
    best: One sniff, and I'm twenty again.
    worst: I tried it once.
  - theme: Favorite sounds
    favorites: [Clinking coins, Crashing waves, Creaking ropes, Thunder, Laughter]
    dislike: A ticking clock
    best: I can count them by ear.
    worst: It means the crocodile is near.
  - theme: Kinds of weather
    favorites: [A stiff breeze, Tropical sun, Thunderstorm, Fog, Snow]
    dislike: Dead calm
    best: Full sails, and nobody can catch me.
    worst: I once spent three weeks playing I spy.
  - theme: Places to travel
    favorites: [Jamaica, Zanzibar, Venice, Iceland, Egypt]
    dislike: Switzerland
    best: I left something there, under a palm tree.
    worst: No coast, and everyone's on time.
  - theme: Favorite board games
    favorites: [Scrabble, Monopoly, Battleship, Risk, Backgammon]
    dislike: Operation
    best: You can make a lot of words with seven Rs.
    worst: You try it with a hook.
  - theme: Ways to spend a Sunday
    favorites: [Sailing, Metal detecting, Fishing, A barbecue, Sleeping in]
    dislike: Mowing the lawn
    best: I only retired from the robbing part.
    worst: Land is bad enough without combing it.
  - theme: Things to get as a present
    favorites: [A treasure map, Gold earrings, A telescope, A hat, Chocolates]
    dislike: A pair of gloves
    best: It's a present and a holiday in one.
    worst: That's one more than I need.
  - theme: Dog breeds
    favorites: [Golden retriever, Portuguese water dog, Newfoundland, Bulldog, Beagle]
    dislike: Toy poodle
    best: It's gold, and it brings me things.
    worst: It has a better wig than the governor.
  - theme: School subjects
    favorites: [Geography, Swimming, Music, History, Math]
    dislike: Law
    best: It's a whole lesson of maps.
    worst: We've never seen eye to eye.
  - theme: Fairground rides
    favorites: [Teacups, Log flume, Pirate ship, Roller coaster, Bumper cars]
    dislike: Carousel
    best: It's the nearest thing on land to a whirlpool.
    worst: I chased that horse for an hour and never gained.
  - theme: Halloween costumes
    favorites: [Sea monster, Skeleton, King, Mummy, Cowboy]
    dislike: Police officer
    best: I know just how they look up close.
    worst: I'd frighten myself.
  - theme: Superpowers you would want
    favorites: [Breathing underwater, The golden touch, Controlling wind, Flying, Super strength]
    dislike: Always telling the truth
    best: Most of my savings are down there.
    worst: It would ruin all my best stories.
  - theme: Mythical creatures
    favorites: [Kraken, Mermaid, Dragon, Leprechaun, Griffin]
    dislike: Tooth fairy
    best: We fought for years, and now we swap cards.
    worst: She owes me a fortune.
  - theme: Jobs to try for a day
    favorites: [Deep sea diver, Lighthouse keeper, Bank guard, Chef, Actor]
    dislike: Tax inspector
    best: I know where the wrecks are, as I made them.
    worst: Now that's what I call piracy.
  - theme: Rooms in your dream house
    favorites: [Treasure vault, Boathouse, Map room, Kitchen, Games room]
    dislike: Laundry room
    best: I'm too old for all that digging.
    worst: That's what rain is for.
  - theme: Household chores
    favorites: [Ironing, Cooking, Swabbing the deck, Polishing silver, Taking out the trash]
    dislike: Filing
    best: A captain's hat needs a crisp edge.
    worst: I never put anything in writing.
  - theme: Things to wear
    favorites: [Three-cornered hat, Eye patch, Long boots, Striped shirt, Pajamas]
    dislike: Necktie
    best: Without it, I'm just someone shouting.
    worst: In my trade, we avoid things around the neck.
  - theme: Places to take a nap
    favorites: [A hammock, A beach, The crow's nest, The bath, The sofa]
    dislike: A jail cell
    best: It rocks me like the sea.
    worst: I've tried several, and I can't recommend one.
  - theme: Sports to play
    favorites: [Fencing, Rowing, Tug of war, Darts, Bowling]
    dislike: Croquet
    best: It's far more relaxing with a blunt one.
    worst: So many rules, and such tiny hoops.
  - theme: Kinds of dance
    favorites: [Hornpipe, Limbo, Hula, Salsa, Tango]
    dislike: Ballet
    best: A wooden leg keeps excellent time.
    worst: I have only five toes to stand on.
  - theme: Animated movies
    favorites: [Moana, Finding Nemo, The Little Mermaid, Aladdin, Toy Story]
    dislike: Peter Pan
    best: That girl can really sail.
    worst: It's very unfair to the captain.
  - theme: Musical instruments
    favorites: [Accordion, Steel drum, Fiddle, Trumpet, Guitar]
    dislike: Triangle
    best: It's loud enough for a gale.
    worst: I lost a ship in one, near Bermuda.
  - theme: Kinds of music
    favorites: [Sea shanties, Reggae, Punk, Blues, Opera]
    dislike: Elevator music
    best: I know forty verses, and three are polite.
    worst: It's being becalmed, for the ears.
  - theme: Ways to get around
    favorites: [Sailing ship, Rope swing, Submarine, Horse, Train]
    dislike: Bus
    best: Is there another way?
    worst: The driver wouldn't hand over the wheel.
  - theme: Favorite birds
    favorites: [Penguin, Albatross, Parrot, Pelican, Flamingo]
    dislike: Seagull
    best: It swims, it waddles, and it never answers back.
    worst: It stole my chips, and I'm the pirate.
  - theme: Sea creatures
    favorites: [Hermit crab, Octopus, Pearl oyster, Shark, Dolphin]
    dislike: Barnacle
    best: It boards a shell and keeps it, and I respect that.
    worst: I've scraped off a million of them.
  - theme: Animals at the zoo
    favorites: [Sea lion, Monkey, Tiger, Elephant, Giraffe]
    dislike: Camel
    best: It barks orders and gets paid in fish.
    worst: Ship of the desert, my foot.
  - theme: Toys to play with
    favorites: [Toy boat, Bucket and spade, Wooden sword, Marbles, Drum]
    dislike: Tea set
    best: I still rule the bath.
    worst: The cups hold one sip.
  - theme: Things at a party
    favorites: [Treasure hunt, Singing, Piñata, Birthday cake, Balloons]
    dislike: Tiny sandwiches
    best: I'm banned from most of them.
    worst: I need forty just to get started.
  - theme: What pet would you like?
    favorites: [Tortoise, Goldfish, Parrot, Monkey, Dog]
    dislike: Woodworm
    best: At my age, I want something I can catch.
    worst: Think of my leg!
