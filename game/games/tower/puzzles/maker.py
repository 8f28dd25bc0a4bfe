"""Makes a puzzle round one safe run of pulls, and keeps it if the solver finds that it teaches its idea."""

from collections import Counter
from datetime import date
from itertools import accumulate
from math import inf, prod

from game.engine.chance import Draws
from game.engine.puzzle import Puzzle
from game.games.tower.pieces import COLUMN_COLOURS, DOUBTFUL_GAP, SOUND_GAP, Colour, gap_between, gap_without
from game.games.tower.puzzles.ideas import IDEAS, FirstRoll, Idea, Solution
from game.games.tower.puzzles.solver import SOCKET_ORDER, Path, PuzzleSpec, solutions
from game.games.tower.rules import HEIGHT, MOVED, NAME, gaps_in
from physics.dimensions import COLUMNS, SOCKETS

# From Monday, the easiest, to Sunday: an idea, and its storeys. Any change here changes every day's puzzle.
WEEK = (
    ("twins", 5),
    ("gaps-apart", 4),
    ("new-ring", 6),
    ("black-first", 5),
    ("three-legs", 5),
    ("fresh", 7),
    ("five", 6),
)
# Of pulls at random, even if every doubtful storey stands.
MOST_LUCK = 0.1
# A draft with more solutions takes too long to search, for someone who is waiting.
MOST_DAILY_WAYS = 24

# A storey and a socket.
Place = tuple[int, int]


def daily_puzzle(day: date) -> Puzzle:
    return made(*WEEK[day.weekday()], Draws(NAME, day.isoformat()), MOST_DAILY_WAYS)


def made(name: str, storeys: int, draws: Draws, most_ways: float = inf) -> Puzzle:
    """With about that many storeys below the top ring."""
    idea = IDEAS[name]
    while True:
        spec = _drafted(idea, storeys + idea.taller, draws)
        if spec and (path := _teaching_solution(idea, spec, most_ways)):
            return spec.puzzle([step for _, step in path], name)


def _teaching_solution(idea: Idea, spec: PuzzleSpec, most_ways: float) -> Path | None:
    """A solution, if all of them show the idea and luck seldom finds one."""
    lucky = (prod(1 / len(state.takeable) for state, _ in path) for path in solutions(spec, DOUBTFUL_GAP))
    if any(luck > MOST_LUCK or ways > most_ways for ways, luck in enumerate(accumulate(lucky), 1)):
        return None
    found = list(solutions(spec, idea.widest))
    if not (found and all(idea.shown_by(Solution(path)) for path in found)):
        return None
    start = found[0][0][0]
    safe = {column for column in start.takeable if gap_without(start.storeys, column) <= SOUND_GAP}
    return found[0] if safe - {path[0][1][0] for path in found} or not idea.tempts else None


def _drafted(idea: Idea, height: int, draws: Draws) -> PuzzleSpec | None:
    sizes = [3] * height
    levels = draws.shuffled(range(height))
    if idea.legs:
        sizes[levels[0]], sizes[levels[1]] = idea.legs + idea.moves, 4
    else:
        for _ in range(idea.moves + draws.pick((0, 0, 1, 2))):
            sizes[draws.pick(levels[: idea.rich])] += 1
    storeys = [standing(size, draws) for size in sizes]
    pulls = _safe_run(idea, storeys, levels[:1] if idea.legs else levels, draws)
    if pulls is None:
        return None
    on_top = SOCKETS - idea.ring_after if idea.ring_after else draws.pick((0, 2, 4))
    rolls, colours = _coloured(idea, [*storeys, set(SOCKET_ORDER[:on_top])], pulls, draws)
    if max(Counter(colours.values()).values()) > COLUMNS // len(COLUMN_COLOURS):
        return None
    position = position_of(colours, height)
    if idea.legs:
        return PuzzleSpec(position, rolls, gaps_in(levels[0]), SOCKETS - idea.legs)
    if idea.ring_after == idea.moves:
        return PuzzleSpec(position, rolls, HEIGHT, height + 2)
    return PuzzleSpec(position, rolls, MOVED, idea.moves)


def position_of(colours: dict[Place, Colour], top: int) -> str:
    return "/".join(
        "".join(colours.get((level, socket), ".")[0].upper() for socket in range(SOCKETS))
        for level in range(top + 1)
    )


def standing(size: int, draws: Draws) -> set[int]:
    """The sockets of a sound storey."""
    while gap_between(sockets := set(draws.shuffled(range(SOCKETS))[:size])) > SOUND_GAP:
        pass
    return sockets


def _safe_run(idea: Idea, storeys: list[set[int]], levels: list[int], draws: Draws) -> list[Place] | None:
    """Pulls from those levels. Once a new ring is on, its own columns will do."""
    left, pulls = list(map(set, storeys)), []
    for _ in range(idea.ring_after or idea.moves):
        safe = [
            (level, at)
            for level in levels
            for at in sorted(left[level])
            if gap_between(left[level] - {at}) <= idea.widest
        ]
        if not safe:
            return None
        pulls.append(pull := draws.pick(safe))
        left[pull[0]].remove(pull[1])
    return pulls


def _coloured(
    idea: Idea, storeys: list[set[int]], pulls: list[Place], draws: Draws
) -> tuple[tuple[Colour, ...], dict[Place, Colour]]:
    """The rolls, and each column's colour. The rolled colours go mostly to columns that must stay."""
    palette = draws.shuffled(COLUMN_COLOURS)
    count = 1 if idea.moves == 1 else 2 if idea.moves < 5 else 3
    rolled, others = palette[:count], palette[count:]
    rolls = [draws.pick(rolled) for _ in range(idea.moves)]
    colours = dict(zip(pulls, rolls, strict=False))
    if idea.first_roll is not FirstRoll.COLOUR:
        rolls[0] = Colour.BLACK if idea.first_roll is FirstRoll.BLACK else others.pop()
    of_fatal, of_safe = 40 if rolls[0] not in rolled else 65, 30 if idea.tempts else 12
    for level, sockets in enumerate(storeys):
        for socket in sorted(sockets):
            fatal = level < len(storeys) - 1 and gap_between(sockets - {socket}) > DOUBTFUL_GAP
            percent = of_fatal if fatal else of_safe
            colours.setdefault((level, socket), draws.pick(rolled if draws.happens(percent) else others))
    return tuple(rolls), colours
