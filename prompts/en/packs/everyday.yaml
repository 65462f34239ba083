# The small things of ordinary life.
name: Everyday
audience: everyone
themes:
  - ask: Household chores
    examples: [Vacuuming, Ironing, Laundry, Dusting, Dishes]
  - ask: Apps on your phone
    examples: [WhatsApp, Spotify, Duolingo, TikTok, Instagram, Reddit, Strava]
  - Ways to put off work
  - Small pleasures
  - Things in your bag or pockets
  - Favorite emojis
  - ask: Things to wear
    examples: [Hoodie, Cardigan, Dungarees, Pajamas, Tuxedo, Kimono, Turtleneck]
  - ask: Kinds of shoes
    examples: [Espadrilles, Loafers, Stilettos, Moccasins, Doc Martens, Flip-flops]
  - Times of day
  - ask: Shops to wander around
    examples: [IKEA, Costco, Muji, Sephora, Uniqlo, Aldi]
  - Places to take a nap
  - Excuses for leaving a party
  - Compliments to receive
  - Things in your fridge right now
  - ask: Ways to say hello
    examples: [Aloha, Bonjour, Ciao, Namaste, Howdy, Konnichiwa]
  - Topics for small talk
  - Machines you could not live without
  - Ways to cheer yourself up
  - Things you own too many of
  - Your own bad habits
  - Things worth paying extra for
  - ask: Satisfying things to touch
    examples: [Velvet, Bubble wrap, Cashmere, Moss, Corduroy, Suede]
  - Qualities in a friend
  - Things you say all the time
  - Ways to be woken up
  - Things to find in an old coat
  - Perks of a job
  - ask: Facial hair
    examples: [Goatee, Handlebar mustache, Sideburns, Stubble, Mutton chops]
