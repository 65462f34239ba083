# What if?
name: Daydreams
audience: everyone
themes:
  - ask: Superpowers you would want
    examples: [Telekinesis, Invisibility, Teleportation, Telepathy, Shapeshifting]
  - Things to buy after winning the lottery
  - ask: Stops for your time machine
    examples: [The Renaissance, Ancient Egypt, The Jurassic, Woodstock, Pompeii]
  - ask: Mythical creatures
    examples: [Phoenix, Kraken, Griffin, Minotaur, Pegasus, Yeti, Chupacabra, Centaur]
  - ask: Fictional places to move to
    examples: [Hogwarts, Narnia, Rivendell, Wakanda, Hyrule, Tatooine, Gotham]
  - Things to take to a desert island
  - Dream dinner guests, living or dead
  - ask: Jobs to try for a day
    examples: [Sommelier, Zookeeper, Lighthouse keeper, Stunt double, Chauffeur]
  - Names for a boat
  - Names for a very small dog
  - Things to grab in a zombie outbreak
  - ask: Rooms in your dream house
    examples: [Library, Sauna, Observatory, Conservatory, Arcade]
  - Laws you would pass as ruler of the world
  - Skills to learn overnight
  - Animals to ride into battle
  - ask: Gadgets from fiction
    examples: [Lightsaber, TARDIS, Hoverboard, Holodeck, Sonic screwdriver, Batmobile]
  - ask: Gods and heroes of myth
    examples: [Zeus, Athena, Loki, Anubis, Poseidon, Persephone, Odysseus, Quetzalcoatl]
  - Things to be famous for
  - Names for your band
  - Things to show a visiting alien
  - Places to haunt as a ghost
  - Things to come back as in your next life
  - Things to get a lifetime supply of
  - Lairs for a supervillain
  - Things to put in a time capsule
  - Actors to play you in the movie
