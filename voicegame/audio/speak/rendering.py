"""What turns text into sound. It imports no synthesiser, since effects alone need none."""

from typing import TYPE_CHECKING, Protocol, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Rendering: TypeAlias = "tuple[NDArray[np.float32], int]"


class SynthesisFailed(Exception):
    pass


class Renderer(Protocol):
    def render(self, text: str, voice: str, rate: int) -> Rendering:
        """Mono samples with no silence at either end, and their rate."""
