# What Whisper is told was said just before the answer. It then spells these titles, names and
# ranks as they are written here. A sentence is left out if one of its $values is empty.
questions:
  card:
    - $players are playing.
    - $in_play are down.
    - You have $cards.
    - Which card will you play?
  rank:
    - $players are playing.
    - $in_play are down.
    - What rank was $due?
    - Was it a zero, the joker, a one, a two, a three, a four or a five?
  next:
    - $players are playing.
    - Was it a zero, the joker, a one, a two, a three, a four or a five?
    - That trick was $in_play.
    - Next you have $cards.
    - Shall we go on to the next trick?
  other:
    - $players are playing.
    - You have $cards.
