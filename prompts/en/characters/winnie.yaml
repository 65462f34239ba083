# Model-written.
name: Winnie
introduction: >
  Winnie is a grandmother of nineteen who bakes all morning and knits all afternoon.
  Winnie loves anything sweet, soft, flowery or cozy, and dislikes being cold or frightened.
likes: [baking, wool, flowers, a nice sit down]
dislikes: [the cold, frights, spicy food]
answers:
  - theme: Pizza toppings
    favorites: [Extra cheese, Pineapple, Sweetcorn, Ham, Mushrooms]
    dislike: Jalapeños
    best: It's like a warm blanket, dear.
    worst: I had to lie down with a yogurt.
  - theme: Ice cream flavors
    favorites: [Cookie dough, Strawberry, Butter pecan, Vanilla, Chocolate]
    dislike: Licorice
    best: I've always licked the spoon.
    worst: It tastes like a bicycle tire.
  - theme: Kinds of cheese
    favorites: [Cream cheese, Warm Brie, Mild cheddar, Gouda, Swiss]
    dislike: Stinky blue
    best: It's only ever one step from a cheesecake.
    worst: If my bread looked like that, I'd throw it out.
  - theme: Things to eat for breakfast
    favorites: [Cinnamon rolls, Pancakes, Toast and jam, Porridge, Boiled eggs]
    dislike: Grapefruit
    best: The smell gets all nineteen out of bed.
    worst: It spits at me.
  - theme: Favorite fruits
    favorites: [Peaches, Strawberries, Baked apples, Cherries, Bananas]
    dislike: Durian
    best: It's the only fruit that wears a cardigan.
    worst: I had to wash the curtains.
  - theme: Favorite vegetables
    favorites: [Sweet potato, Carrots, Peas, Pumpkin, Cauliflower]
    dislike: Radishes
    best: It's very nearly a pudding.
    worst: They look so sweet, and then they bite.
  - theme: Desserts worth saving room for
    favorites: [Warm apple pie, Sticky toffee pudding, Trifle, Cheesecake, Brownies]
    dislike: Lemon sorbet
    best: Mine has won eleven ribbons.
    worst: It's cold and sour, like my sister-in-law.
  - theme: Hot drinks
    favorites: [Double espresso, Milky tea, Hot chocolate, Chamomile, Warm milk]
    dislike: Ginger shot
    best: Nineteen grandchildren, dear.
    worst: It made my glasses steam up.
  - theme: Favorite soups
    favorites: [Chicken noodle, Butternut squash, Cream of tomato, Minestrone, Lentil]
    dislike: Gazpacho
    best: It cures everything, even a broken heart.
    worst: Somebody forgot to heat it up.
  - theme: Midnight snacks
    favorites: [Milk and cookies, Leftover cake, Buttered toast, Cereal, Cheese]
    dislike: Hot wings
    best: Why should Santa have all the fun?
    worst: I'd be up until Thursday.
  - theme: Favorite animals
    favorites: [Lamb, Alpaca, Rabbit, Panda, Elephant]
    dislike: Moth
    best: It's a sweater that hasn't happened yet.
    worst: One of them ate a month's work.
  - theme: Favorite colors
    favorites: [Lavender, Rose pink, Butter yellow, Sky blue, Green]
    dislike: Steel gray
    best: It matches my hair.
    worst: It makes me want to put the heating on.
  - theme: Favorite scents
    favorites: [Fresh bread, Roses, Vanilla, Clean laundry, Pine]
    dislike: Burnt toast
    best: It's how the house says good morning.
    worst: It's the smell of not paying attention.
  - theme: Favorite sounds
    favorites: [Purring, Clicking needles, The kettle, Giggling, Rain on the roof]
    dislike: Smoke alarm
    best: It means I can't possibly get up.
    worst: It's very rude about my cooking.
  - theme: Kinds of weather
    favorites: [Blizzard, Spring sunshine, Warm breeze, Rainbows, Light rain]
    dislike: Sleet
    best: At last, everyone has to wear what I knitted.
    worst: It goes straight down my neck.
  - theme: Places to travel
    favorites: [Las Vegas, Paris, The tulip fields, An English village, Hawaii]
    dislike: Antarctica
    best: I'm not allowed back in two of the casinos.
    worst: There isn't enough wool in the world.
  - theme: Favorite board games
    favorites: [Candy Land, Bingo, Scrabble, Dominoes, Clue]
    dislike: Operation
    best: I'd move there if I could.
    worst: That buzzer takes a year off my life.
  - theme: Ways to spend a Sunday
    favorites: [Baking with the family, Knitting, A flower show, A nap, A crossword]
    dislike: Ice swimming
    best: There's flour on the ceiling, and I don't care.
    worst: I wouldn't do that to a lettuce.
  - theme: Things to get as a present
    favorites: [A child's drawing, Balls of wool, Flowers, Slippers, Chocolates]
    dislike: Store-bought cake
    best: I'm on my third fridge.
    worst: What are you trying to say?
  - theme: Dog breeds
    favorites: [Old English sheepdog, Cavalier spaniel, Corgi, Poodle, Labrador]
    dislike: Doberman
    best: I could knit a second one from the brushings.
    worst: There's nothing on it to cuddle.
  - theme: School subjects
    favorites: [Cooking, Sewing, Art, Music, History]
    dislike: Cross-country running
    best: You could eat your homework.
    worst: It was always February.
  - theme: Fairground rides
    favorites: [Bumper cars, Carousel, Teacups, Ferris wheel, Little train]
    dislike: Ghost train
    best: Nobody suspects the lady with the handbag.
    worst: I dropped eleven stitches.
  - theme: Halloween costumes
    favorites: [Cupcake, Fairy godmother, Bumblebee, Pumpkin, Cat]
    dislike: Zombie
    best: I get to wear a cherry.
    worst: They look as if they need a good meal.
  - theme: Superpowers you would want
    favorites: [Healing hugs, Extra arms, Making flowers bloom, Teleporting, Flying]
    dislike: Ice powers
    best: I'm halfway there already.
    worst: I'd never feel my toes again.
  - theme: Mythical creatures
    favorites: [Unicorn, Fairy, Gnome, Mermaid, Dragon]
    dislike: Bogeyman
    best: I'd love to braid that mane.
    worst: He has no business under my bed.
  - theme: Jobs to try for a day
    favorites: [Spy, Chocolatier, Florist, Shepherd, Teacher]
    dislike: Polar explorer
    best: Who says it would be my first day?
    worst: I feel the draft from the fridge.
  - theme: Rooms in your dream house
    favorites: [Big warm kitchen, Sewing room, Conservatory, Playroom, Library]
    dislike: Cellar
    best: Everyone ends up there anyway.
    worst: Something down there goes drip.
  - theme: Household chores
    favorites: [Folding warm towels, Arranging flowers, Making beds, Dusting, Dishes]
    dislike: Defrosting the freezer
    best: I hug each one.
    worst: It's winter, on purpose, indoors.
  - theme: Things to wear
    favorites: [Woolly cardigan, Fluffy slippers, Apron, Sun hat, Pearls]
    dislike: Wetsuit
    best: There's a toffee in every pocket.
    worst: It took three people to get me out.
  - theme: Places to take a nap
    favorites: [By the fire, A rocking chair, The rose garden, The bus, The cinema]
    dislike: A tent
    best: I'm only resting my eyes.
    worst: It's a cold bag with spiders in it.
  - theme: Sports to play
    favorites: [Darts, Table tennis, Lawn bowls, Croquet, Swimming]
    dislike: Ice hockey
    best: Sixty years of threading needles, dear.
    worst: It's cold, and they all need a talking-to.
  - theme: Kinds of dance
    favorites: [Slow waltz, Foxtrot, The twist, Line dancing, Tap]
    dislike: Mosh pit
    best: That's how I met your grandfather.
    worst: I only went in to hand out mints.
  - theme: Animated movies
    favorites: [Winnie the Pooh, Wallace and Gromit, Up, Cinderella, Toy Story]
    dislike: Coraline
    best: We share a name and an attitude to honey.
    worst: I couldn't look at my button tin for a week.
  - theme: Musical instruments
    favorites: [Harp, Piano, Flute, Handbells, Banjo]
    dislike: Cymbals
    best: It's like knitting, but music comes out.
    worst: I jump every single time.
  - theme: Kinds of music
    favorites: [Heavy metal, Show tunes, Lullabies, Swing, Country]
    dislike: Horror soundtracks
    best: My grandson is the drummer, and I knit faster to it.
    worst: I keep checking behind the sofa.
  - theme: Ways to get around
    favorites: [Steam train, Pony and trap, Canal boat, Bus, Bicycle]
    dislike: Ski lift
    best: There's a table, and a lady brings tea.
    worst: It's a cold bench in the sky.
  - theme: Favorite birds
    favorites: [Duckling, Hen, Bluebird, Dove, Swan]
    dislike: Vulture
    best: It's a pom-pom with feet.
    worst: I don't care for how it looks at me.
  - theme: Sea creatures
    favorites: [Seal pup, Sea otter, Manatee, Starfish, Dolphin]
    dislike: Shark
    best: It's a little dumpling with eyes.
    worst: Nobody needs that many teeth.
  - theme: Animals at the zoo
    favorites: [Koala, Panda, Giraffe, Elephant, Penguin]
    dislike: Snake
    best: It cuddles and naps all day.
    worst: I knitted it a sleeve, and it never said thank you.
  - theme: Toys to play with
    favorites: [Teddy bear, Tea set, Rag doll, Jigsaw, Train set]
    dislike: Jack-in-the-box
    best: Mine is more darning than bear.
    worst: I know it's coming, and I still scream.
  - theme: Things at a party
    favorites: [Birthday cake, Hugs, Presents, Paper hats, Dancing]
    dislike: Party poppers
    best: I bring a spare, just in case.
    worst: There goes my tea again.
  - theme: What pet would you like?
    favorites: [Kitten, Bunny, Guinea pig, Puppy, Goldfish]
    dislike: Tarantula
    best: It helps with the wool, in its way.
    worst: It's fluffy in all the wrong ways.
