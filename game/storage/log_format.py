"""A log entry in a save: an action's name and values, and in the tower what the simulation made of it."""

from dataclasses import astuple
from typing import Any

from game.engine.match import Entry
from game.formats.errors import RecordError, quoted
from game.games import AnyMatch
from game.games.swivel import rules as swivel
from game.games.swivel.board import Tier, Way
from game.games.tower import rules as tower
from game.storage.stored import Fields, compact, take, take_optional

# Spelled out, so that renaming a class cannot change the format.
_NAMES: dict[type, str] = {
    swivel.Deal: "deal",
    swivel.Draw: "draw",
    swivel.Turn: "turn",
    swivel.Place: "place",
    tower.Roll: "roll",
    tower.Tap: "tap",
    tower.Grip: "grip",
    tower.GiveUp: "give-up",
    tower.Take: "take",
    tower.Place: "place",
    tower.SetAside: "set-aside",
    tower.Topple: "topple",
}


def action_words(action: Any) -> list[object]:
    values = action.colours if isinstance(action, swivel.Deal) else astuple(action)
    return [_NAMES[type(action)], *values]


def encode_entry(entry: Entry[Any]) -> bytes:
    outcome = {} if entry.outcome is None else {"outcome": entry.outcome}
    return compact({"action": action_words(entry.action), **outcome})


def replay(match: AnyMatch, entries: list[Fields]) -> None:
    """Plays the stored entries, so that the rules check every one."""
    play = _play_tower if match.setup.game == tower.NAME else _play_swivel
    for number, fields in enumerate(entries, start=1):
        try:
            words = take(fields, "action", list)
            if not all(type(word) in (str, int) for word in words):
                raise _unknown(words)
            play(match, words, take_optional(fields, "outcome", dict))
        except ValueError as error:
            raise RecordError(f"action {number}: {error}") from None


def _play_swivel(match: AnyMatch, words: list[Any], outcome: Fields | None) -> None:
    if outcome is not None:
        raise ValueError("only a tower action has an outcome")
    match.play(_swivel_action(words))


def _play_tower(match: AnyMatch, words: list[Any], outcome: Fields | None) -> None:
    if outcome is not None:
        # Imported late: it loads numpy, which the menu does without.
        from game.games.tower.table.outcome import check_outcome

        check_outcome(outcome)
    match.play(_tower_action(words), outcome)


def _swivel_action(words: list[Any]) -> swivel.Action:
    match words:
        case ["deal", *colours]:
            return swivel.Deal(tuple(map(swivel.Token, colours)))
        case ["draw", str(token)]:
            return swivel.Draw(swivel.Token(token))
        case ["turn", str(tier), str(way)]:
            return swivel.Turn(Tier(tier), Way(way))
        case ["place", int(cell)]:
            return swivel.Place(cell)
    raise _unknown(words)


def _tower_action(words: list[Any]) -> tower.Action:
    match words:
        case ["roll", str(face)]:
            return tower.Roll(tower.Colour(face))
        case ["tap", int(column)]:
            return tower.Tap(column)
        case ["grip", int(column)]:
            return tower.Grip(column)
        case ["give-up"]:
            return tower.GiveUp()
        case ["take"]:
            return tower.Take()
        case ["place", int(seat)]:
            return tower.Place(seat)
        case ["set-aside"]:
            return tower.SetAside()
        case ["topple"]:
            return tower.Topple()
    raise _unknown(words)


def _unknown(words: list[Any]) -> ValueError:
    return ValueError(f"{quoted(' '.join(map(str, words)))} is not an action of this game")
