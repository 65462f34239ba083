# Model-written.
name: Pepper
introduction: >
  Pepper is a stunt performer who has jumped a motorbike over eleven buses.
  Pepper loves anything fast, loud, red or spicy, and can't bear to sit still.
likes: [speed, hot sauce, heights, loud music]
dislikes: [waiting, bland food, whispering]
answers:
  - theme: Pizza toppings
    favorites: [Jalapeños, Pepperoni, Hot honey, Bacon, Pineapple]
    dislike: Plain cheese
    best: If I'm not crying, it's not dinner.
    worst: Somebody forgot to finish it.
  - theme: Ice cream flavors
    favorites: [Chili chocolate, Popping candy, Cherry, Rocky road, Mint]
    dislike: Vanilla
    best: It's hot and cold at once, like a stunt.
    worst: I fell asleep halfway down the cone.
  - theme: Kinds of cheese
    favorites: [Pepper jack, Flaming saganaki, Nacho cheese, Cheddar, Brie]
    dislike: Ricotta
    best: It bites back, and it has my name on it.
    worst: It tastes like a waiting room.
  - theme: Things to eat for breakfast
    favorites: [Huevos rancheros, Breakfast burrito, Pop-Tarts, Bacon, Smoothie]
    dislike: Porridge
    best: It's an alarm clock on a plate.
    worst: It's the slowest food there is.
  - theme: Favorite fruits
    favorites: [Banana, Watermelon, Dragon fruit, Red cherries, Lemon]
    dislike: Honeydew
    best: I got my start slipping on the skins.
    worst: It tastes of nothing, very slowly.
  - theme: Favorite vegetables
    favorites: [Chili peppers, Radishes, Raw onion, Corn, Broccoli]
    dislike: Boiled turnip
    best: It's the only vegetable with a warning on it.
    worst: It has given up.
  - theme: Desserts worth saving room for
    favorites: [Baked Alaska, Lava cake, Red velvet cake, Churros, Cheesecake]
    dislike: Rice pudding
    best: They set it on fire at the table!
    worst: They serve it in hospital, and I should know.
  - theme: Hot drinks
    favorites: [Triple espresso, Chili cocoa, Ginger tea, Chai, Latte]
    dislike: Warm milk
    best: It's gone in a second, and so am I.
    worst: It's a nap in a mug.
  - theme: Favorite soups
    favorites: [Chicken noodle, Tomato, Tom yum, Chili, Laksa]
    dislike: Clear broth
    best: My mom brings it whenever I break something.
    worst: That's just water that met a chicken.
  - theme: Midnight snacks
    favorites: [Hot wings, Spicy ramen, Nachos, Popcorn, Ice cream]
    dislike: Plain crackers
    best: Who wanted to sleep anyway?
    worst: I've landed on tastier cardboard.
  - theme: Favorite animals
    favorites: [Cheetah, Mountain goat, Kangaroo, Shark, Dog]
    dislike: Snail
    best: Zero to sixty in three seconds, barefoot.
    worst: Come on, come on, come on!
  - theme: Favorite colors
    favorites: [Fire engine red, Neon orange, Yellow, Black, Silver]
    dislike: Beige
    best: Everyone knows that red goes faster.
    worst: It's the color of nothing happening.
  - theme: Favorite scents
    favorites: [Burning rubber, Fireworks, Barbecue, Coffee, Oranges]
    dislike: Lavender
    best: It means I'm about to take off.
    worst: It keeps trying to calm me down.
  - theme: Favorite sounds
    favorites: [Applause, Revving engines, Explosions, Thunder, Drums]
    dislike: Hold music
    best: It means that I landed.
    worst: My call is not important to them.
  - theme: Kinds of weather
    favorites: [Tornado, Lightning, Heat wave, Blizzard, Sunshine]
    dislike: Drizzle
    best: It's wind that does stunts.
    worst: Either rain or don't.
  - theme: Places to travel
    favorites: [The Grand Canyon, Mexico, Tokyo, New Zealand, Rome]
    dislike: A spa town
    best: I've measured it, and I think I can make it.
    worst: They made me lie still under cucumber.
  - theme: Favorite board games
    favorites: [Hungry Hungry Hippos, Jenga, Twister, Risk, Uno]
    dislike: Chess
    best: There are no turns, just slamming.
    worst: I wanted the horse to jump farther.
  - theme: Ways to spend a Sunday
    favorites: [Skydiving, Go-karting, Rock climbing, A barbecue, The movies]
    dislike: Fishing
    best: It's the quickest way down to lunch.
    worst: It's waiting, with a stick.
  - theme: Things to get as a present
    favorites: [Bandages, A new helmet, Fireworks, Hot sauce, Concert tickets]
    dislike: A jigsaw
    best: It shows that you really know me.
    worst: A thousand pieces, and all of them sky.
  - theme: Dog breeds
    favorites: [Greyhound, Jack Russell, Dalmatian, Husky, Boxer]
    dislike: Basset hound
    best: It's a motorbike with ears.
    worst: It looks like it's melting.
  - theme: School subjects
    favorites: [Gym, Chemistry, Drama, Physics, Art]
    dislike: Silent reading
    best: They let me climb the ropes.
    worst: I got sent out of it every week.
  - theme: Fairground rides
    favorites: [Roller coaster, Drop tower, Bumper cars, Log flume, Ghost train]
    dislike: Ferris wheel
    best: I go there to relax.
    worst: It's a queue that goes in a circle.
  - theme: Halloween costumes
    favorites: [Mummy, Ninja, Red devil, Racing driver, Werewolf]
    dislike: A bedsheet ghost
    best: Most years, I'm already wearing it.
    worst: It gets caught in the spokes.
  - theme: Superpowers you would want
    favorites: [Super speed, Fire breath, Flying, Instant healing, Super strength]
    dislike: Slowing time
    best: I'd be there already.
    worst: Things take long enough.
  - theme: Mythical creatures
    favorites: [Dragon, Phoenix, Pegasus, Werewolf, Yeti]
    dislike: Garden gnome
    best: It flies, it's loud and it eats like I do.
    worst: It has never moved once.
  - theme: Jobs to try for a day
    favorites: [Fighter pilot, Firefighter, Rock drummer, Chef, Zookeeper]
    dislike: Librarian
    best: Twice the speed of sound sounds about right.
    worst: I'd be shushing myself all day.
  - theme: Rooms in your dream house
    favorites: [Trampoline room, Garage, Rooftop, Home cinema, Kitchen]
    dislike: Meditation room
    best: I'd never touch the floor again.
    worst: What do you do in there?
  - theme: Household chores
    favorites: [Cleaning the gutters, Mowing the lawn, Vacuuming, Cooking, Dishes]
    dislike: Folding laundry
    best: I don't even use the ladder.
    worst: It's sock after sock after sock.
  - theme: Things to wear
    favorites: [Bunny slippers, Cape, Leather jacket, Red sneakers, Helmet]
    dislike: Cardigan
    best: Tell anyone, and I'll deny it.
    worst: All those buttons take forever.
  - theme: Places to take a nap
    favorites: [A crash mat, A cliff ledge, A helicopter, The beach, The sofa]
    dislike: A waiting room
    best: I'm lying there anyway.
    worst: Even the name makes me itch.
  - theme: Sports to play
    favorites: [Motocross, Ice hockey, Snowboarding, Boxing, Basketball]
    dislike: Golf
    best: It's flying, with mud.
    worst: They whisper, and the cart does twelve miles an hour.
  - theme: Kinds of dance
    favorites: [Breakdancing, Salsa, Flamenco, Tap, Disco]
    dislike: Slow waltz
    best: You get to spin on your head.
    worst: I finish three minutes before my partner.
  - theme: Animated movies
    favorites: [Bambi, The Incredibles, Cars, Kung Fu Panda, Shrek]
    dislike: Sleeping Beauty
    best: I cry so hard that my visor fogs up.
    worst: She lies down for most of it.
  - theme: Musical instruments
    favorites: [Drums, Electric guitar, Trumpet, Bagpipes, Piano]
    dislike: Harp
    best: You hit things, and people cheer.
    worst: It doesn't go up to eleven.
  - theme: Kinds of music
    favorites: [Heavy metal, Punk, Drum and bass, Salsa, Pop]
    dislike: Lullabies
    best: I can hear it through my helmet.
    worst: I never hear how they end.
  - theme: Ways to get around
    favorites: [Human cannon, Motorbike, Zip line, Skateboard, Train]
    dislike: Canal boat
    best: There's no traffic, and no parking.
    worst: We were overtaken by a duck.
  - theme: Favorite birds
    favorites: [Peregrine falcon, Roadrunner, Hummingbird, Cardinal, Ostrich]
    dislike: Heron
    best: It dives at two hundred miles an hour.
    worst: It stands there all day.
  - theme: Sea creatures
    favorites: [Flying fish, Great white shark, Electric eel, Dolphin, Lobster]
    dislike: Sea cucumber
    best: Everyone told it no, and it jumped anyway.
    worst: It's named after the dullest vegetable.
  - theme: Animals at the zoo
    favorites: [Sloth, Monkey, Tiger, Lion, Zebra]
    dislike: Tortoise
    best: It sleeps hanging off a branch with no harness. Respect.
    worst: I still say the hare was robbed.
  - theme: Toys to play with
    favorites: [Race cars, Pogo stick, Water pistol, Ball, Blocks]
    dislike: Dollhouse
    best: I build the ramps myself.
    worst: There's no ramp.
  - theme: Things at a party
    favorites: [Fireworks, Bouncy castle, Dancing, Birthday cake, Presents]
    dislike: Speeches
    best: They go up, they go bang, just like me.
    worst: Is it over yet?
  - theme: What pet would you like?
    favorites: [Racehorse, Ferret, Snake, Dog, Parrot]
    dislike: Stick insect
    best: Finally, a pet that can keep up.
    worst: I had one for a year, and it was a stick.
