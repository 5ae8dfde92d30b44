"""Makes text fit for a Discord message: users' words lose their markup, and long texts are cut into parts."""

import re
from functools import lru_cache

_MARKUP = re.compile(r"[\\*_~`|>#\[\]<]|:(?=[a-zA-Z0-9_+-]+:)")
"""The signs that format text, and the colon that opens an emoji's code."""
_LIST_MARK = re.compile(r"^(\d+(?=\.)|(?=[-+]))(?=.(?: |$))")
"""It ends just before the sign that would make a line an item of a list."""
_BREAK_AFTER = re.compile(r"@|:(?=//)|discord(?:app)?(?=\.\w+/)", re.IGNORECASE)
"""The start of a mention, of a link, and of an invite, which Discord follows even without `https://`."""
_ZERO_WIDTH_SPACE = "\u200b"


@lru_cache(maxsize=1024)
def escape(text: str, limit: int = 80) -> str:
    """Someone's words on one line, cut to the limit, so that they format nothing, link nowhere and ping nobody."""
    text = " ".join(text.split())
    if len(text) > limit:
        text = text[: limit - 1] + "…"
    text = _MARKUP.sub(r"\\\g<0>", text)
    text = _LIST_MARK.sub(r"\g<0>\\", text)
    # Mentions and links have no escape character, so an invisible one breaks them up.
    return _BREAK_AFTER.sub(rf"\g<0>{_ZERO_WIDTH_SPACE}", text)


def split(text: str, limit: int) -> list[str]:
    """Cut a text into parts of at most `limit` characters, between lines where it can."""
    parts = [""]
    for line in text.split("\n"):
        pieces = [line[start : start + limit] for start in range(0, len(line), limit)]
        for piece in pieces or [""]:
            if not parts[-1]:
                parts[-1] = piece
            elif len(parts[-1]) + 1 + len(piece) <= limit:
                parts[-1] += "\n" + piece
            else:
                parts.append(piece)
    return parts
