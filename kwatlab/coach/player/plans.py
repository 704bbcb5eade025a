"""How each shipped network is trained."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TrainingPlan:
    """One network's training. The sizes of table in `players` take turns."""

    name: str
    games: int
    players: tuple[int, ...]
    rate: float
    trace: float
    """TD's λ: how much of the later turns' surprise is passed back to each position."""
    passes: int
    """How often a position is studied, on average."""
    novices_from: int = 0
    """The game from which some are begun as a novice would."""
    starts_from: str | None = None
    cards: bool = False
    novice_rivals: float = 0.0
    """The share of games against novices. Among themselves, the networks learn to dawdle."""


PLANS = (
    TrainingPlan("solo", 200_000, (1,), rate=1.5e-3, trace=0.9, passes=5, novices_from=102_400),
    TrainingPlan("table", 16_000, (2, 5, 2, 3, 2, 4, 2, 6), 5e-4, 0.8, 4, starts_from="solo"),
    TrainingPlan(
        "cards", 12_800, (1, 2, 1, 3, 1, 2, 1, 4), 6e-4, 0.7, 2, starts_from="solo", cards=True
    ),
    TrainingPlan(
        "card-table",
        16_000,
        (2, 1, 2, 3, 2, 1, 2, 4),
        8e-4,
        0.8,
        3,
        starts_from="solo",
        cards=True,
        novice_rivals=0.85,
    ),
)
