"""PyBullet's clients, used again rather than disconnected.

Each holds about 25 MB. Freed, that leaves a hole in the heap which smaller things split, so that the next
client needs fresh memory.
"""

from physics.bullet import bullet


class ClientPool:
    """Keep one for each kind of world: emptying a client does not restore all its settings."""

    def __init__(self) -> None:
        self._spare: list[int] = []

    def borrow(self) -> int:
        return self._spare.pop() if self._spare else int(bullet.connect(bullet.DIRECT))

    def give_back(self, client: int) -> None:
        bullet.resetSimulation(physicsClientId=client)
        self._spare.append(client)
