# Written by `favhost calibrate`.
whisper-tiny.en:
  language: en
  fitted_on: 3884 clips, from synthetic voices and real-words
  weights:
    guided:
      behind: 0.096
      bias: -1.439
      brief_behind: 1.071
      guided_agrees: 0.902
      plain_is_near: 1.158
      too_short: -4.024
      wording_sure: 2.314
    phrase:
      behind: 0.107
      bias: -0.534
      clean_behind: 0.069
      guided_agrees: 1.133
      hinted_opening: 0.248
      prior: -0.211
      score: 0.162
      sure: 5.44
      unasked_command: -2.458
    plain:
      alone: 3.333
      bias: -0.388
      lead: 0.143
      score: 1.784
      sure: -2.292
      unasked_command: -1.034
      wording_sure: 3.626
    rank:
      bias: -0.094
      guided_agrees: 1.246
      hinted_opening: 0.216
      prior: -0.079
      score: 0.19
      sure: 10.576
    sentence:
      bias: -1.041
      by_template: 2.195
      sure: 2.628
      unasked_command: -1.966
      wording_sure: 2.475
