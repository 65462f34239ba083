# Word lists for names, themes, dictated items and spelling.

words:
  # By themselves, or before a comma, these are never a name, theme or item.
  acknowledgements: [okay, ok, alright, all right, sure, yeah, yep, right, so, well, oh]
  # Where any words may be an answer, these give away talk that is not for the host.
  chatter_openers:
    [wait, hang on, hold on, give me, let me, I can't, I don't, I think, I thought, I didn't,
     I have no, I'm not, I mean, is that, is this, is it, what is, what's this, what's that,
     what does, what do, what did, did you, do you, does anyone, are you, are we, can I, can you,
     could you, who wrote, who wants, why would, why did, that's, this is, you have, you can't,
     no one, hurry up, good one, nice one, great choice, good choice, come on, let's go, oh my, oh no, "no way", pass me, pass the, where's my, thank you, thanks, sorry, your handwriting]
  # Rare ways to give a command that are likelier to be written on a card.
  also_items: [leftovers, just me, just us, phones, points, scores, standings, ideas, examples, packs, exit, goodbye, goodnight, bye, rematch, quicker, pardon]
  reactions: [cheers, nice, wow, cool, gross, yuck, ew, oops, brb, really, seriously]
  pronouns:
    [I, I'm, I'll, I've, you, you're, we, we're, he, she, they, it, it's, that, that's, this,
     what, what's, why, how, who, where, when, is, are, was, do, does, did, can, not, don't, anyone]
  not_names:
    [hello, hi, hey, "yes", yeah, "no", okay, ok, please, people, players, game, play, playing,
     here, there, everyone, just, really, too, cheers, know, have, want, go, get, like, some, more, again,
     a, an, of, to, in, "on", for, with, so, oh, well, cool, nice, wow, me, my, us, ready,
     call, change, remove, spell, name, names, start, stop, good, great, let's, come, look, shut]
  before_a_name: [me, also, plus, then]
  # Words that join the next or the previous word in a name: "big Sam", "Sam junior".
  name_prefixes:
    [big, little, tall, young, old, other, the, uncle, aunt, auntie, grandma, grandpa, mr, mrs,
     ms, miss, dr, doctor, captain]
  name_suffixes: [junior, senior, jr, sr, one, two, three]
  question_words: [what, what's, which, who, where, when, why, how, if]
  theme_openers: [favorite, favourite, best, worst, top, things, types, kinds, ways, places]
  # A full stop after one of these does not end an item.
  abbreviations: [mr, mrs, ms, dr, st, mt, jr, sr, vs, bros, vol, "no"]
  # Nor does a comma before one of these.
  title_suffixes: [inc, ltd, co, jr, sr, esq, phd, md]
  # Whatever follows one of these is meant for the host.
  announcements: [the card is, my theme is, the theme is, my name is, card, number, add]
  # Scraps of talk, and never a name, theme or item by themselves.
  never_alone: [and, but, so, or, the, a, I, there's, it's, that's, because, well, oh, like, then]
  double: [double]
  space: [space]
  capital: [capital, letter]
  as_in: [as in, for, like]

letters:
  a: [alpha, alfa, ay, eh]
  b: [bravo, be, bee]
  c: [charlie, see, sea, cee]
  d: [delta, dee]
  e: [echo, ee]
  f: [foxtrot, ef, eff]
  g: [golf, gee]
  h: [hotel, aitch, haitch]
  i: [india, eye]
  j: [juliet, juliett, jay]
  k: [kilo, kay]
  l: [lima, el, ell]
  m: [mike, em]
  "n": [november, en]
  o: [oscar, oh]
  p: [papa, pee, pea]
  q: [quebec, cue, queue]
  r: [romeo, are, ar]
  s: [sierra, es, ess]
  t: [tango, tea, tee]
  u: [uniform, you]
  v: [victor, vee]
  w: [whiskey, whisky, double you, double u]
  x: [x ray, xray, ex]
  "y": [yankee, why]
  z: [zulu, zed, zee]
