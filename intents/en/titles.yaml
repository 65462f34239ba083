# How written titles are said, and how words sound.

symbols: {"&": and, "+": plus, "%": percent, "@": at}

# How a title is read aloud. Numbers are then put into words.
readings:
  script: latin
  rewrites:
    - ['^❓$', mystery card]
    - ['\$(\d[\d,]*)(?=\s+\w)', '\1 dollar']
    - ['£(\d[\d,]*)(?=\s+\w)', '\1 pound']
    - ['€(\d[\d,]*)(?=\s+\w)', '\1 euro']
    - ['\$(\d[\d,]*)(?![\d,.])', '\1 dollars']
    - ['£(\d[\d,]*)(?![\d,.])', '\1 pounds']
    - ['€(\d[\d,]*)(?![\d,.])', '\1 euros']
    - ['\b1 (dollar|pound|euro)s\b', '1 \1']
    - ['(?<=[A-Za-z])\$(?=[A-Za-z])|\B\$(?=[a-z]{2})', s]
    - ['(?<=[A-Za-z])!(?=[a-z])', i]
    # Decades: the century comes apart from the rest.
    - ['\b2000[''’]?s\b', two thousands]
    - ['\b(\d\d)00[''’]?s\b', '\1 hundreds']
    - ['\b(\d\d)(?=[1-9]0[''’]?s\b)', '\1 ']
    - ['[''’](?=\d0s\b)|(?<=\b\d0)[''’](?=s\b)', '']
    - ['\b00s\b', two thousands]
    - ['\b10s\b', tens]
    - ['\b20s\b', twenties]
    - ['\b30s\b', thirties]
    - ['\b40s\b', forties]
    - ['\b50s\b', fifties]
    - ['\b60s\b', sixties]
    - ['\b70s\b', seventies]
    - ['\b80s\b', eighties]
    - ['\b90s\b', nineties]
    - ['#(?=\d)', 'number ']
    - ['(?<=\b[A-G])#', ' sharp']
    - ['\b1\u20442\b', 'a half']
    - ['\b(\d{1,2}):(\d\d)\b', '\1 \2']
    - ['\b24/7\b', '24 7']
    - ['(?<=\w)[/·•](?=\w)', ' ']
    - ['\bJr\b\.?', Junior]
    - ['\bSr\b\.?', Senior]
    - ['\bMrs\b\.?', Missus]
    - ['\bMr\b\.?', Mister]
    - ['\bDr\b\.?(?= \w)', Doctor]
    - ['\bMt\b\.?(?= \w)', Mount]
    - ['^St\b\.?(?= \w)', Saint]
    - ['(?<=\w )St\b\.?$', Street]
    - ['\b[Vv]s\b\.?', versus]
    - ['\bBros\b\.?', Brothers]
    - ['\bVol\b\.?(?= \w)', Volume]
    - ['\bPt\b\.?(?= \w)', Part]
    - ['\bNo\.(?= ?\d)', 'Number ']
    - ['\b(Part|Episode|Chapter|Volume|War) I\b', '\1 1']
    - ['(?<![\w,.:])00(?=\d\b)', 'double oh ']
  # A numeral after one of these is a place in a line of rulers.
  monarchs:
    [Henry, Edward, Richard, George, William, Charles, James, Elizabeth, Mary, Louis, Philip, John,
     Paul, Benedict, Pius, Leo, Napoleon, Peter, Catherine, Ivan, Nicholas, Alexander, Ramesses]
  regnal: the {}
  digits_as_letters: {0: o, 1: i, 3: e, 4: a, 5: s, 7: t, 8: ate}

# For a title that spelling cannot match: eSpeak's name for the language, and how letters sound.
phonemes: en-us
letter_names:
  {b: bee, c: see, d: dee, e: ee, f: ef, g: jee, j: jay, k: kay, l: el, m: em, "n": en, o: oh, p: pee,
   q: cue, r: ar, s: ess, t: tee, u: you, v: vee, x: ex, z: zee}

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
