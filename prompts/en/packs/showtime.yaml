# Films, television, music and books.
name: Showtime
audience: everyone
themes:
  - ask: Movies you can watch again and again
    examples: [Jurassic Park, The Princess Bride, Amélie, Ghostbusters, Casablanca, Jumanji]
  - ask: Movie villains
    examples: [Darth Vader, Voldemort, Maleficent, Hannibal Lecter, Thanos, Cruella, Sauron]
  - ask: Animated movies
    examples: [Ratatouille, Shrek, Totoro, Moana, WALL-E, Encanto, Spirited Away, Mulan]
  - ask: Favorite sitcoms
    examples: [Seinfeld, Frasier, Fawlty Towers, Schitt's Creek, Fleabag, Brooklyn Nine-Nine]
  - ask: Shows to binge in a weekend
    examples: [Bridgerton, Succession, Severance, Squid Game, Chernobyl, Ted Lasso]
  - ask: Superheroes
    examples: [Spider-Man, Wolverine, Black Panther, Aquaman, Deadpool, Thor, Elastigirl]
  - ask: Karaoke songs
    examples: [Bohemian Rhapsody, Dancing Queen, Wonderwall, Jolene, Despacito, Sweet Caroline]
  - ask: Musical instruments
    examples: [Ukulele, Cello, Didgeridoo, Theremin, Oboe, Glockenspiel, Accordion, Sitar]
  - ask: Kinds of music
    examples: [Reggae, Bossa nova, K-pop, Bluegrass, Ska, Baroque, Afrobeats, Grunge]
  - ask: Stage musicals
    examples: [Les Misérables, Hamilton, Wicked, Cabaret, Mamma Mia, Hadestown, Evita]
  - ask: Favorite actors
    examples: [Meryl Streep, Keanu Reeves, Saoirse Ronan, Denzel Washington, Zendaya, Michelle Yeoh]
  - ask: Books you would lend a friend
    examples: [Dune, The Hobbit, Jane Eyre, Circe, Frankenstein, Sapiens, Persepolis]
  - ask: Fictional detectives
    examples: [Sherlock Holmes, Poirot, Miss Marple, Columbo, Benoit Blanc, Maigret]
  - ask: Famous robots
    examples: [R2-D2, C-3PO, Baymax, Optimus Prime, Bender, Terminator, Doraemon]
  - ask: Scary movies
    examples: [Psycho, Nosferatu, Poltergeist, The Babadook, Hereditary, Jaws, The Exorcist]
  - ask: Star Wars characters
    examples: [Chewbacca, Yoda, Obi-Wan Kenobi, Leia, Ahsoka, Boba Fett, Jar Jar Binks]
  - ask: Bands you wish you had seen live
    examples: [Queen, Nirvana, Led Zeppelin, Fleetwood Mac, Daft Punk, OutKast]
  - ask: Songs that get you dancing
    examples: [Macarena, Uptown Funk, Hey Ya, Gangnam Style, September, YMCA]
  - ask: Trusty sidekicks
    examples: [Samwise, Luigi, Watson, Gromit, Hermione, Sancho Panza]
  - ask: Game shows and reality shows
    examples: [Jeopardy, Taskmaster, Survivor, MasterChef, Eurovision, Bake Off]
  - ask: Favorite painters
    examples: [Van Gogh, Monet, Hokusai, Vermeer, Klimt, Basquiat, O'Keeffe, Caravaggio]
  - ask: Anime and manga
    examples: [Naruto, One Piece, Evangelion, Jujutsu Kaisen, Sailor Moon, Akira, Haikyu]
  - ask: Movies that made you cry
    examples: [Titanic, Coco, Bambi, Up, The Notebook, Forrest Gump]
  - ask: Classical composers
    examples: [Beethoven, Tchaikovsky, Chopin, Debussy, Bach, Dvořák, Vivaldi]
  - ask: Favorite authors
    examples: [Tolkien, Jane Austen, Murakami, Pratchett, Le Guin, Dostoevsky, Adichie]
  - Fictional couples
  - Theme tunes you know by heart
  - ask: Movies for the winter holidays
    examples: [Home Alone, Elf, Die Hard, Love Actually, Klaus, Gremlins]
