"""The sample's towns, and the truth that each lens plants in them.

Thirty-six square towns tile an island that does not exist, in the open Atlantic. Street kinds
come in bands, rail regions in quarters, and looks in patches, so that the lenses agree in part.
"""

import math
from dataclasses import dataclass, replace

SIDE = 6
TOWN_KM = 5.0
WEST, SOUTH = -30.0, 45.0

_KM_PER_DEGREE = 111.195
_KM_PER_DEGREE_EAST = _KM_PER_DEGREE * math.cos(math.radians(SOUTH))

STREET_KINDS = ("grid", "organic", "suburb")
LOOKS = ("brick", "whitewash", "towers", "leafy")

_STEMS = ("Alder", "Birch", "Cedar", "Elm", "Fern", "Gorse")
_ENDINGS = ("by", "ford", "ham", "mouth", "stead", "wick")
_LOOK_MAP = ("001133", "001133", "022113", "022233", "003221", "033011")

# These two lie far apart and are drawn from one seed, so every lens should find them alike.
TWINS = ("Birchford", "Fernstead")


@dataclass(frozen=True)
class Town:
    """`seed` drives every random choice within the town; `size` runs from 0 to 1."""

    number: int
    name: str
    column: int
    row: int
    seed: int
    size: float
    street_kind: str
    rail_region: int
    look: str

    @property
    def population(self) -> int:
        return 10 * round(400 * 6**self.size)

    def position(self, east_km: float = 0, north_km: float = 0) -> tuple[float, float]:
        """Longitude and latitude of a point this far from the centre. Takes arrays too."""
        return (
            WEST + ((self.column + 0.5) * TOWN_KM + east_km) / _KM_PER_DEGREE_EAST,
            SOUTH + ((self.row + 0.5) * TOWN_KM + north_km) / _KM_PER_DEGREE,
        )

    @property
    def corners(self) -> list[tuple[float, float]]:
        """The boundary, anticlockwise from the south-west, exactly shared with neighbours."""
        half = TOWN_KM / 2
        offsets = ((-half, -half), (half, -half), (half, half), (-half, half))
        return [(round(x, 7), round(y, 7)) for x, y in (self.position(*at) for at in offsets)]


def _town(number: int) -> Town:
    row, column = divmod(number, SIDE)
    return Town(
        number=number,
        name=_STEMS[row] + _ENDINGS[column],
        column=column,
        row=row,
        seed=number,
        size=number * 11 % SIDE**2 / (SIDE**2 - 1),
        street_kind=STREET_KINDS[row * len(STREET_KINDS) // SIDE],
        rail_region=2 * (row >= SIDE // 2) + (column >= SIDE // 2),
        look=LOOKS[int(_LOOK_MAP[row][column])],
    )


def _towns() -> tuple[Town, ...]:
    towns = {town.name: town for town in map(_town, range(SIDE**2))}
    first, second = (towns[name] for name in TWINS)
    towns[second.name] = replace(
        second, seed=first.seed, size=first.size, street_kind=first.street_kind, look=first.look
    )
    return tuple(towns.values())


TOWNS = _towns()
