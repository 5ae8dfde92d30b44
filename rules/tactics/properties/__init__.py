"""The figures' properties. A class in one of these modules is all that the rules need to know of a new one."""

from rules.tactics.properties import conditions, damage, errands, risk, strength, strikes, travel
from rules.tactics.properties.kinds import PROPERTIES, in_force

__all__ = ["PROPERTIES", "conditions", "damage", "errands", "in_force", "risk", "strength", "strikes", "travel"]
