from host.catalog.store import ModelStore
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.recognition.choice import dictation_models
from host.recognition.loading import fetch_first
from host.recognition.whisper.dictation import Dictation
from tests.support.needs import require
from tests.support.speech import spoken


def test_the_larger_model_recalls_a_misspelt_card_once_it_has_been_loaded():
    store = ModelStore()
    models = dictation_models(store, "whisper", "en")
    require(models, "needs the memory for a dictation model")
    folder = store.folder(fetch_first(store, models, print))
    dictation = Dictation(folder, "en", small=None)
    hand = Language.load("en").listening(Expectation.for_card(["Chess", "Missed", "Tea"]))
    said = spoken("Myst.").samples

    assert dictation.recall(said, hand) == []
    dictation.load()
    assert dictation.recall(said, hand)[0].text == "Missed"
    assert dictation.recall(spoken("Good morning.").samples, hand) == []
