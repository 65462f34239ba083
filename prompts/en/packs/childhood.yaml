# For those who remember it, and those still in it.
name: Childhood
audience: everyone
themes:
  - ask: Cartoons you grew up with
    examples: [SpongeBob, Scooby-Doo, Rugrats, Bluey, Looney Tunes, Pingu, Animaniacs]
  - ask: School subjects
    examples: [Geography, Algebra, Chemistry, Gym, Physics, Drama]
  - ask: Playground games
    examples: [Hopscotch, Tag, Dodgeball, Four square, Marbles, Tetherball]
  - ask: Bedtime stories
    examples: [The Gruffalo, Matilda, Winnie the Pooh, Pippi Longstocking, The Lorax, Paddington]
  - ask: Favorite dinosaurs
    examples: [Triceratops, Stegosaurus, Velociraptor, Diplodocus, Ankylosaurus, T. rex]
  - ask: Things you wanted to be when you grew up
    examples: [Astronaut, Veterinarian, Archaeologist, Ballerina, Firefighter]
  - Things to find in your lunchbox
  - ask: Fairground rides
    examples: [Ferris wheel, Carousel, Bumper cars, Log flume, Roller coaster, Teacups]
  - Halloween costumes
  - ask: Favorite Pokémon
    examples: [Pikachu, Charizard, Eevee, Snorlax, Jigglypuff, Bulbasaur, Gengar, Mewtwo]
  - ask: Fairy tales
    examples: [Rapunzel, Rumpelstiltskin, Cinderella, Hansel and Gretel, Pinocchio, Thumbelina]
  - Things to do on a snow day
  - ask: Breakfast cereals
    examples: [Cheerios, Froot Loops, Weetabix, Rice Krispies, Lucky Charms, Cap'n Crunch]
  - ask: Pets you begged for
    examples: [Guinea pig, Gerbil, Iguana, Cockatiel, Chinchilla, Pony, Tarantula]
  - Things you collected as a kid
  - ask: Birthday party games
    examples: [Piñata, Musical chairs, Charades, Limbo, Twister, Treasure hunt]
  - ask: Things in a pencil case
    examples: [Protractor, Highlighter, Gel pen, Compass, Eraser, Sharpie]
  - ask: Muppets and other puppets
    examples: [Kermit, Miss Piggy, Gonzo, Fozzie, Elmo, Snuffleupagus, Beaker]
  - Places to hide in hide and seek
  - Things you got in trouble for
  - School trips
  - Things about your grandparents' house
  - ask: Playground crazes
    examples: [Pogs, Fidget spinners, Beyblades, Loom bands, Yu-Gi-Oh, Heelys]
  - Things to build a fort with
  - Excuses for missing homework
  - ask: Creepy crawlies
    examples: [Ladybug, Praying mantis, Millipede, Cicada, Firefly, Earwig]
