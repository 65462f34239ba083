# Talking points after a trick. Each kind has three, and none is said twice in a game.

banter:
  match_point:
    0: Match point, {player}! Who's going to stop that?
    1: One more trick, {player}, and nobody can catch you.
    2: "{player} can wrap this up next trick. No pressure."
  streak:
    0: Three in a row! {player}, what's your secret?
    1: "{player} again! Is anyone checking those sleeves?"
    2: "{player} is on a roll. Who has a plan?"
  comeback:
    0: "{player} is back level! Who saw that coming?"
    1: What a comeback, {player}. Was that the plan all along?
    2: And you had all written {player} off.
  thrown_away:
    0: "{writer}'s very favorite, and it lost! {writer}, say a few words for {item}."
    1: "{holder} found the one, for nothing. {writer}, what's so special about {item}?"
    2: Poor {item}. {writer}, did it deserve better?
  misfire:
    0: "{holder}, was that {zero} a plan, or an accident?"
    1: "{holder}, did you really think {writer} liked {item}?"
    2: A {zero} with nothing to catch. {writer}, what's wrong with {item}?
  disliked:
    0: "{writer}, what did {item} ever do to you?"
    1: "{holder}, how did you know {writer} can't stand {item}?"
    2: Will anyone here stand up for {item}?
  reader:
    0: "{holder} reads {writer} like a book. How did you two meet?"
    1: "{writer}, are you always this predictable?"
    2: "{holder}, what gave {item} away?"
  weak_win:
    0: Won with {rank}! Does anybody here know anybody?
    1: "{writer}, {item} barely made your list. What saved it?"
    2: "{holder}, will you take credit for that one?"
  rivals:
    0: "{writer}, you can keep only one: {item}, or {earlier}?"
    1: "{earlier}, and now {item}. What does that say about {writer}?"
    2: "{writer}, plan us a day with {earlier} and {item}."
  echo:
    0: "{writer}, what has {earlier} got that {item} hasn't?"
    1: From {earlier} down to {item}. {writer}, explain yourself.
    2: "{writer} loved {earlier}. So who would have put {item} last?"
  favorite:
    0: "{writer}, sell us {item} in one sentence."
    1: "{writer}, when did you fall for {item}?"
    2: Who else would put {item} first?
  stand_in:
    0: "{writer} has strong feelings about {item}, and will not be taking questions."
    1: That's {writer} for you. Remember {item} for next time.
    2: Does anyone agree with {writer} about {item}?
