"""Making the atlas: solve each usual table, check it by simulation, and store it."""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from kwatlab.core.errors import BadFile, KwatlabError
from kwatlab.core.files import write_file
from kwatlab.core.work import Work, part
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.chains.compiled import CompiledStage
from kwatlab.odds.kwat.atlas import FORMAT, USUAL_TABLES, Entry, read_entries
from kwatlab.odds.kwat.rollers import RollersChain
from kwatlab.odds.simulation.results import Simulation
from kwatlab.odds.simulation.running import simulate
from kwatlab.odds.solved import Odds

GAMES_SIMULATED = 500_000
# A sound atlas would fail this by chance about once in a thousand seeds.
MOST_STANDARD_ERRORS = 5
_DECIMALS = 14


def making_atlas(path: Path, tables: Sequence[Kwat] = USUAL_TABLES) -> Work[None]:
    """Adds the tables that the file lacks, smallest first, and saves it after each."""
    try:
        entries = read_entries(path.read_bytes()) if path.exists() else {}
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}. Name another file.") from None
    _write(path, entries)
    sizes = {game: RollersChain(game, game.start()).size for game in tables}
    for game in sorted(set(tables) - set(entries), key=sizes.__getitem__):
        done, total = sum(sizes.get(table, 0) for table in entries), sum(sizes.values())
        entries[game] = yield from part(_entry(game), done / total, (done + sizes[game]) / total)
        _write(path, entries)


def standard_errors_apart(odds: Odds, simulated: Simulation) -> float:
    """The widest gap: in a seat's wins, the mean length, or the games over by each tenth of all."""
    assert simulated.lengths is not None
    lengths, turns = np.array(odds.lengths), np.arange(len(odds.lengths))
    over_by = lengths.cumsum()
    pairs = [(float(true), seen.value) for true, seen in zip(odds.win, simulated.win, strict=True)]
    for turn in over_by.searchsorted(np.arange(1, 10) / 10).tolist():
        pairs.append((over_by[turn], float(simulated.lengths.probability(turn.__ge__))))
    gaps = [abs(true - seen) / math.sqrt(true * (1 - true)) for true, seen in pairs]
    mean = float(odds.mean_turns)
    gaps.append(abs(mean - simulated.lengths.mean()) / math.sqrt(lengths @ (turns - mean) ** 2))
    return float(max(gaps)) * math.sqrt(simulated.games)


def _entry(game: Kwat) -> Work[Entry]:
    odds = Odds.solved(
        *(yield from RollersChain(game, game.start(), CompiledStage).odds_from_start())
    )
    apart = standard_errors_apart(odds, simulate(game, games=GAMES_SIMULATED, seed=game.tokens))
    if apart > MOST_STANDARD_ERRORS:
        raise KwatlabError(
            f"At {game.players} players with {game.tokens} tokens, solving and simulating differ "
            f"by {apart:.1f} standard errors. The table was not stored: please report this."
        )
    return {
        "players": game.players,
        "tokens": game.tokens,
        "check": {"games": GAMES_SIMULATED, "standard_errors": round(apart, 2)},
        "win": [round(chance, _DECIMALS) for chance in odds.win],
        "lengths": [round(chance, _DECIMALS) for chance in odds.lengths],
    }


def _write(path: Path, entries: Mapping[Kwat, Entry]) -> None:
    tables = sorted(entries.values(), key=lambda entry: (entry["players"], entry["tokens"]))
    text = json.dumps(FORMAT.stamp(tables=tables), separators=(",", ":"))
    try:
        write_file(path, text.replace('{"players"', '\n{"players"') + "\n")
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}. Name another file.") from None
