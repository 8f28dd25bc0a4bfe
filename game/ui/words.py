"""Players and results, in the players' language."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime

from game.engine.characters import character_of
from game.engine.setup import HandMode, Level, Player
from game.i18n import _, aloud, current_language
from game.modes.ratings import Rating
from game.ui.faces import seated


def level_name(level: Level) -> str:
    return dict(zip(Level, (_("easy"), _("medium"), _("hard"), _("expert")), strict=True))[level]


def hand_name(hand: HandMode) -> str:
    return {HandMode.ASSISTED: _("Assisted"), HandMode.FREE: _("Free"), HandMode.MANUAL: _("Manual")}[hand]


def about_hand(hand: HandMode) -> str:
    return {
        HandMode.FREE: _("Click when your hand is still, or drag it out gently."),
        HandMode.ASSISTED: _("For a child: the safest columns and seats are marked, and the hand is guided."),
        HandMode.MANUAL: _("You steer the column all the way."),
    }[hand]


def animal_name(animal: str) -> str:
    return {
        "cat": _("Cat"),
        "rabbit": _("Rabbit"),
        "bear": _("Bear"),
        "fish": _("Fish"),
        "owl": _("Owl"),
        "frog": _("Frog"),
        "mouse": _("Mouse"),
        "butterfly": _("Butterfly"),
    }[animal]


def name_of(player: Player) -> str:
    return character_of(player).capitalize() if player.level else player.name


def player_name(players: tuple[Player, ...], seat: int) -> str:
    """A character that takes several seats is numbered."""
    name = name_of(players[seat])
    twins = [other for other, each in enumerate(players) if each.level and name_of(each) == name]
    return f"{name} {twins.index(seat) + 1}" if len(twins) > 1 and seat in twins else name


def spoken_about(players: tuple[Player, ...], seat: int, to_a_person: str, of_a_computer: str = "") -> str:
    """One of the two sentences, with the player's {animal} or {character}: no other name is recorded."""
    player = seated(players)[seat]
    if player.level:
        return of_a_computer.format(character=name_of(player))
    return to_a_person.format(animal=animal_name(player.face))


def spoken_winner(players: tuple[Player, ...], seat: int) -> str:
    return spoken_about(
        players, seat, aloud("Well done, {animal}, you win!"), aloud("The winner is {character}!")
    )


def winner_text(players: tuple[Player, ...], winner: int | None) -> str:
    return (
        aloud("It’s a draw")
        if winner is None
        else _("{name} wins!").format(name=player_name(players, winner))
    )


def winners_text(players: tuple[Player, ...], winners: Sequence[int]) -> str:
    if len(winners) < 2:
        return winner_text(players, next(iter(winners), None))
    return _("{names} share the win!").format(names=listed(player_name(players, seat) for seat in winners))


def listed(names: Iterable[str]) -> str:
    """With the language's own commas, and its word for "and"."""
    from babel.lists import format_list

    return format_list(list(names), locale=current_language())


def standing_in(players: tuple[Player, ...], seat: int, owner: Player) -> str:
    return _("{name} plays for {owner}.").format(name=player_name(players, seat), owner=name_of(owner))


def about_minutes(minutes: int | None) -> str:
    return _("About {minutes} min").format(minutes=minutes) if minutes else ""


def percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def rating_text(rating: Rating) -> str:
    return str(rating.points) if rating.is_settled else _("about {points}").format(points=rating.points)


def puzzle_rating(rating: Rating) -> str:
    return _("Puzzle rating: {rating}").format(rating=rating_text(rating))


def weekday_text(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "EEEE", locale=current_language()).capitalize()


def day_text(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "medium", locale=current_language())


def date_text(when: datetime) -> str:
    return day_text(when.astimezone().date())


def moment_text(when: datetime) -> str:
    from babel.dates import format_time

    return f"{date_text(when)}, {format_time(when.astimezone(), 'short', locale=current_language())}"
