"""A walk through every screen. It stops at each, and yields a name for it."""

from collections.abc import Iterator

from game.modes.books import book
from tools.drive import moves
from tools.drive.window import Window


def tour(window: Window) -> Iterator[str]:
    """Starts from the menu, with no stored games."""
    yield "menu"
    for button, name in (
        ("rules-tower", "tower-rules"),
        ("rules-swivel", "swivel-rules"),
        ("replays", "no-replays"),
    ):
        window.press(button)
        yield name
        window.press("back")
    window.press("options")
    yield "options"
    window.press("keys")
    yield "keys"
    window.press("back")
    window.press("credits")
    yield "credits"
    window.press("back")
    window.press("back")
    yield from _lessons(window)
    yield from _swivel(window)
    yield from _tower(window)
    yield from _evening(window)
    yield from _alone(window)
    yield from _study(window)
    yield "menu-again"
    for name in ("people", "replays"):
        window.press(name)
        yield name
        window.press("back")
    window.press("records")
    yield "records"
    for name in ("shelf-0", "shelf-family", "tallies"):
        window.press(name)
        yield name
        window.press("back")
    window.press("back")


def _lessons(window: Window) -> Iterator[str]:
    window.press("learn-tower")
    window.press("roll")
    yield "tower-lesson"
    window.press("pause")
    yield "pause"
    window.press("menu")
    window.press("learn-swivel")
    yield "swivel-lesson"
    moves.follow_the_ghost_until(window, lambda report: report["phase"] == "TURN")
    yield "swivel-wild"
    moves.follow_the_ghost_until(window, lambda report: report["screen"] == "lesson-done")
    yield "lesson-done"
    window.press("again")


def _swivel(window: Window) -> Iterator[str]:
    window.press("new-person")
    window.idle("name")
    window.xdotool("type", "Anne-Sophie")
    yield "name"
    window.press("done")
    window.idle("person")
    window.press("spoken")
    yield "person"
    window.press("done")
    moves.make_person(window, "Sam", "face-owl")
    window.press("more")
    window.press("threes")
    yield "swivel-rules-chosen"
    window.press("back")
    yield "swivel-set-up"
    window.press("start")
    yield "eyes-shut"
    window.press("show")
    yield "secret"
    moves.look_at_secrets(window)
    moves.swivel_move(window)
    yield "swivel"
    window.press("flat-view")
    yield "swivel-flat"
    window.press("flat-view")
    window.press("hint")
    window.press("show")
    yield "hint"
    window.press("back")
    while window.idle()["screen"] == "swivel":
        moves.swivel_move(window)
    yield "swivel-result"
    window.press("review")
    yield "review"
    window.press("story")
    yield "story"
    window.press("back")
    if "mistakes" in window.idle()["controls"]:
        window.press("mistakes")
        yield "review-mistakes"
    if "mistake-0" in window.idle()["controls"]:
        window.press("mistake-0")
        yield "mistake"
        window.press("better")
        yield "mistake-answer"
        window.press("find")
        yield "better-move"
        window.press("leave")
        window.press("back")
    window.press("back")
    window.press("watch")
    window.press("last")
    yield "swivel-replay"
    for name in ("first", "analyse", "next", "next", "token-wild", "turn-top-cw"):
        window.press(name)
    yield "analysis"
    window.press("play-on")
    yield "play-on"
    for name in ("back", "back", "export"):
        window.press(name)
    yield "message"
    for name in ("back", "back", "menu"):
        window.press(name)


