"""Tells a finished game in a few beats: what decided it, luck and choice, the secrets, and a bluff."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from game.games.swivel.bots.answers import Beat, Event
from game.games.swivel.bots.faults import Mistake, finished_by_a_wild
from game.games.swivel.bots.hindsight import winning_colour
from game.games.swivel.bots.hints import HIDING_MARGIN, bluffs
from game.games.swivel.bots.knowledge import index_of, move_chances
from game.games.swivel.bots.players import Choice, Strategist, bot_for, exposure, possible_endings
from game.games.swivel.bots.review import exposure_of, gravity, turns_of, worst_mistakes
from game.games.swivel.lines import ColouredLine, threes_by_way
from game.games.swivel.rules import FULL_BOARD, SwivelView, Token, Turn
from game.games.swivel.spots import spot_filled_by, spots_by_cell, spots_of, winning_spots

# A colour can be read once an onlooker is this sure of it.
READABLE = 0.8
# A win that was less likely than this is no near miss.
NEAR = 0.1
_AVOIDABLE = (Event.GAVE, Event.NO_WINNER)


def story_of(
    final: SwivelView, characters: Sequence[str | None], spared: Collection[int], open_colours: bool
) -> tuple[Beat, ...]:
    if not final.ending:
        raise ValueError("the game is not over")
    seats = range(final.turns.seats)
    # By move: what its player saw, and the same with every colour known.
    seen = sorted((view for seat in seats for view, _ in turns_of(final, seat)), key=lambda view: view.turn)
    known = [replace(view, colours=final.colours) for view in seen]

    slip, end, choice = _fatal_slip(final, open_colours), _end(final, known[-1]), _choice(final, known)
    if slip and slip.number not in spared:
        # One move may finish two lines, and the coach may have named the one that nobody held.
        colour = winning_colour(final) or slip.colour
        deciding = Beat(Event.SLIPPED, slip.number, slip.seat, colour, mistake=slip)
    elif slip or end.event is Event.FILLED_THE_BOARD or (end.number in spared and end.event in _AVOIDABLE):
        # Nothing decided it, or a spared player's slip did: to name another move would be untrue.
        deciding = None
    else:
        deciding = choice if choice and choice.event is Event.SET_UP else end

    beats = [] if open_colours else [*_readings(final), _bluff(final, seen, characters)]
    beats += [_near_miss(final, known), choice]
    if not (deciding and deciding.mistake and deciding.number == end.number):
        beats.append(end)
    others = sorted((beat for beat in beats if beat and beat is not deciding), key=lambda beat: beat.number)
    return (replace(deciding, decisive=True), *others) if deciding else tuple(others)


def _fatal_slip(final: SwivelView, open_colours: bool) -> Mistake | None:
    """The coach's gravest, of any player, of those that lost the game."""
    assert final.ending
    losers = (seat for seat in range(final.turns.seats) if seat != final.ending.winner)
    mistakes = (mistake for seat in losers for mistake in worst_mistakes(final, seat, open_colours))
    return max((mistake for mistake in mistakes if mistake.sequel), key=gravity, default=None)


def _winning_draws(view: SwivelView) -> list[Token]:
    """The tokens with which the viewer could win at once on this board, if it were their turn."""
    own = view.own_colour
    assert own
    by_a_wild = any(finished_by_a_wild(view, turn, own) for turn in view.legal_turns)
    return [own] * bool(threes_by_way(view.board, own)) + [Token.WILD] * by_a_wild


def _odds(view: SwivelView) -> tuple[int, int]:
    """Before the mover drew: how many of the bag's tokens could win, and how many it held."""
    bag = replace(view, hand=None).bag
    return sum(bag[token] for token in _winning_draws(view)), sum(bag.values())


def _end(final: SwivelView, last: SwivelView) -> Beat:
    assert final.ending
    number, mover, winner = last.turn, last.turns.current, final.ending.winner
    if winner is None:
        return Beat(
            Event.FILLED_THE_BOARD if final.ending.reason == FULL_BOARD else Event.NO_WINNER, number, mover
        )
    if winner == mover:
        return Beat(Event.DREW_THE_WIN, number, mover, last.hand, odds=_odds(last))
    choice = Choice(last)
    payoff, goes_on = possible_endings(choice.known, choice.moves, choice.own)
    if ((payoff + goes_on) * choice.moves.legal).any():
        return Beat(Event.GAVE, number, winner, winning_colour(final))
    return Beat(Event.HAD_NO_WAY_OUT, number, mover, last.hand)


