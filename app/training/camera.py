"""What a press, a camera and the straightening of its picture do to a board."""

import random

import cv2
import numpy as np

from canvas import SIZE, chance, clouds

# As in core/vision/flat_grid.h.
CELL = 64
FLAT = (SIZE + 2) * CELL


def blurred(pixels: np.ndarray, spread: float) -> np.ndarray:
    """By a lens out of focus, or a hand that shook. The spread is about a standard deviation, in pixels."""
    if spread < 0.8 or chance(0.45):
        return cv2.GaussianBlur(pixels, (0, 0), max(0.1, spread))
    reach = int(2 * spread + 2)
    kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.uint8)
    axes = (1.9 * spread, 1.9 * spread) if chance(0.55) else (2 * spread, 0.4)
    cv2.ellipse(kernel, (16 * reach, 16 * reach), [round(16 * axis) for axis in axes], random.uniform(0, 180), 0, 360,
                255, cv2.FILLED, cv2.LINE_AA, 4)
    return cv2.filter2D(pixels, -1, kernel / np.float32(kernel.sum()))


def lit(pixels: np.ndarray) -> np.ndarray:
    """Unevenly, perhaps with a shadow's edge across it, through a lens that greys the blacks."""
    side = len(pixels)
    light = random.uniform(0.45, 0.95) * (1 + clouds(3, side) * random.uniform(0, 0.13))
    if chance(0.3):
        light *= 1 - random.uniform(0.1, 0.5) * (clouds(3, side) * random.uniform(1, 25)).clip(0, 1)
    light *= 1 + clouds(side // 3, side) * random.uniform(0, 0.025)
    haze = random.uniform(0, 0.5) * random.random()
    cast = np.random.uniform(0.82, 1.05, 3).astype(np.float32)
    return (pixels * np.float32(1 - haze) + 255 * haze) * cv2.merge([light * share for share in cast])


def compressed(pixels: np.ndarray, quality: int) -> np.ndarray:
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1], cv2.IMREAD_COLOR)


def straightened(pixels: np.ndarray, error: float) -> np.ndarray:
    """Each crossing of the grid is missed by about that much of a cell."""
    side = len(pixels)
    even = (np.arange(FLAT, dtype=np.float32) + 0.5) * side / FLAT - 0.5
    across, down = (along + (clouds(SIZE + 1, FLAT) * 0.7 + random.gauss(0, 0.7)) * (error * side / (SIZE + 2))
                    for along in (even[None], even[:, None]))
    return cv2.remap(pixels, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def seen(board: np.ndarray, photo: bool, small_print: bool) -> np.ndarray:
    """Small print is kept legible."""
    cell = random.uniform(36 if small_print else 20, 80)
    if photo and chance(0.3):
        # Ink spreads, or fails to take.
        board = cv2.addWeighted(board, 0.4, random.choice([cv2.erode, cv2.dilate])(board, np.ones((2, 2))), 0.6, 0)
    pixels = cv2.resize(board, (round(cell * (SIZE + 2)),) * 2, interpolation=cv2.INTER_AREA)
    if photo:
        spread = cell * (0.028 if small_print else 0.068) * random.random() ** 1.3
        light = lit(blurred(pixels, spread))
        light += cv2.randn(np.empty_like(light), (0,) * 3, (random.uniform(0, 3) ** 2,) * 3)
        if chance(0.5):
            # A phone smooths the noise, and sharpens what is left.
            light = cv2.GaussianBlur(light, (0, 0), random.uniform(0.3, 0.8))
            light += (light - cv2.GaussianBlur(light, (0, 0), random.uniform(1, 2.5))) * random.uniform(0, 1.3)
        pixels = compressed(light.clip(0, 255).astype(np.uint8), random.randint(35, 95))
    elif chance(0.3):
        pixels = compressed(pixels, random.randint(55, 95))
    return straightened(pixels, random.uniform(0.003, 0.032))
