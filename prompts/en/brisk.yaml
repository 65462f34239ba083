# Shorter wordings of lines in host.yaml, for the brisk pace.

brisk:
  hello: Hello! Let's play My Favorite Things.
  ask:
    items: "{holder}, your cards?"
    yes_or_no: Is anyone new? Shall I teach you the game?
    next_item: "{holder}, that's {count}. What else?"
    hand_right: Right?
    play_on: ["{player} leads next.", "{player} to lead."]
    start: Say "next" to start.
    next: Say "next" to play on.
    lead: "{player}?"
    card: "{player}?"
    rank: "{player}?"
  lesson:
    idea: >-
      Your neighbor secretly ranks their favorite things, one to a card. You get those cards, and
      win points by guessing which they like best.
    tricks: >-
      In each trick, you all play one card. One is the best rank, and the lowest wins a point.
      A zero loses, unless someone has played a one. Most points after two rounds wins.
  tip:
    theme: First, you each give a neighbor a theme to write about.
    write: >-
      Take six slips of paper each. For your own theme, write five favorites and one dislike, one
      to a slip. On the backs, secretly rank them: one for the best, down to five, and zero for
      the dislike.
    dictate: Read out the cards you were given, and don't peek at the backs.
    play: Tell me your card, and keep its rank hidden.
  help:
    yes_or_no: Say yes, and I'll explain as we go. Say no if you've all played before.
    items: Read out the fronts of the six cards that you were given, so that everyone knows what's in play. If I get one wrong, just tell me.
    next: The leader puts down the card that its writer probably likes best, and tells me which. Until then, talk as long as you like.
    card: Put down the card that you think its writer likes best, with the rank hidden, and tell me which it is.
    rank: Turn over the card that you played, and tell me the number on its back.
  untitled:
    turns: "{first}, then {others}. Say \"ready\"."
    rank: "{player}?"
    lowest: ["{winner} wins.", "{winner} wins with {rank}."]
  as_question:
    theme:
      suggestion: "{theme}"
  alone:
    favorites: "Your own theme is: {theme}. Five favorites, and a dislike?"
  stand_in:
    items: "Who can read me {holder}'s cards?"
    rank: "{item}?"
  theme:
    whom: "{holder}, for {writer}."
    suggestion: "{theme}?"
  hand:
    intro: "{holder} has {writer}'s {theme}."
  ranks:
    heard: "{rank}."
  reveal:
    card: "{item}, {rank}."
    how: Now the ranks.
  win:
    lowest: ["{winner} wins.", "{winner} wins it.", "{winner} wins with {rank}."]
    first_of_equals: A tie, so {winner} wins.
    joker_lost: The zero is the {zero}, and wins only if someone plays a one.
    upset: ["The {zero} strikes! {winner} wins.", "An upset! {winner} wins with the {zero}."]
  round:
    tell_leftovers: Turn over your leftovers, and tell me if you like.
    turn_leftovers: Now turn over your leftovers.
    last_trick: Last trick.
    second: Round two! We change direction, so ask your other neighbor.
