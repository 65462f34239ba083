# Model-written. What most people would put first in a list of favorites, and what they would put
# down as their dislike. Stand-ins go by it when they know nothing better.
loved: [
  Pizza, Chocolate, Ice cream, Cookies, Brownies, Cake, Pancakes, Waffles, Bacon, Fries, Tacos,
  Sushi, Pasta, Lasagna, Mac and cheese, Ramen, Pepperoni, Mozzarella, Cheddar, Brie, Garlic, Basil,
  Strawberry, Strawberries, Mango, Raspberries, Watermelon, Potatoes, Tiramisu, Cheesecake,
  Cookie dough, Salted caramel, Croissant, Fresh bread, Nachos, Popcorn, Guacamole, Nutella,
  Coffee, Hot chocolate, Lemonade, Italian, Mexican, Thai, Japanese, Margarita, Champagne,
  Dog, Puppy, Cat, Kitten, Otter, Panda, Red panda, Penguin, Dolphin, Elephant, Lion, Tiger,
  Golden retriever, Labrador, Corgi, Owl, Dragon, Unicorn, Phoenix, T. rex, Triceratops,
  Blue, Green, Purple, Sunshine, Sunset, Snow, Summer, Autumn, Beach, Ocean, Mountains, Campfire,
  Vanilla, Lavender, Rose, Sunflower, Peony, Laughter, Music, Sleep, Sleeping in, Nap, Hugs,
  Family, Friends, Weekend, Vacation, Christmas, Birthday, Payday, Reading, Books, Swimming,
  Japan, Italy, Paris, Tokyo, Kyoto, New Zealand, Hawaii, Iceland, Northern lights, Train,
  Flying, Teleportation, Time travel, Hogwarts, Lego, Mario Kart, Zelda, Minecraft, Catan, Uno,
  Star Wars, Harry Potter, Lord of the Rings, Toy Story, Shrek, Spirited Away, Jurassic Park,
  The Princess Bride, Spider-Man, Batman, Yoda, Pikachu, Queen, The Beatles, ABBA, Piano, Guitar,
  Roller coaster, Soccer, Art, Hoodie, Pajamas, Sneakers, Kindness, Honesty,
]
disliked: [
  Anchovies, Licorice, Liver, Tripe, Brussels sprouts, Olives, Marmite, Vegemite, Durian,
  Blue cheese, Cottage cheese, Celery, Beets, Okra, Turnip, Kale, Cabbage, Eggplant, Tofu, Oysters,
  Sardines, Eel, Raisins, Prunes, Grapefruit, Cilantro, Mayonnaise, Candy corn, Fruitcake, Gruel,
  Decaf, Tequila, Instant, Burnt, Soggy, Stale, Lukewarm, Overcooked, Wet socks, Moist,
  Mosquito, Wasp, Cockroach, Rat, Spider, Snake, Tick, Slug, Leech, Earwig, Centipede, Tarantula,
  Jellyfish, Hyena, Pigeon, Seagull, Vulture, Goose, Chihuahua, Troll, Goblin, Zombie, Clown,
  Beige, Brown, Gray, Sleet, Drizzle, Hail, Humidity, Heat wave, Smog, Gasoline, Cigarettes, Bleach,
  Monday, Alarm, Traffic, Commuting, Queues, Meetings, Email, Taxes, Homework, Exams, Dentist,
  Ironing, Dishes, Toilet, Chewing, Snoring, Drill, Nails on a chalkboard, Small talk, Lying,
  Math, Algebra, Golf, Burpees, Running, Monopoly, Bus, Airport, Hostel, Las Vegas, Dubai,
  Bagpipes, Recorder, Kazoo, Heavy metal, Country, Nickelback, Jar Jar Binks, Twilight, Horror,
  Mullet, Crocs, Stilettos, High heels, Facebook, LinkedIn,
]
