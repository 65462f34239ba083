# Korean, for tests only: just enough to play a table file through the real Vosk model.
# eSpeak's Korean numerals are too rough for that model, so ranks 1 to 5 go by other names.

lists:
  rank:
    0: [제로]
    1: [멕시코]
    2: [러시아]
    3: [테니스]
    4: [바이올린]
    5: [여우]

intents:
  "yes": [좋아요]
  "no": [아니요]
  next: [계속]
  score: [점수]
  name_card: ["{card}"]
  say_rank: ["{rank}"]
