"""Everything that players read, from the Fluent files of one language."""

import logging
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import fluent_number

log = logging.getLogger(__name__)

LANGUAGES = ("ru", "en")
DEFAULT_LANGUAGE = "ru"

# Fluent drops a whole message if an argument is over 2,500 characters. Long texts are split into posts later.
resolver.MAX_PART_LENGTH = 2**20


@cache
def _bundle(language: str) -> FluentBundle:
    # Fluent's invisible isolation marks would be copied into orders along with the text.
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("bot") / "locales" / language).iterdir():
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


@dataclass(frozen=True)
class Catalogue:
    """Call it with a message's name, or `name.attribute`, and its arguments.

    A fault in a message is logged and does not raise: it must not cost anyone an order.
    """

    language: str = DEFAULT_LANGUAGE
    wording: str = ""
    """A message whose attributes replace the messages of the same names."""

    def __call__(self, key: str, /, **arguments: object) -> str:
        if self.wording and f"{self.wording}.{key}" in self:
            key = f"{self.wording}.{key}"
        pattern = _pattern(self.language, key)
        if pattern is None:
            log.error("The catalogue has no message %s", key)
            return key
        if isinstance(pattern, str):
            return pattern
        values = tuple(zip(arguments, map(_plain, arguments.values()), strict=True))
        text, errors = _format(self.language, pattern, values)
        if errors:
            log.error("The message %s did not format: %s", key, errors)
        return text

    def attributes(self, name: str) -> dict[str, str]:
        """All the attributes of a message, none of which takes arguments."""
        return {key: self(f"{name}.{key}") for key in _bundle(self.language).get_message(name).attributes}

    def __contains__(self, key: str) -> bool:
        return _pattern(self.language, key) is not None


@lru_cache(maxsize=16384)
def _pattern(language: str, key: str) -> resolver.Pattern | str | None:
    """A message that takes no arguments is returned as its finished text."""
    bundle, (name, _, attribute) = _bundle(language), key.partition(".")
    if not bundle.has_message(name):
        return None
    message = bundle.get_message(name)
    pattern = message.attributes.get(attribute) if attribute else message.value
    if pattern is None:
        return None
    text, missing = bundle.format_pattern(pattern)
    return pattern if missing else str(text)


def _plain(value: object) -> int | str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int) else str(value)


@lru_cache(maxsize=2048)
def _format(
    language: str, pattern: resolver.Pattern, values: tuple[tuple[str, int | str], ...]
) -> tuple[str, list[Exception]]:
    """Every live post is worded anew after each order, and most of its lines come out as they were."""
    arguments = {name: _number(value) if isinstance(value, int) else value for name, value in values}
    text, errors = _bundle(language).format_pattern(pattern, arguments)
    return str(text), errors


@lru_cache(maxsize=4096)
def _number(value: int) -> object:
    """Digits are not grouped, since players copy numbers into their orders."""
    return fluent_number(value, useGrouping=False)
