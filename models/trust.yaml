# Written by `favhost calibrate`.
whisper-tiny.en:
  language: en
  fitted_on: 3884 clips, from synthetic voices and real-words
  weights:
    guided:
      behind: 0.106
      bias: -1.102
      brief_behind: 1.144
      guided_agrees: 1.076
      unasked_command: -1.106
      wording_sure: 2.129
    phrase:
      behind: 0.106
      bias: -0.542
      clean_behind: 0.07
      guided_agrees: 1.198
      hinted_opening: 0.241
      prior: -0.211
      score: 0.164
      sure: 5.414
      unasked_command: -2.461
    plain:
      alone: 3.241
      bias: -0.384
      score: 1.454
      unasked_command: -1.227
      wording_sure: 3.121
    rank:
      bias: 0.03
      guided_agrees: 1.256
      hinted_opening: 0.203
      prior: -0.078
      score: 0.195
      sure: 10.527
    sentence:
      bias: -0.428
      by_template: 2.184
      sure: 2.669
      unasked_command: -2.062
      wording_sure: 1.909
