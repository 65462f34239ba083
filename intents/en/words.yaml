# English word lists. Apostrophes and letter case never matter in matching.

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
  leading_fillers:
    [okay, ok, alright, all right, right, well, so, oh, ooh, and, then, now, yeah, yes, yep, yup, sure,
     please, hey, hi, hello, host, actually, just, oops, sorry, wait, cool, can you, could you, can we, can I]
  trailing_fillers: [please, pls, thanks, thank you, then, now, I guess, I think, host]
  "no": ["no", nope, nah]


  # How the host is called, besides any name in the settings.
  host: [host, favhost]
  greetings: [hey, hi, hello, okay, ok, oi, yo, so, right, excuse me, sorry, dear]
  # Said to friends as often as to the host, so that fitting a template says nothing.
  backchannels:
    [yeah, yep, yup, yea, uh, huh, mhm, mm, hm, hmm, uhhuh, right, okay, ok, sure, exactly, alright,
     good, great, fine, true, absolutely, definitely, indeed, sorry, whatever, anyway]
  # Taken at their word however much the table is talking.
  watchwords:
    [next, next trick, next round, ready, undo, repeat, help, score, rules, pause, resume, quit, louder,
     softer, slower, faster, new game, "yes", yes please, "no", another one, talk less, explain more]
  present_tense: [is, are] # in which a rank is an opinion
  but: [but, it's, I said, I meant]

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
  my: [my, my own]
  number_words:
    [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty]
  endings: [s] # of plurals and possessives
