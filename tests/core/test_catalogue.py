"""The catalogue against the code that uses it."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from bot.core.catalogue import Catalogue

ROOT = Path(__file__).parents[2]
ENTRIES = [
    entry
    for path in sorted((ROOT / "bot/locales/ru").glob("*.ftl"))
    for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body
]
MESSAGES = {entry.id.name: entry for entry in ENTRIES if isinstance(entry, ftl.Message)}
SOURCES = {
    path: path.read_text(encoding="utf-8") for top in ("bot", "cogs", "rules") for path in (ROOT / top).rglob("*.py")
}


class Variables(Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def troubles():
    """The message of each `Refusal(...)` and `Doubt(...)` in the source, with its figures where they can be told."""
    for source in SOURCES.values():
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Refusal", "Doubt") and call.args:
                figures = {keyword.arg for keyword in call.keywords} | {"example"}
                if call.args[1:]:
                    keys = getattr(call.args[1], "keys", [None])
                    figures = {key.value for key in keys} if all(keys) else None
                for code in codes(call.args[0]):
                    yield f"{call.func.id.lower()}-{code}", figures


def codes(node):
    if isinstance(node, ast.IfExp):
        return codes(node.body) + codes(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_every_entry_parses_and_is_defined_once():
    assert [entry.content for entry in ENTRIES if isinstance(entry, ftl.Junk)] == []
    names = Counter(entry.id.name for entry in ENTRIES if isinstance(entry, ftl.Message))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_refusal_and_doubt_has_a_message_that_needs_no_other_figures():
    found = list(troubles())
    assert len(found) > 100
    assert [key for key, _ in found if key not in MESSAGES] == []
    assert [
        key for key, figures in found if figures is not None and not Variables(MESSAGES[key]).names <= figures
    ] == []


def test_every_message_that_the_code_names_exists():
    named = {
        key for source in SOURCES.values() for key in re.findall(r'(?:words|say|Catalogue\(\))\(\s*"([\w.-]+)"', source)
    }
    assert len(named) > 80
    assert [key for key in named if key not in Catalogue()] == []


def test_no_refusal_or_doubt_is_left_unused():
    code = "".join(SOURCES.values())
    keys = [key.split("-", 1)[1] for key in MESSAGES if key.startswith(("refusal-", "doubt-"))]
    assert [key for key in keys if f'"{key}"' not in code] == []


def test_command_texts_fit_discords_limits():
    words = Catalogue()
    for key, message in MESSAGES.items():
        if key.startswith("command-") and message.attributes:
            assert len(words(key)) <= 100
            for name in (attribute.id.name for attribute in message.attributes):
                assert re.fullmatch(r"[а-яё_]{1,32}" if name.endswith("name") else ".{1,100}", words(f"{key}.{name}"))


def test_numbers_are_written_as_they_would_be_typed():
    assert Catalogue()("troops", infantry=10000, vehicles=1200) == "10000 пех. + 1200 тех."


@pytest.mark.parametrize("key", ["troops", "no-such-message"])
def test_a_formatting_error_is_logged_and_so_fails_any_test(key, logged_errors):
    Catalogue()(key)
    assert key in logged_errors.pop()
