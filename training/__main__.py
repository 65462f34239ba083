"""Rebuild models/reader-CODE from intents/CODE/examples. Run it with script/train-reader."""

import argparse
import random
import sys
from collections import Counter
from functools import partial

import torch

from host import folders
from host.errors import HostError
from host.fitting.examples import TRANSCRIPTS, Example, read_examples
from host.language.language import Language, reader_folder
from host.language.model.encoder import Encoder, read_weights
from host.language.model.reader import ADAPTERS_FILE, ENCODER_FILE
from training import base, fitting, transcribing
from training.batches import LABELS, Row, rows_of
from training.composing import Composer
from training.effort import Effort
from training.mishearing import Mishearing
from training.network import Network
from training.staging import SETTING_UP, Stage

_BORROWED = (
    900  # remarks from any moment that are heard in set-up, where titles would pass for answers
)
_FEW = 70  # a request with fewer examples has each of them shown twice
_PASSES = 8
_GENTLY = 0.25  # of the usual rate of learning, for a refresh


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/train-reader", description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--epochs", type=int, help=f"default: {_PASSES}, or 1 for a refresh")
    parser.add_argument(
        "--transcribe", action="store_true", help="only renew Whisper's transcripts"
    )
    parser.add_argument("--refresh", action="store_true", help="go on gently from what ships")
    arguments = parser.parse_args()
    language = Language.load(arguments.language, folders.shipped("intents").parent)
    source, target = language.intents / "examples", reader_folder(language.code)
    examples = [e for e in read_examples(source) if not (arguments.transcribe and e.by_ear)]
    mishearing = Mishearing(language.lexicon, examples)

    def stage_for(rng: random.Random) -> tuple[Composer, Stage]:
        composer = Composer(language, source / "parts.yaml", rng)
        return composer, Stage(language, composer, examples, mishearing, rng)

    if arguments.transcribe:
        _, stage = stage_for(random.Random(0))
        transcribing.transcribe(examples, stage, language, source / TRANSCRIPTS)
        return
    if not (target / ENCODER_FILE).exists():
        base.write_encoder(target / ENCODER_FILE)
    encoder, effort = Encoder(target / ENCODER_FILE), Effort()
    counts = Counter(example.meaning for example in examples)

    def rows(seed: int, held_out: bool = False) -> list[Row]:
        rng = random.Random(seed)
        composer, stage = stage_for(rng)
        lines = [example for example in examples if example.is_held_out == held_out]
        if not held_out:
            lines += [line for line in lines if counts[line.meaning] < _FEW]
            lines += composer.lines()
            remarks = [e for e in lines if e.meaning == "talk" and len(e.text.split()) > 4]
            lines += (
                Example(",".join(SETTING_UP), e.line, "talk")
                for e in rng.sample(remarks, _BORROWED)
            )
        return [*rows_of(effort.worth_showing(lines, rng), stage, language, encoder)]

    torch.manual_seed(0)
    network, kept = Network(encoder, len(LABELS)), folders.cache() / "training.pt"
    kept.parent.mkdir(parents=True, exist_ok=True)
    train = partial(fitting.train, network, encoder, effort)
    if arguments.refresh:
        network.load(read_weights(target / ADAPTERS_FILE))
        train(lambda n: rows(_PASSES + 1 + n), arguments.epochs or 1, kept, _GENTLY)
    else:
        train(rows, arguments.epochs or _PASSES, kept, 1)
    fitting.calibrate_and_write(
        network, encoder, rows(0, True) + rows(1, True), target / ADAPTERS_FILE
    )
    kept.unlink()


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
