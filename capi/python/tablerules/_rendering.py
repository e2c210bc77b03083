"""The render modes that Gymnasium and PettingZoo share."""

import io

import numpy as np
from numpy.typing import NDArray

from tablerules._errors import BadArgumentError
from tablerules._native import View

RENDER_MODES = ("ansi", "human", "rgb_array")

Frame = str | NDArray[np.uint8] | None


def check_render_mode(mode: str | None) -> None:
    """Raises unless it is one of ours, or None."""
    if mode is not None and mode not in RENDER_MODES:
        raise BadArgumentError(f"render_mode must be 'ansi', 'human' or 'rgb_array', not {mode!r}")


def render(view: View, mode: str | None) -> Frame:
    """Pixels for "rgb_array", and else text, which "human" prints."""
    if mode == "rgb_array":
        # Imported here, so that those who never render need neither.
        import resvg_py
        from PIL import Image

        png = resvg_py.svg_to_bytes(svg_string=view.svg(), background="black")
        return np.array(Image.open(io.BytesIO(png)).convert("RGB"))
    if mode != "human":
        return str(view)
    print(view)
    return None
