"""Every sentence of the hints, the review and the puzzles that it makes of mistakes.

`python -m tools.bench.swivel_truth` reads the English ones and checks each on the board, so a new sentence
needs its meaning there. A line of two or three may hold Wilds, so no sentence counts a colour's tokens.
"""

from game.games.swivel.bots.api import Fault, Mistake, Reason, Remark, Sequel
from game.games.swivel.bots.faults import ending_lines
from game.games.swivel.lines import MOST_LINES, ColouredLine, board_after, threes_by_way
from game.games.swivel.rules import Move, Token
from game.i18n import _
from game.ui.swivel.words import of_tokens


def remark_text(remark: Remark) -> str:
    return {
        Reason.WINS: _("This move wins!"),
        Reason.FORCED: _("There is no way round it: every move here finishes a line."),
        Reason.FINISHES: _("This finishes a line of {tokens}, so it may end the game."),
        Reason.STOPS: _("This stops the {tokens}, which were one short of a line."),
        Reason.NARROWS: _("This leaves the {tokens} fewer cells to finish on, but they are still one short."),
        Reason.WARNS: _("Watch out: after this move, the {tokens} are one short of a line."),
        Reason.FORKS: _("This gives you more than one cell to win on."),
        Reason.THREATENS: _("After this move, you are only one token from a line."),
        Reason.HIDES: _("This is a bluff, to hide your colour. Another move would do more for your lines."),
        Reason.BUILDS: _("This gives you a line of two, with room to grow."),
        Reason.STARTS: _("This starts a line of yours, with room to grow."),
        Reason.SPOILS: _("This gets in the way of the {tokens}."),
        Reason.WASTES: _("Put it here, where it does little for the {tokens}."),
        Reason.WAITS: _("This is the move that I would play."),
    }[remark.reason].format(tokens=of_tokens(remark.colour) if remark.colour else "")


def fault_text(mistake: Mistake, move: Move | None = None) -> str:
    """What is wrong with the move played, or with another that does not avoid the mistake."""
    move, view = move or mistake.played, mistake.view
    if (ending := ending_lines(view, move)) and (move != mistake.played or not _missed_a_win(mistake)):
        colour = ending[0][0]
        if colour not in view.suspects:
            text = _("You finished a line of {tokens}, and any line ends this game.")
        elif len(view.suspects) == view.turns.seats - 1:
            text = _("You finished a line of {tokens}, which were a rival’s.")
        else:
            text = _("You finished a line of {tokens}, which might have been a rival’s.")
        return text.format(tokens=of_tokens(colour))
    # Another move may need no turn to do the same harm.
    at_once = mistake.fault is Fault.LINES_UP_ON_A_TURN and mistake.lengthened(move)
    if (at_once or mistake.fault is Fault.HELPED) and _lines_up_only_wilds(mistake, move):
        return _("Your token made a line of two or more Wilds, which any colour can use.")
    return {
        Fault.MISSED_A_WIN: _("You could have made four in a line, and won."),
        Fault.LEFT_A_THREE: _("You left the {tokens} one short of a line. You could have stopped them."),
        Fault.MADE_A_THREE: _("You brought the {tokens} to one short of a line."),
        Fault.LEFT_WAYS: _(
            "You left the {tokens} {ways} cells to finish a line on. You could have left them fewer."
        ),
        Fault.BROKE_OWN_THREE: _("You were one token short of a line, and you spoilt it."),
        Fault.MISSED_A_THREE: _("You could have been only one token from a line."),
        Fault.MISSED_A_FORK: _("You could have had more than one cell to win on."),
        Fault.OPEN_TO_A_TURN: _("After your move, one Wild could give the {tokens} a line."),
        Fault.HELPED: _("Your token gave the {tokens} a line of two or more, with room to grow."),
        Fault.LEFT_ROOM: _("The {tokens} had a line of two, with room to grow. You could have blocked it."),
        Fault.BLOCKED_OWN_TWO: _("You blocked a line of two of your own."),
        Fault.MISSED_A_TWO: _("Your token could have given you a line of two or more, with room to grow."),
        Fault.LINES_UP_ON_A_TURN: _(
            "One turn of a tier could make your token part of a line of two or more for the {tokens}."
        ),
    }[Fault.HELPED if at_once else mistake.fault].format(
        tokens=of_tokens(mistake.colour), ways=mistake.ways(move)
    )


def sequel_text(mistake: Mistake) -> str:
    """What came of it. Empty if nothing did, or if the fault says it all."""
    return {
        Sequel.TOKEN_WON: _("That token ended up in the winning line."),
        Sequel.TOKEN_WON_BY_A_TURN: _("A later turn made that token part of the winning line."),
        Sequel.THREAT_WON: _("That threat became the winning line."),
        None: "",
        Sequel.NEVER_WON: "",
        Sequel.ENDED_THE_GAME: "",
    }[mistake.sequel]


def own_goal_text(mistake: Mistake) -> str:
    """Empty unless a graver fault has left it unsaid that the move spoilt the player's own three."""
    view, own = mistake.view, mistake.view.own_colour
    assert own
    boards = view.board, board_after(view, mistake.better), board_after(view, mistake.played)
    had, could_keep, has = (threes_by_way(board, own) for board in boards)
    unsaid = mistake.colour is not own and mistake.fault is not Fault.FINISHED_A_LINE
    spoilt = unsaid and had and could_keep and not has
    return _("Your move also spoilt your own line, which was one token short.") if spoilt else ""


