import numpy as np
import pytest

from host.catalog.store import ModelStore
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.policy import Verdict, decision_on
from host.evidence import Evidence, Listening, Shape
from host.language.language import Language
from host.recognition.recogniser import open_recogniser
from host.recognition.vosk import engine
from host.recognition.vosk.engine import hypotheses
from host.recognition.vosk.grammar import Grammar, Vocabulary
from host.recognition.vosk.passes import Words
from host.session.voice.recordings import hear_clip
from host.simulation.programs import espeak
from host.storage.settings import Settings
from tests.support.korean import FOODS, install_korean, korean_model
from tests.support.speech import spoken

SNACKS = Expectation.for_card(["Nachos", "Pretzels", "Popcorn", "Gloomhaven"])


@pytest.mark.parametrize(
    ("held", "free", "value"),
    [
        ([("nachos", 60)], ("nachos", 52), "Nachos"),
        ([("nachos", 60), ("pretzels", 59)], ("not chose", 59), "Nachos"),
        ([("nachos", 60)], ("matches", 64), "Nachos"),
        ([("nachos", 40)], ("pass the salt", 70), None),
        ([("the nachos", 60)], ("not the nachos", 58), None),
        ([("[unk] nachos", 60)], ("why would you like nachos", 66), None),
        ([("[unk]", 50)], ("gloom haven", 66), "Gloomhaven"),
        ([("[unk]", 70)], ("[unk]", 66), None),
        ([("play [unk]", 70)], ("they left it in the trunk", 66), None),
    ],
)
def test_the_grammar_counts_only_as_far_as_the_free_pass_bears_it_out(held, free, value):
    hand = Expectation.for_card([*(card.item for card in SNACKS.cards), "Punk"])
    assert decision_on(heard_from(held, free, hand), hand).value == value


def test_nobody_is_seated_as_the_word_for_something_else():
    names = Expectation(Ask.NAMES)
    assert not decision_on(heard_from([("[unk]", 70)], ("[unk]", 66), names), names).options


def heard_from(held, free, expectation):
    no_stand_ins = Grammar([], Vocabulary(bool))
    found = hypotheses(Words(*free), [Words(*words) for words in held], no_stand_ins)
    evidence = Evidence("vosk", tuple(found), Shape(0.6, 30))
    return Language.load("en").interpret(evidence, expectation)


def test_the_free_pass_is_renewed_before_it_has_heard_too_much(monkeypatch):
    monkeypatch.setattr(engine, "SECONDS_BEFORE_RENEWAL", 2)
    running, said = engine.VoskEngine(korean_model(), "ko", None), espeak("ko")("김치").at(16_000)
    texts = set()
    for _ in range(8):
        running.begin(Listening(sentences=("김치",)))
        assert running._free.seconds_heard <= 2
        running.feed(np.pad(said.samples, 4000))
        texts.add(running.decode().hypotheses[1].text)
    assert texts == {"김치"}


def test_the_korean_model_hears_cards_and_ignores_talk(tmp_path):
    settings, notices = install_korean(tmp_path), []
    language, say = Language.load("ko"), espeak("ko")
    with open_recogniser(settings, notices.append) as recogniser:

        def hear(text, items=FOODS):
            hand = Expectation.for_card(items)
            return decision_on(hear_clip(recogniser, language, say(text), hand), hand)

        assert hear("김치").value == "김치"
        assert hear("라면").value == "라면"
        for talk in ("오늘 날씨가 정말 좋네요", "물 좀 주세요", "고양이"):
            assert hear(talk).verdict is Verdict.IGNORE
        # Neither a word outside the lexicon nor JSON in a title harms the grammar.
        assert hear("김치", ["김치", "zzqxj", '"], [']).value == "김치"
    assert notices == []


@pytest.fixture(scope="module")
def english():
    if not ModelStore().has("vosk-model-small-en-us-0.15"):
        pytest.skip("needs: favhost models fetch vosk-model-small-en-us-0.15")
    language = Language.load("en")
    with open_recogniser(Settings(engine="vosk"), print) as recogniser:
        yield (
            lambda text, expectation: decision_on(
                hear_clip(recogniser, language, spoken(text), expectation), expectation
            )
        )


@pytest.mark.parametrize(
    ("text", "expectation", "value"),
    [
        ("Pretzels.", SNACKS, "Pretzels"),
        ("I'll go with the popcorn.", SNACKS, "Popcorn"),
        ("Card four.", SNACKS, "Gloomhaven"),
        ("Gloom haven.", SNACKS, "Gloomhaven"),
        ("Three.", Expectation.for_rank(), 3),
        ("The joker.", Expectation.for_rank(), 0),
        ("Why would anybody like pretzels?", SNACKS, None),
        ("We were there for three days.", Expectation.for_rank(), None),
    ],
)
def test_the_english_model(english, text, expectation, value):
    assert english(text, expectation).value == value
