# Shorter wordings of lines in host.yaml, for the brisk pace.

brisk:
  hello: [Hello! Let's play My Favorite Things., Hello! It's time for My Favorite Things.]
  ask:
    items: "{holder}, your cards?"
    next_item: Next?
    hand_right: Right?
    play_on: ["{player} leads next.", "Your lead next, {player}."]
    start: Say "next" to start.
    next: Say "next" to play on.
    lead: ["{player} leads.", "Your lead, {player}."]
    card: "{player}?"
    rank: "{player}?"
  stand_in:
    items: "Who can read me {holder}'s cards?"
    rank: "{item}?"
    plays: "{player} plays {item}."
  theme:
    whom: "{holder}, for {writer}."
    suggestion: "{theme}?"
  hand:
    intro: "{holder} has {writer}'s {theme}."
  ranks:
    heard: "{rank}."
  reveal:
    card: "{item}, {rank}."
  win:
    lowest: ["{winner} wins with {item}.", "{item} wins it for {winner}.", "{winner} wins."]
    first_of_equals: "A tie! {winner} wins, for playing first."
    upset: ["The {zero} strikes! {winner} wins.", "An upset! {winner} wins with the {zero}."]
  round:
    second: Round two! Ask your other neighbor.
