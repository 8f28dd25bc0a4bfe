"""Whose turn it is, and who is out."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Turns:
    seats: int
    current: int
    out: tuple[int, ...] = ()

    def clockwise(self) -> list[int]:
        """The seats still playing, starting from the current one."""
        ring = ((self.current + step) % self.seats for step in range(self.seats))
        return [seat for seat in ring if seat not in self.out]

    def passed(self) -> "Turns":
        others = [seat for seat in self.clockwise() if seat != self.current]
        return replace(self, current=others[0]) if others else self

    def eliminated(self) -> "Turns":
        """The current seat is out, and the turn passes."""
        return replace(self, out=(*self.out, self.current)).passed()