def verdict_text(mistake: Mistake) -> str:
    """The faults of the move played, and what came of it."""
    return " ".join(filter(None, (fault_text(mistake), sequel_text(mistake), own_goal_text(mistake))))


def task_text(mistake: Mistake) -> str:
    """What the mistake's puzzle asks. `proviso_text` goes with it."""
    return {
        Fault.MISSED_A_WIN: _("Make four in a line, and win."),
        Fault.FINISHED_A_LINE: _("Make a move that finishes nobody else’s line."),
        Fault.LEFT_A_THREE: _("Stop the {tokens}: leave them no cell to finish a line on."),
        Fault.MADE_A_THREE: _("Give the {tokens} no cell to finish a line on."),
        Fault.LEFT_WAYS: _("Leave the {tokens} fewer than {ways} cells to finish a line on."),
        Fault.BROKE_OWN_THREE: _("Stay one token short of a line."),
        Fault.MISSED_A_THREE: _("Get one token short of a line."),
        Fault.MISSED_A_FORK: _("Get more than one cell to win on."),
        Fault.OPEN_TO_A_TURN: _("Play so that the next Wild cannot give the {tokens} a line."),
        Fault.HELPED: _("Put the token where it gives the {tokens} no line of two or more that can grow."),
        Fault.LEFT_ROOM: _("The {tokens} have a line of two, with room to grow. Block such a line."),
        Fault.BLOCKED_OWN_TWO: _("Put the token where it blocks no line of two of your own."),
        Fault.MISSED_A_TWO: _("Put the token where it gives you a line of two or more that can grow."),
        Fault.LINES_UP_ON_A_TURN: _(
            "Put the token where it gives the {tokens} no line of two or more that can grow, "
            "even after one turn of a tier."
        ),
    }[mistake.fault].format(tokens=of_tokens(mistake.colour), ways=mistake.ways(mistake.played))


def proviso_text(mistake: Mistake) -> str:
    """It heads the pictures of the risky colours."""
    return _("Before any of these:") if _missed_a_win(mistake) else _("Finish no line of these colours:")


def merit_text(mistake: Mistake) -> str:
    """True of the better move, and of every move that the mistake's puzzle accepts."""
    return {
        Fault.MISSED_A_WIN: _("This move wins!"),
        Fault.FINISHED_A_LINE: _("This move gives nobody else a winning line."),
        Fault.LEFT_A_THREE: _("This stops the {tokens}, which were one short of a line."),
        Fault.MADE_A_THREE: _("This gives the {tokens} no cell to finish a line on."),
        Fault.LEFT_WAYS: _("This leaves the {tokens} fewer than {ways} cells to finish a line on."),
        Fault.BROKE_OWN_THREE: _("After this move, you are only one token from a line."),
        Fault.MISSED_A_THREE: _("After this move, you are only one token from a line."),
        Fault.MISSED_A_FORK: _("This gives you more than one cell to win on."),
        Fault.OPEN_TO_A_TURN: _("After this move, the next Wild cannot give the {tokens} a line."),
        Fault.HELPED: _("This token gives the {tokens} no line of two or more that can grow."),
        Fault.LEFT_ROOM: _("This gets in the way of the {tokens}."),
        Fault.BLOCKED_OWN_TWO: _("This blocks no line of two of your own."),
        Fault.MISSED_A_TWO: _("This token gives you a line of two or more, with room to grow."),
        Fault.LINES_UP_ON_A_TURN: _(
            "Even after one turn, this token gives the {tokens} no line of two or more that can grow."
        ),
    }[mistake.fault].format(tokens=of_tokens(mistake.colour), ways=mistake.ways(mistake.played))


def clue(mistake: Mistake) -> tuple[str, list[ColouredLine]]:
    """The puzzle's second hint, and the lines to draw with it."""
    (played, played_gone), (better, better_gone) = map(mistake.lines, (mistake.played, mistake.better))
    threes = threes_by_way(mistake.view.board, mistake.colour)
    matters = _("The dashes show a line that matters.")
    match mistake.fault:
        case Fault.MISSED_A_WIN | Fault.MISSED_A_THREE | Fault.MISSED_A_FORK | Fault.MISSED_A_TWO:
            text, lines = _("The dashes show a line that a better move leaves you."), better
        case Fault.OPEN_TO_A_TURN:
            text, lines = (
                _("The dashes show the line that a Wild could have given the {tokens}."),
                played_gone,
            )
        case Fault.LINES_UP_ON_A_TURN:
            text, lines = _("The dashes show the line that a turn could have put your token in."), played_gone
        case Fault.LEFT_ROOM | Fault.BLOCKED_OWN_TWO:
            text, lines = matters, better_gone or played_gone
        case Fault.LEFT_A_THREE | Fault.LEFT_WAYS | Fault.BROKE_OWN_THREE if threes:
            turning = mistake.view.hand is Token.WILD
            text = _("The dashes show a line that matters, before any turn.") if turning else matters
            lines = threes[:MOST_LINES]
        case _:
            text, lines = _("The dashes show a line that your move in the game left the {tokens}."), played
    return text.format(tokens=of_tokens(mistake.colour)), lines


def _lines_up_only_wilds(mistake: Mistake, move: Move) -> bool:
    """To name a colour for such a line would be hindsight."""
    board = board_after(mistake.view, move)
    return {board[cell] for _colour, line in mistake.lengthened(move) for cell in line} == {Token.WILD, None}


def _missed_a_win(mistake: Mistake) -> bool:
    return mistake.fault is Fault.MISSED_A_WIN
