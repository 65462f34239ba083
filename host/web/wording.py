"""The words on the pages, from prompts/LANGUAGE/pages.yaml."""

from host import folders
from host.storage.yaml_reader import read_yaml

_FALLBACK = "en"
_MAX_LENGTH = 500
# No page says these, but a translation may have them.
_RETIRED = ("lesson_offer", "listening", "new_game_hint", "question", "recap")


def load_wording(language_code: str) -> dict[str, str]:
    """A language need not translate every key, nor have the file at all."""
    shipped, own = folders.shipped("prompts"), folders.config() / "prompts"
    wording: dict[str, str] = read_yaml(shipped / _FALLBACK / "pages.yaml").plain()
    for folder in (shipped / language_code, own / language_code):
        path = folder / "pages.yaml"
        if path.is_file() and not (root := read_yaml(path)).blank:
            fields = root.fields("the pages' wording", [*wording, *_RETIRED])
            wording |= {key: node.text(key, _MAX_LENGTH) for key, node in fields.items()}
    return wording