def _tower(window: Window) -> Iterator[str]:
    for name in ("play-tower", "way-challenge"):
        window.press(name)
    yield "challenges"
    for name in ("back", "way-quick", "more", "three-lives", "load-view", "back"):
        window.press(name)
    yield "tower-set-up"
    window.press("start")
    yield "tower-roll"
    window.press("roll")
    yield "tower-pull"
    window.press("weights")
    yield "tower-weights"
    window.press("weights")
    window.press("flat-view")
    yield "tower-flat"
    moves.reckless_tower_move(window)
    yield "tower-flat-place"
    window.press("flat-view")
    yield "tower-place"
    moves.play_recklessly_until(window, lambda report: report["phase"] == "FALLEN")
    yield "tower-fallen"
    window.press("why")
    window.press("scrub")
    yield "why"
    window.press("back")
    window.press("undo")
    yield "confirm-undo"
    for name in ("back", "pause", "menu", "play-tower", "more", "first-fall", "back", "start"):
        window.press(name)
    moves.play_recklessly_until(window, lambda report: report["screen"] != "tower")
    yield "tower-result"
    window.press("clip")
    yield "clip"
    window.press("back")
    window.press("watch")
    window.press("next")
    yield "tower-replay"
    for name in ("back", "menu", "play-swivel", "start"):
        window.press(name)
    moves.look_at_secrets(window)
    window.press("pause")
    window.press("menu")


def _evening(window: Window) -> Iterator[str]:
    for name in ("evening", "zigzag", "games-2"):
        window.press(name)
    yield "evening-set-up"
    window.press("young")
    yield "young-players"
    for name in ("back", "more", "tower-quick"):
        window.press(name)
    yield "evening-rules"
    for name in ("back", "start", "pause", "seats", "lend-0"):
        window.press(name)
    yield "stand-ins"
    window.press("pip")
    yield "confirm-stand-in"
    window.press("confirm")
    yield "seats"
    for name in ("take-back-0", "back"):
        window.press(name)
    while moves.play_recklessly_until(window, lambda report: report["screen"] != "tower")["screen"] == "bet":
        yield "bet"
    window.press("again")
    yield "scores"
    window.press("next")
    if "hunch" in moves.look_at_secrets(window)["controls"]:
        window.press("hunch")
        yield "hunch"
        window.press("back")
    while moves.look_at_secrets(window)["screen"] != "result":
        moves.swivel_move(window)
    window.press("again")
    # The rest of the show moves on by itself.
    window.wait(lambda report: report.get("part") == "end")
    yield "podium"
    window.press("score")
    yield "final-score"
    for name in ("back", "menu"):
        window.press(name)


def _alone(window: Window) -> Iterator[str]:
    window.press("puzzles")
    for game in ("tower", "swivel"):
        for name in (f"game-{game}", "later", "later"):
            window.press(name)
        yield f"{game}-puzzles"
        for name in ("puzzle-36", "hint", "hint"):
            window.press(name)
        yield f"{game}-puzzle"
        window.press("hint")
        moves.follow_the_ghost_until(window, lambda report: report["screen"] != "puzzle")
        yield f"{game}-puzzle-solved"
        window.press("back")
    window.press("past-days")
    yield "past-days"
    for name in ("back", "book-missed"):
        window.press(name)
    yield "missed-chances"
    for name in ("book-colour", "later", "later", "puzzle-30", "hint", "hint"):
        window.press(name)
    yield "question"
    question = book("swivel", "colour")[29].question
    assert question
    window.press(f"answer-{question.answer}")
    yield "question-answered"
    for name in ("back", "book-duel"):
        window.press(name)
    yield "duels"
    for name in ("later", "puzzle-24", "hint", "hint"):
        window.press(name)
    yield "duel"
    for name in ("leave", "who"):
        window.press(name)
    yield "who"
    for name in ("back", "back", "ladder"):
        window.press(name)
    yield "ladder"
    window.press("back")


def _study(window: Window) -> Iterator[str]:
    for name in ("my-puzzles", "edit-tower"):
        window.press(name)
    for seat in (0, 3, 6):
        window.click(window.idle()["seats"][seat])
    window.wait(lambda report: report.get("waiting") == 0 and report["rows"][0] == "R..R..R...")
    yield "tower-editor"
    for name in ("back", "confirm", "edit-swivel"):
        window.press(name)
    for cell in ("c3", "d4", "e5"):
        window.click(window.idle()["cells"][cell])
    yield "swivel-editor"
    for name in ("make-puzzle", "add-green"):
        window.press(name)
    yield "puzzle-maker"
    for name in ("save", "done", "back", "back"):
        window.press(name)
    yield "my-puzzles"
    window.press("back")
