"""Everything that players read, from the Fluent files of one language."""

import logging
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

log = logging.getLogger(__name__)

LANGUAGES = ("ru", "en")
DEFAULT_LANGUAGE = "ru"


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolation marks and grouped digits would be copied into orders along with the text.
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("bot") / "locales" / language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


class Catalogue:
    """Call it with a message's name, or `name.attribute`, and its figures.

    A fault in a message is logged and does not raise: it must not cost anyone an order.
    """

    def __init__(self, language: str = DEFAULT_LANGUAGE) -> None:
        self.language = language
        self._bundle = _bundle(language)

    def __call__(self, key: str, /, **figures: object) -> str:
        name, _, attribute = key.partition(".")
        if key not in self:
            log.error("The catalogue has no message %s", key)
            return key
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, {k: _figure(value) for k, value in figures.items()})
        if errors:
            log.error("The message %s did not format: %s", key, errors)
        return str(text)

    def __contains__(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return False
        message = self._bundle.get_message(name)
        return attribute in message.attributes if attribute else message.value is not None


def _figure(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return fluent_number(value, useGrouping=False) if isinstance(value, int) else str(value)
