# Word lists for free text and for spelling.

words:
  # In a language with no reader, these give away talk where any words may be an answer.
  chatter_openers: [wait, hang on, I think, I don't, is that, did you, do you, can you, thanks, sorry]
  # A theme that opens with one of these keeps its question mark.
  question_words: [what, what's, which, who, where, when, why, how, if]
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
