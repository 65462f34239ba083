# The finale, the page to take home, the stand-ins' characters and what the host remembers.
finale:
  standings: [And now the scores., Here are the final scores.]
  no_winner: No trick was played, so there's no winner.
  list: "{writer}'s list for {theme}."
  in_order: "From the top: {favorites}. And the dislike: {dislike}."
  in_part: "{cards}."
  no_list: None of {writer}'s ranks have been revealed yet.
  number_ones: "For {writer}, {items}."
  no_number_ones: Nobody's number one has been revealed yet.
as_question:
  finale:
    list: "{writer}'s answers to the question: {theme}"
finding:
  perfect_read: "{reader} read {writer} perfectly."
  best_read: Nobody read a neighbor better than {reader}, who had {writer} figured out.
  good_read: "{reader} had {writer} figured out."
  unlucky_read: "{reader} had {writer} figured out, and deserved better luck."
  upset: The upset of the night was {holder}'s, with {item}.
  misread: "{holder} opened a round with {item}, which {writer} can't stand."
  low_win: "{holder} won a trick with {item}, and it was only {rank}."
  overlooked: "{writer}'s number one, {item}, was never played."
  both_like: "{one} and {other} both love {item}."
  both_dislike: "{one} and {other} agree on one thing: no {item}."
  clash: "{one} loves {item}, and {other} can't stand it."

character:
  introduction: "{introduction}"
  likes: "{name} likes {things}."
  dislikes: "{name} can't stand {things:or}."
  hint: A hint from {name}. {item} is fine, but it's not in my top two.
  reason:
    0: "{name} says: {item}? {reason}"
    1: "{name} says: {item}! {reason}"
  no_reason:
    0: "{name} says: {item}? No, thank you."
    1: "{name} says: nothing beats {item}."
    2: "{name} says: {item} came so close to the top."
    3: "{name} says: I'm always glad of {item}, but two things beat it."
    4: "{name} says: {item} is nice enough."
    5: "{name} says: {item} only just made my list."

friends:
  perfect_read: Last time, {reader} read {writer} perfectly.
  champion: Last time, {winners} finished on top.

keepsake:
  title: Eye My Favorite Things
  unfinished: The game so far
  findings: What we found out
  lists: Our lists
  tricks: Trick by trick
  trick: Round {round}, trick {number}
  stand_in: "{name} is played by the host."
  never_shown: "Never revealed: {items}"
  key: 1 is the favorite, and 0 is the dislike. A star marks a card that won a trick.
