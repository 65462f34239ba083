import pytest

from host.catalog.store import ModelStore
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.language.reading import Verdict
from host.recognition.recogniser import open_recogniser
from host.recognition.vosk.engine import weigh
from host.recognition.vosk.passes import Words
from host.session.voice.recordings import hear_clip
from host.simulation.programs import espeak
from host.storage.settings import Settings
from tests.support.korean import FOODS, install_korean
from tests.support.speech import spoken

SNACKS = Expectation.for_card(["Nachos", "Pretzels", "Popcorn", "Gloomhaven"])


@pytest.mark.parametrize(
    ("held", "free", "verdict", "value"),
    [
        ([("nachos", 60)], ("nachos", 52), Verdict.ACT, "Nachos"),
        ([("nachos", 60)], ("not chose", 59), Verdict.ACT, "Nachos"),
        ([("nachos", 60), ("pretzels", 59)], ("not chose", 59), Verdict.CONFIRM, "Nachos"),
        ([("nachos", 60)], ("matches", 64), Verdict.CONFIRM, "Nachos"),
        ([("nachos", 40)], ("pass the salt", 70), Verdict.IGNORE, None),
        ([("the nachos", 60)], ("not the nachos", 58), Verdict.IGNORE, None),
        ([("[unk] nachos", 60)], ("why would you like nachos", 66), Verdict.IGNORE, None),
        ([("[unk]", 50)], ("gloom haven", 66), Verdict.ACT, "Gloomhaven"),
    ],
)
def test_the_grammar_counts_only_as_far_as_the_free_pass_bears_it_out(held, free, verdict, value):
    language = Language.load("en")

    def read(text):
        return language.understand(text, SNACKS)

    text, trust = weigh([Words(*words) for words in held], Words(*free), read, language.similarity)
    reading = read(text).limited_to(trust)
    assert (reading.verdict, reading.value) == (verdict, value)


def test_the_korean_model_hears_cards_and_ignores_talk(tmp_path):
    settings, notices = install_korean(tmp_path), []
    language, say = Language.load("ko"), espeak("ko")
    with open_recogniser(settings, language, notices.append) as recogniser:

        def hear(text, items=FOODS):
            return hear_clip(recogniser, language, say(text), Expectation.for_card(items))[1]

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
    with open_recogniser(Settings(engine="vosk"), language, print) as recogniser:
        yield lambda text, expectation: hear_clip(recogniser, language, spoken(text), expectation)[
            1
        ]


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
