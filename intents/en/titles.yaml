# How written titles are said, and how words sound.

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
