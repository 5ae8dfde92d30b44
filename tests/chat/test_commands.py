"""The slash commands as Discord receives them."""

import re

from rules.words.vocabulary import is_cyrillic


def parts(command):
    """A command with its subcommands, options and choices."""
    yield command
    for part in [*command.get("options", []), *command.get("choices", [])]:
        yield from parts(part)


def versions(part, field):
    return [str(part[field]), *(part.get(f"{field}_localizations") or {}).values()] if field in part else []


def size(command):
    """Discord adds up names, descriptions and values, counting only the longest localisation of each."""
    fields = [versions(part, field) for part in parts(command) for field in ("name", "description", "value")]
    return sum(max(map(len, texts), default=0) for texts in fields)


def test_only_the_longest_localisation_counts():
    option = {"name": "to", "description": "Where", "choices": [{"name": "Up", "value": 100}]}
    assert size({"name": "go", "name_localizations": {"ru": "идти"}, "description": "Go", "options": [option]}) == 18


async def test_commands_are_english_with_a_russian_twin_and_fit_discords_limits(club):
    tree = club.bot.tree
    commands = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    assert {command["name"]: size(command) for command in commands if size(command) > 8000} == {}
    for part in (part for command in commands for part in parts(command)):
        if "value" in part:
            assert part["value"] == "ru" or not is_cyrillic(part["name"]), part
            assert all(1 <= len(text) <= 100 for text in versions(part, "name")), part
            continue
        assert re.fullmatch(r"[a-z0-9_-]{1,32} [а-яёa-z0-9_-]{1,32}", " ".join(versions(part, "name"))), part
        assert [is_cyrillic(text) for text in versions(part, "description")] == [False, True], part
        assert all(len(text) <= 100 for text in versions(part, "description")), part
    for siblings in [commands, *(part.get("options", []) for command in commands for part in parts(command))]:
        names = [part["name_localizations"]["ru"] for part in siblings]
        assert len(set(names)) == len(names) <= (100 if siblings is commands else 25), names
    campaign = next(command for command in commands if command["name"] == "campaign")
    choice = next(part for part in parts(campaign) if part.get("value") == "here")
    assert versions(choice, "name") == ["Play in this channel", "Играть в этом канале"]
