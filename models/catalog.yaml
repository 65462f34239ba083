# Every speech model the host can use; docs/models.md explains the keys.
# Among models of one engine, role and language, the earlier is preferred.
# A file is sought at a fixed commit first, since `main` may be edited, and then at `main`, which is
# all that some mirrors have.

vosk-model-small-en-us-0.15:
  engine: vosk
  roles: [moves]
  languages: [en]
  licence: Apache-2.0
  files:
    - from:
        - https://huggingface.co/rhasspy/vosk-models/resolve/e7ac2109d134b5f2404ba95389b2fb51916d4cab/en/vosk-model-small-en-us-0.15.zip
        - https://huggingface.co/rhasspy/vosk-models/resolve/main/en/vosk-model-small-en-us-0.15.zip
        - https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
      size: 41205931
      sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498

whisper-tiny.en:
  engine: whisper
  roles: [moves]
  languages: [en]
  licence: Apache-2.0
  files:
    - from:
        - https://huggingface.co/openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063/model.safetensors
        - https://huggingface.co/openai/whisper-tiny.en/resolve/main/model.safetensors
      size: 151060136
      sha256: db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad
    - from:
        - https://huggingface.co/openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063/tokenizer.json
        - https://huggingface.co/openai/whisper-tiny.en/resolve/main/tokenizer.json
      size: 2405679
      sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
    - from:
        - https://huggingface.co/openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063/config.json
        - https://huggingface.co/openai/whisper-tiny.en/resolve/main/config.json
      size: 1937
      sha256: b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d

whisper-base.en:
  engine: whisper
  roles: [dictation]
  languages: [en]
  licence: Apache-2.0
  files:
    - from:
        - https://huggingface.co/openai/whisper-base.en/resolve/911407f4214e0e1d82085af863093ec0b66f9cd6/model.safetensors
        - https://huggingface.co/openai/whisper-base.en/resolve/main/model.safetensors
      size: 290401888
      sha256: d4dd5542fd6a1d35639e21384238f3bfe6c557c849d392b5905d33ee29e71db5
    - from:
        - https://huggingface.co/openai/whisper-base.en/resolve/911407f4214e0e1d82085af863093ec0b66f9cd6/tokenizer.json
        - https://huggingface.co/openai/whisper-base.en/resolve/main/tokenizer.json
      size: 2405679
      sha256: 5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0
    - from:
        - https://huggingface.co/openai/whisper-base.en/resolve/911407f4214e0e1d82085af863093ec0b66f9cd6/config.json
        - https://huggingface.co/openai/whisper-base.en/resolve/main/config.json
      size: 1937
      sha256: 160c1df40a60d4ef5a6014d536fd845c33aabfd1f318458ac7f87cfe91ebbe76

whisper-tiny:
  engine: whisper
  roles: [moves]
  languages: [any]
  licence: Apache-2.0
  files:
    - from:
        - https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/model.safetensors
        - https://huggingface.co/openai/whisper-tiny/resolve/main/model.safetensors
      size: 151061672
      sha256: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395
    - from:
        - https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/tokenizer.json
        - https://huggingface.co/openai/whisper-tiny/resolve/main/tokenizer.json
      size: 2480466
      sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    - from:
        - https://huggingface.co/openai/whisper-tiny/resolve/169d4a4341b33bc18d8881c4b69c2e104e1cc0af/config.json
        - https://huggingface.co/openai/whisper-tiny/resolve/main/config.json
      size: 1983
      sha256: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98

whisper-base:
  engine: whisper
  roles: [dictation]
  languages: [any]
  licence: Apache-2.0
  files:
    - from:
        - https://huggingface.co/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/model.safetensors
        - https://huggingface.co/openai/whisper-base/resolve/main/model.safetensors
      size: 290403936
      sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b
    - from:
        - https://huggingface.co/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/tokenizer.json
        - https://huggingface.co/openai/whisper-base/resolve/main/tokenizer.json
      size: 2480466
      sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
    - from:
        - https://huggingface.co/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb/config.json
        - https://huggingface.co/openai/whisper-base/resolve/main/config.json
      size: 1983
      sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1

en_US-ljspeech-medium:
  engine: piper
  roles: [host]
  languages: [en]
  licence: MIT, from public-domain recordings
  files:
    - from:
        - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
        - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx
      size: 63531379
      sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22
    - from:
        - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
        - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json
      size: 4972
      sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860

en_US-john-medium:
  engine: piper
  roles: [player]
  languages: [en]
  licence: MIT, from public-domain recordings
  files:
    - from:
        - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium/en_US-john-medium.onnx
        - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/en_US-john-medium.onnx
      size: 63531379
      sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988
    - from:
        - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium/en_US-john-medium.onnx.json
        - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/john/medium/en_US-john-medium.onnx.json
      size: 4965
      sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a

en_GB-cori-high:
  engine: piper
  roles: [player]
  languages: [en]
  licence: MIT, from public-domain recordings
  files:
    - from:
        - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high/en_GB-cori-high.onnx
        - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_GB/cori/high/en_GB-cori-high.onnx
      size: 114219352
      sha256: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903
    - from:
        - https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_GB/cori/high/en_GB-cori-high.onnx.json
        - https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_GB/cori/high/en_GB-cori-high.onnx.json
      size: 4963
      sha256: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec

# The reader has its own copy of this. It is listed so that a fetched one can be removed.
all-MiniLM-L6-v2:
  engine: encoder
  roles: [sentences]
  languages: [en]
  licence: Apache-2.0
  files:
    - from:
        - https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9/onnx/model_quantized.onnx
        - https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model_quantized.onnx
      size: 22972370
      sha256: afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1
    - from:
        - https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9/tokenizer.json
        - https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/tokenizer.json
      size: 711661
      sha256: da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0
