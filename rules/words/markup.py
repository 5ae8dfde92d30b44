"""What Discord, phones and keyboards add to a message, and how to undo it."""

import re
import unicodedata

from rules.protocol import Doubt

_STRUCK = re.compile(r"~~.+?~~", re.DOTALL)
_QUOTE = re.compile(r"^[ \t]*>>> (?s:.*)|^[ \t]*>(?: .*)?$", re.MULTILINE)
_LOOSE_QUOTE = re.compile(r"^[ \t]*>", re.MULTILINE)
_QUOTATION_MARK = re.compile(r"[«»“”„\"‘]|(?<!\w)[’']|[’'](?![a-z])")  # an apostrophe is none
_EMPHASIS = re.compile(r"```[a-z]+\n|[*_`]|\|\|")
_EMBEDDED = re.compile(r"<(?:@[!&]?|#|a?:\w+:|t:)\d+(?::\w)?>|https?://\S+")
_BULLET = re.compile(
    r"^[ \t]*(?:(?:-?#{1,3} |\* |[-+•·–—‣▪◦●]|\d\u20e3|\d{1,2}(?:\)|\.(?!\d)))[ \t]*(?!>))+", re.MULTILINE
)
_LONGEST_MESSAGE = 4000

EMBEDDED = "\ufffc"
"""Stands for a mention, a custom emoji or a link, whose digits must not be read as numbers."""

_ENGLISH_KEYS, _RUSSIAN_KEYS = "qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю"
_LAYOUT = str.maketrans(_ENGLISH_KEYS + "{}:<>", _RUSSIAN_KEYS + "хъжбю")
_LAYOUT_MARKS = str.maketrans("$^&/?", ";:?.,")
# A punctuation key is a letter when it touches a Latin letter and does not follow a number, or starts a token's name.
_LAYOUT_WORD = re.compile(r"(?:(?<![\d-])[\[\];',.{}:<>]{1,3})?[a-z][a-z\[\];',.{}:<>]*|(?<!\S)[,<](?=\d)")
_LATIN = dict(
    zip(
        "shch sch ch sh zh kh ts ya yu yo ja ju a b c d e f g h i j k l m n o p q r s t u v w x y z".split(),  # noqa: SIM905
        "щ щ ч ш ж х ц я ю е я ю а б ц д е ф г х и й к л м н о п к р с т у в в х ы з".split(),  # noqa: SIM905
        strict=True,
    )
)


def strip_markup(text: str) -> tuple[str, list[Doubt]]:
    """The text that can be an order, in lower case. Quoted and struck-through text is never one."""
    plain = unicodedata.normalize("NFKC", text.replace("№", "#").replace("…", "."))
    if len(plain) > max(len(text), _LONGEST_MESSAGE):  # one ligature can stand for eighteen letters
        plain = text
    text = "\n".join(plain.lower().splitlines())
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf" and sign not in "\ufe0e\ufe0f\u0301")
    text, quotes = _QUOTE.subn("", _STRUCK.sub(" ", _EMBEDDED.sub(EMBEDDED, text)))
    text = _BULLET.sub("", text)
    doubts = [Doubt("quote")] if quotes or _LOOSE_QUOTE.search(text) or _quotes_an_order(text) else []
    if text.count("*") % 2:  # `*ч13к27` corrects what came before it
        doubts.append(Doubt("wording", {"word": "*"}))
    return _BULLET.sub("", _EMPHASIS.sub(" ", text)), doubts


def _quotes_an_order(text: str) -> bool:
    """`П1 режим «оборона»` quotes only a word: the marks are paired, and every figure is outside them."""
    parts = _QUOTATION_MARK.split(text)
    outside, inside = (any(map(str.isdigit, "".join(parts[start::2]))) for start in (0, 1))
    return len(parts) > 1 and (len(parts) % 2 == 0 or inside or not outside)


def from_english_layout(text: str) -> str:
    """What the same keys give on a Russian keyboard."""
    return _LAYOUT_WORD.sub(lambda found: found[0].translate(_LAYOUT), text).translate(_LAYOUT_MARKS)


def from_russian_layout(text: str) -> str:
    """What the same keys give on an English keyboard."""
    return text.replace("-ю", "->").translate(str.maketrans(_RUSSIAN_KEYS, _ENGLISH_KEYS))


def from_latin_names(text: str) -> str:
    """English, from someone who cannot type the Cyrillic letters of tokens and hexes."""
    return re.sub(r"[a-z]+(?=\d)", lambda found: from_latin(found[0]), text)


def from_latin(text: str) -> str:
    """Russian that was spelt in Latin letters."""
    return re.sub("|".join(_LATIN), lambda found: _LATIN[found[0]], text)
