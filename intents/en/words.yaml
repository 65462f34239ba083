# English word lists and sound rules. Apostrophes and letter case never matter in matching.

lists:
  # The first word for each value is the one that recognisers are told to expect.
  rank:
    0: [zero, joker, broken heart, nought, nil]
    1: [one]
    2: [two]
    3: [three]
    4: [four]
    5: [five]
  joker:
    0: [joker, zero, broken heart]
  place:
    1: [first]
    2: [second]
    3: [third]
    4: [fourth]
    5: [fifth]
  # Safe only as the answer to "what was it?", since they turn up in ordinary talk.
  loose_rank:
    0: [dislike, jokers, naught]
    1: [won, favorite, favourite]
    2: [to, too]
    3: [tree, free]
    4: [for, fore]
    5: [least favorite, least favourite]
  number:
    1: [one, won]
    2: [two, to, too]
    3: [three]
    4: [four, for]
    5: [five]
    6: [six]
  ordinal:
    1: [first, former]
    2: [second]
    3: [third]
    4: [fourth, forth]
    5: [fifth]
    6: [sixth]
    -1: [last, latter]

words:
  # Dropped from either end of an utterance.
  hesitations: [um, umm, uh, uhh, uhm, er, erm, hm, hmm, hmmm, mm, ah, eh, ha, haha, hahaha, lol]
  not_hesitations: [uh huh]
  leading_fillers:
    [okay, ok, alright, all right, right, well, so, oh, ooh, and, then, now, yeah, yes, yep, yup, sure,
     please, hey, hi, hello, host, actually, just, oops, sorry, wait, cool, can you, could you, can we, can I]
  trailing_fillers: [please, pls, thanks, thank you, then, now, I guess, I think, host]
  "yes": ["yes", yeah, yep, yup, sure]
  "no": ["no", nope, nah]

  # A mention of a card next to one of these is talk about it.
  vetoes:
    [not, "no", or, nor, never, don't, didn't, isn't, wasn't, can't, won't, why, what, who, how,
     maybe, if, but, except, love, hate, like, you]
  articles: [the, a, an]
  # Too common to stand for a title by themselves.
  small_words:
    [the, a, an, and, or, of, from, to, in, "on", at, for, with, by, my, your, his, her, our,
     their, it, it's, is, was, are, be, I, I'm, me, we, you, he, she, they, this, that, that's,
     what, who, why, how, so, oh, "no", not, "yes", do, don't, go, up, out, all, good, okay, ok]
  and: [and]
  list_markers: [card, number]
  number_words:
    [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty]
  endings: [s] # of plurals and possessives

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
  also_items: [phones, points, scores, standings, ideas, examples, packs, exit, goodbye, goodnight, bye, rematch, quicker, pardon]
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
  theme_openers: [favorite, favourite, best, worst, top, things, types, kinds, ways, places]
  # A full stop after one of these does not end an item.
  abbreviations: [mr, mrs, ms, dr, st, mt, jr, sr, vs, bros, vol, "no"]
  double: [double]
  space: [space]
  capital: [capital, letter]
  as_in: [as in, for, like]

symbols: {"&": and, "+": plus, "%": percent, "@": at}

# Other ways to say a word that is written in a title.
said_as:
  mr: mister
  mrs: missus
  dr: doctor
  st: saint
  mt: mount
  jr: junior
  vs: versus
  bros: brothers
  "n": and
  ii: two
  iii: three
  iv: four
  v: five
  vi: six
  vii: seven
  viii: eight
  ix: nine
  x: ten
  zero: oh

ordinal_endings: [st, nd, rd, th]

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

# Applied in order to each word, to bring spellings of one sound together.
sounds:
  - ['^kn|^gn|gn$', "n"]
  - ['^sean$', shon]
  - ['^wr', r]
  - ['^wh', w]
  - ['^ps', s]
  - [ph, f]
  - ['eigh|eig(?=n)', ai]
  - ['igh', i]
  - ['(?<=[aeiou])gh', '']
  - [tch, ch]
  - ['tion|sion', shun]
  - ['ch(?=[rl])', k]
  - ['sch', sh]
  - ['c(?=[eiy])', s]
  - ['ck|que$|q|c(?!h)', k]
  - [x, ks]
  - [z, s]
  - ['dge', j]
  - ['(?<=[aeiou])h(?![aeiouy])', '']
  - ['(?<=[aeiouy][^aeiouy])e(?=s?$)', '']
  - ['ee|ea|ie|ey$|y', i]
  - ['oo|ou|ew|ue', u]
  - ['ai|ei|ae', a]
  - ['oa|ow|oe|au|aw', o]
  - ['er|ir|ur', er]
