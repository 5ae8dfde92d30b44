"""Writes an order the way the reader takes it without a question."""

from rules.campaign import commands as c
from rules.words.vocabulary import Vocabulary


def spell(vocabulary: Vocabulary, order: c.Order) -> str:
    word = vocabulary.spelling
    parts: list[object]
    match order:
        case c.Manoeuvre():
            parts = _manoeuvre(word, order)
        case c.Deed(name, what):
            parts = [name, word[what]]
        case c.Reinforce(name, infantry, vehicles):
            amounts = {"infantry": infantry, "vehicles": vehicles}
            parts = [name, word["reinforce"], *(f"{amount} {word[pool]}" for pool, amount in amounts.items() if amount)]
        case c.Standing(name, pursues, pool):
            parts = [name, pursues is False and word["not"], pursues is not None and word["pursue"]]
            parts.append(pool and f"{word['losses']} {word[pool]}")
        case c.Uprising(city):
            parts = [word["uprising"], city]
        case c.EndTurn() | c.Concede():
            parts = [word[order.kind]]
    return " ".join(str(part) for part in parts if part)


def _manoeuvre(word: dict[str, str], order: c.Manoeuvre) -> list[object]:
    return [
        order.token,
        order.leave and word[f"leave-{order.leave}"],
        order.drop and f"{word['drop']} {order.drop}",
        order.mode == "march" and word["march"],
        *(f"→ {place}" for place in order.path),
        order.airlift and f"{word['airlift']} {order.airlift}",
        order.banner and word["banner"],
        order.mode not in (None, "march") and word[str(order.mode)],
        order.target,
        order.city and f"{word['in']} {order.city}",
    ]
