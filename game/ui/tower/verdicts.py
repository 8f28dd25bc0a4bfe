"""What the last card of a game of the tower says."""

from collections.abc import Collection

from game.engine.setup import Player
from game.games.tower import rules
from game.games.tower.rules import TowerView
from game.i18n import _, aloud
from game.ui.play.parts import Verdict
from game.ui.tower import team_words
from game.ui.tower.words import coins, fall_text, tower_score
from game.ui.words import listed, player_name, winner_text


def verdict_of(
    view: TowerView, players: tuple[Player, ...], reached: Collection[str], record: bool
) -> Verdict:
    """`reached` are the game's milestones, and `record` says that it has beaten the best score."""
    assert view.ending
    if view.points:
        return _party(view, players)
    if view.challenge:
        met = view.ending.reason == rules.COMPLETE
        title = aloud("Challenge met!") if met else aloud("Not this time. Try again!")
        progress = team_words.challenge_progress(view.moved, view.challenge.moves)
        detail = progress if met else _("The tower fell. Here it is, built again.")
        return Verdict(title, detail, met, spoken=(title,))
    if rules.COOPERATIVE in view.rules:
        return _team(view, reached, record)
    return Verdict(winner_text(players, view.ending.winner), _built_again(), True, loser=view.toppled_by)


def _built_again() -> str:
    return _("Here is the game’s tallest tower, built again.")


def _party(view: TowerView, players: tuple[Player, ...]) -> Verdict:
    assert view.ending
    most = max(view.points)
    names = listed(player_name(players, seat) for seat, points in enumerate(view.points) if points == most)
    detail = _("The most coins: {names}, with {coins}.").format(names=names, coins=coins(most))
    detail = " ".join([fall_text(players, view.toppled_by or 0), detail, _built_again()])
    shared = view.ending.winner is None
    return Verdict(_("A shared win!") if shared else winner_text(players, view.ending.winner), detail, True)


def _team(view: TowerView, reached: Collection[str], record: bool) -> Verdict:
    assert view.ending
    built = view.ending.reason == rules.COMPLETE
    heights = [option.sentence for name, option in team_words.landmarks().items() if name in reached][-1:]
    title = (
        aloud("You built it all!")
        if built
        else aloud("A new record!")
        if record
        else aloud("Look how high you built it!")
    )
    detail = heights[0] if heights else tower_score(*view.score)
    return Verdict(title, detail, built or record or bool(heights), spoken=(title, *heights))