def _choice(final: SwivelView, known: list[SwivelView]) -> Beat | None:
    """What the winner did to earn it: the move that set up the winning draw, or else a token of the line."""
    assert final.ending
    winner, last = final.ending.winner, known[-1]
    if winner is None:
        return None
    own_moves = [view.turn for view in known[:-1] if view.turns.current == winner]
    if winner == last.turns.current:
        without = (
            view for view in reversed(known) if last.hand not in _winning_draws(replace(view, seat=winner))
        )
        # The last board on which that token could not win is the one that the set-up was played on.
        if (before := next(without, None)) and before.turn in own_moves:
            return _threat(Beat(Event.SET_UP, before.turn, winner, last.hand), known[before.turn + 1], final)
    winning = winning_spots(final)
    for number in reversed(own_moves):
        if any(spot_filled_by(final, number) in line for line in winning):
            return Beat(Event.BUILT, number, winner, final.moves[number].token)
    return None


def _near_miss(final: SwivelView, known: list[SwivelView]) -> Beat | None:
    """The likeliest win that was not drawn: a loser's first, as it would have changed the result."""
    assert final.ending
    missed = [(view, _odds(view)) for view in known if view.hand not in _winning_draws(view)]
    near = [
        (view.turns.current != final.ending.winner, could / bag, view.turn)
        for view, (could, bag) in missed
        if could / bag >= NEAR
    ]
    if not near:
        return None
    view = known[max(near)[-1]]
    return _threat(Beat(Event.NEARLY_WON, view.turn, view.turns.current, odds=_odds(view)), view, final)


def _threat(beat: Beat, view: SwivelView, final: SwivelView) -> Beat:
    """The beat, with a line that its seat could win by on that board: if it can, the one that won."""
    view, winning = replace(view, seat=beat.seat), winning_spots(final)
    own = view.own_colour
    assert own
    threats: list[tuple[Turn | None, ColouredLine]] = []
    if beat.token is not Token.WILD:
        threats += [(None, line) for line in threes_by_way(view.board, own)]
    if beat.token is not own:
        threats += [(turn, line) for turn in view.legal_turns for line in finished_by_a_wild(view, turn, own)]
    won = (each for each in threats if winning & spots_of([each[1][1]], spots_by_cell(view, None, each[0])))
    turn, line = next(won, threats[0])
    return replace(beat, line=line, turn=turn)


def _readings(final: SwivelView) -> Iterator[Beat]:
    # From after the first move to before the last, which shows every colour.
    rows = exposure_of(final)[1:-1]
    for seat, colour in enumerate(final.colours):
        number = next((number for number, row in enumerate(rows) if row[seat] >= READABLE), None)
        if number is not None:
            yield Beat(Event.WAS_READ, number, seat, colour)
        elif rows:
            yield Beat(Event.STAYED_HIDDEN, len(rows) - 1, seat, colour)


def _bluff(final: SwivelView, seen: list[SwivelView], characters: Sequence[str | None]) -> Beat | None:
    """The first move by which a computer bluffed, or else the first hunch."""
    bots = {number: bot_for(character) for number, character in enumerate(characters) if character}
    bluffers = {number: bot for number, bot in bots.items() if isinstance(bot, Strategist) and bot.secrecy}
    for number, bot in bluffers.items():
        view = seen[number]
        if number + 1 < final.turn and _paid_to_hide(bot, view, final):
            return Beat(Event.BLUFFED, number, view.turns.current, view.own_colour)
    for hunch in final.hunches:
        if hunch.turn in bluffers and hunch.colour is final.colours[hunch.by]:
            return Beat(Event.BLUFFED_A_HUNCH, hunch.turn, hunch.by, hunch.colour)
    return None


def _paid_to_hide(bot: Strategist, view: SwivelView, final: SwivelView) -> bool:
    """It looks like a bluff, and the same player with no care for secrecy would have given more away."""
    choice = Choice(view)
    played = index_of(choice.moves, final.moves[view.turn])
    if not bluffs(choice, played):
        return False
    frank = Choice(view, bot.shrewd).pick(replace(bot, secrecy=0, blur=0), seed=0)
    exposed = exposure(choice.known, move_chances(choice.moves, choice.known.unheld), choice.own)[0]
    return bool(exposed[played] < exposed[frank] - HIDING_MARGIN)
