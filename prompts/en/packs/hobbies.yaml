# Sports, games and pastimes.
name: Hobbies
audience: everyone
themes:
  - ask: Sports to watch
    examples: [Soccer, Cricket, Formula One, Snooker, Sumo, Lacrosse, Rugby]
  - ask: Sports to play
    examples: [Badminton, Pickleball, Volleyball, Ping-pong, Squash, Pétanque]
  - ask: Favorite video games
    examples: [Minecraft, Skyrim, Stardew Valley, Fortnite, Elden Ring, Mario Kart, Portal]
  - ask: Card games
    examples: [Uno, Rummy, Cribbage, Euchre, Canasta, Solitaire, Poker]
  - ask: Olympic events
    examples: [Bobsled, Pole vault, Curling, Luge, Biathlon, Taekwondo, Dressage]
  - ask: Crafts you would like to master
    examples: [Crochet, Origami, Macramé, Calligraphy, Pottery, Embroidery]
  - ask: Ways to work out
    examples: [Pilates, Zumba, Burpees, Tai chi, Bouldering, Kettlebells]
  - ask: Kinds of dance
    examples: [Tango, Flamenco, Waltz, Ballet, Lindy hop, Bhangra, Merengue]
  - ask: Kinds of puzzle
    examples: [Sudoku, Wordle, Crossword, Jigsaw, Nonogram, Escape room]
  - ask: Video game characters
    examples: [Yoshi, Kirby, Lara Croft, Bowser, Samus, Sonic, Kratos, GLaDOS]
  - ask: Great athletes
    examples: [Serena Williams, Messi, Simone Biles, Usain Bolt, Federer, LeBron James, Pelé]
  - ask: Houseplants
    examples: [Monstera, Pothos, Aloe vera, Philodendron, Bonsai, Ficus]
  - Hobbies you tried and dropped
  - Things to take photos of
  - Trivia night categories
  - Party tricks
  - ask: Tools in the toolbox
    examples: [Pliers, Chisel, Allen key, Duct tape, Spirit level, Wrench]
  - ask: Dream cars
    examples: [Porsche, Lamborghini, DeLorean, Bugatti, Citroën, Volkswagen Beetle]
  - Things to do on a rainy day
  - ask: Thrills you might dare to try
    examples: [Bungee jumping, Paragliding, Scuba diving, Parkour, Zip lining, Spelunking]
  - ask: Things to grow in a garden
    examples: [Rhubarb, Basil, Tomatoes, Sunflowers, Arugula, Raspberries]
  - ask: Fantasy character classes
    examples: [Paladin, Rogue, Druid, Sorcerer, Bard, Necromancer]
