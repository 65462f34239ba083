from host.catalog.store import ModelStore
from host.dialogue.expectation import Ask, Expectation
from host.language.language import Language
from host.recognition.choice import dictation_models
from host.recognition.loading import fetch_first
from host.recognition.whisper.dictation import Dictation
from host.recognition.whisper.model import WhisperModel
from tests.support.needs import require
from tests.support.speech import spoken


def test_the_larger_model_recalls_a_misspelt_card_by_the_sound_of_its_dictation():
    store = ModelStore()
    models = dictation_models(store, "whisper", "en")
    require(models, "needs the memory for a dictation model")
    folder = store.folder(fetch_first(store, models, print))
    dictation = Dictation(folder, "en", WhisperModel(folder, "en"))
    language, said = Language.load("en"), spoken("Chorizo.").samples

    def playing(*titles):
        return language.listening(Expectation.for_card(titles))

    assert dictation.recall(said, playing("Chess", "Chorizo")) == []
    heard = dictation.take_down(said, language.listening(Expectation(Ask.ITEMS)))
    written = heard[0].text.strip(".!?")
    again = spoken("Chorizo.", speed=0.9).samples
    assert [one.text for one in dictation.recall(again, playing("Chess", written))] == [written]
    assert dictation.recall(spoken("Good morning.").samples, playing("Chess", written)) == []
