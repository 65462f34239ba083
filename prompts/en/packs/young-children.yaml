# Model-written. It comes first when there are children at the table, and is otherwise left out of
# the mix. The host knows it by the name of this file.
name: Easy for young children
audience: everyone
themes:
  - ask: Animals at the zoo
    examples: [Lion, Monkey, Giraffe, Elephant, Penguin, Snake, Zebra]
  - ask: Animals on a farm
    examples: [Cow, Pig, Sheep, Horse, Chicken, Duck, Goat]
  - ask: Animals in the sea
    examples: [Dolphin, Shark, Whale, Crab, Turtle, Jellyfish, Octopus]
  - ask: Baby animals
    examples: [Puppy, Kitten, Lamb, Duckling, Bunny, Piglet, Tadpole]
  - ask: Colors to paint with
    examples: [Red, Blue, Pink, Green, Yellow, Purple, Brown]
  - ask: Yummy fruit
    examples: [Apple, Banana, Strawberry, Grapes, Orange, Watermelon, Lemon]
  - ask: Things to eat for dinner
    examples: [Pizza, Pasta, Sausages, Rice, Soup, Broccoli, Noodles]
  - ask: Sweet treats
    examples: [Ice cream, Cookies, Cake, Chocolate, Lollipops, Donuts, Pancakes]
  - ask: Things to drink
    examples: [Milk, Water, Apple juice, Lemonade, Hot chocolate, Smoothie]
  - ask: Toys to play with
    examples: [Teddy bear, Blocks, Dolls, Train set, Ball, Jigsaw, Bubbles]
  - ask: Things to do at the park
    examples: [Swings, Slide, Seesaw, Sandpit, Climbing, Feeding ducks]
  - ask: Fun at the seaside
    examples: [Sandcastles, Swimming, Digging, Finding shells, Flying a kite, Picnic]
  - ask: Things with wheels
    examples: [Bike, Scooter, Fire engine, Tractor, Bus, Digger, Train]
  - ask: Things that fly
    examples: [Butterfly, Rocket, Helicopter, Owl, Balloon, Bee, Dragon]
  - ask: Who to dress up as
    examples: [Pirate, Princess, Superhero, Witch, Doctor, Robot, Tiger]
  - ask: Magic creatures
    examples: [Unicorn, Dragon, Mermaid, Fairy, Giant, Troll, Ghost]
  - ask: Things to draw
    examples: [House, Rainbow, Cat, Flower, Monster, Car, Sun]
  - ask: Clothes to put on
    examples: [Pajamas, Boots, Hat, Dress, Shorts, Socks, Raincoat]
  - ask: Things at a party
    examples: [Balloons, Presents, Birthday cake, Dancing, Games, Face paint]
  - ask: Fun places to go
    examples: [Zoo, Swimming pool, Playground, Library, Beach, Cinema]
  - ask: Ways to move
    examples: [Running, Jumping, Hopping, Crawling, Dancing, Spinning]
  - ask: Funny noises
    examples: [Burp, Sneeze, Hiccup, Quack, Snore, Roar]
  - ask: What pet would you like?
    examples: [Dog, Cat, Rabbit, Hamster, Fish, Parrot, Spider]
  - ask: What magic power would you like?
    examples: [Flying, Being invisible, Super speed, Talking to animals, Shrinking, Making ice]
