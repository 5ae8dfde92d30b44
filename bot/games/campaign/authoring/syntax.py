"""TOML as people type it: with a phone's quotation marks, bare Cyrillic keys, `True` and `10 000`."""

import re
import tomllib
from typing import Any

from bot.core.text import decode
from bot.games.campaign.authoring.problems import Findings
from bot.games.campaign.authoring.shapes import shown

LARGEST_FILE = 100 * 2**10
_LONGEST_LINE = 1000
_MOST_ERRORS = 20

_PIECE = re.compile(
    r"""(?P<kept>\#.* | "{3}[\s\S]*?"{3} | "(?:[^"\\\n]|\\.)*" | '[^'\n]*')
      | [“”„«"](?P<quoted>[^“”«»"\n]*)[“”»"] | [‘’](?P<single>[^‘’"\n]*)[‘’]
      | =[^\S\n]*(?P<number>[0-9]{1,3}(?:[^\S\n][0-9]{3})+)(?![0-9])
      | (?P<word>[^\W\d][\w-]*)
      | (?P<space>[^\S\n]|[\u200b-\u200f\u2060\ufeff\x1a])""",
    re.VERBOSE,
)


def read_toml(data: bytes, where: str, found: Findings) -> dict[str, Any] | None:
    if len(data) > LARGEST_FILE:
        found.add("scenario-too-large", where, most=LARGEST_FILE // 2**10)
        return None
    try:
        typed = decode(data).split("\n")
    except UnicodeDecodeError:
        typed = ["\0"]
    if any(len(line) > _LONGEST_LINE or re.search(r"[\0-\x08]", line) for line in typed):
        found.add("not-a-scenario", where, most=_LONGEST_LINE)
        return None
    lines = _PIECE.sub(_mend, "\n".join(typed)).split("\n")
    for errors in range(_MOST_ERRORS):
        try:
            table = tomllib.loads("\n".join(lines))
        except RecursionError:
            found.add("not-a-scenario", where, most=_LONGEST_LINE)
            return None
        except tomllib.TOMLDecodeError as error:
            stated = re.search(r"at line (\d+)", str(error))
            index = int(stated[1]) - 1 if stated else max(n for n, line in enumerate(lines) if line.strip())
            repeated = re.match("Cannot (overwrite|declare)|Duplicate", str(error))
            found.add("repeated" if repeated else "syntax", where, line=index + 1, text=shown(typed[index]))
            if "=" not in lines[index] or lines[index].rstrip().endswith(("[", "{")) or not stated:
                return None  # without this line the ones below would be misjudged
            lines[index] = ""
        else:
            if not table and not errors:
                found.add("scenario-empty", where)
            return table if table and not errors else None
    return None


def _mend(piece: re.Match[str]) -> str:
    kind = piece.lastgroup or ""
    text = piece[kind]
    if kind == "word" and text.lower() in ("true", "false"):
        return text.lower()
    if kind in ("word", "quoted", "single"):
        return f'"{text}"'
    return {"kept": text, "number": "= " + "".join(text.split()), "space": " "}[kind]
