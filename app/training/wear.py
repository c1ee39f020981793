"""What a grid's lines, the paper and a camera do to a batch of clean cells."""

import torch
from torch import Tensor
from torch.nn import functional

from cells import PATCH


def uniform(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count, 1, 1, 1).uniform_(low, high)


def sometimes(count: int, share: float) -> Tensor:
    return (uniform(count, 0, 1) < share).float()


def ruled(cells: Tensor) -> Tensor:
    count = len(cells)
    along = torch.arange(PATCH) + 0.5
    for shape in ((1, 1, 1, PATCH), (1, 1, PATCH, 1)):
        for edge in (1, PATCH - 1):
            away = (along.view(shape) - edge - torch.randn(count, 1, 1, 1) * 0.7).abs()
            line = (uniform(count, 0, 1) ** 2 * 2 + 0.7 - away).clamp(0, 1)
            cells = torch.maximum(cells, line * uniform(count, 0.1, 1.4) * sometimes(count, 0.85))
    return cells


def moved(cells: Tensor, amount: float) -> Tensor:
    noise = torch.randn(len(cells), 2, 3) * torch.tensor([[0.04, 0.03, 0.04], [0.03, 0.04, 0.04]]) * amount
    grid = functional.affine_grid(torch.eye(2, 3) + noise, list(cells.shape), align_corners=False)
    return functional.grid_sample(cells, grid, padding_mode="border", align_corners=False)


def blurred(cells: Tensor, widest: Tensor) -> Tensor:
    """Gaussian, by other amounts across and down, as a shaken camera does."""
    apart = (torch.arange(PATCH)[:, None] - torch.arange(PATCH)).float()

    def kernel() -> Tensor:
        weights = torch.exp(-((apart / (0.2 + widest * uniform(len(cells), 0.6, 1))) ** 2).clamp(max=40) / 2)
        return weights / weights.sum(-1, keepdim=True)

    return kernel() @ cells @ kernel().transpose(2, 3)


def worn(cells: Tensor, inked: Tensor) -> Tensor:
    """`inked` is 1 for those that are brought to full strength, as FlatGrid does."""
    count = len(cells)
    patchy = functional.interpolate(torch.rand(count, 1, 6, 6), size=PATCH, mode="bilinear")
    cells = cells * (1 - patchy * uniform(count, 0, 0.7) * sometimes(count, 0.4))
    cells = blurred(moved(ruled(cells), 1), uniform(count, 0, 1) ** 3 * 1.4)
    grain = torch.randn_like(cells) * uniform(count, 0, 1) ** 2 * 0.08
    stains = functional.interpolate(torch.randn(count, 1, 10, 10), size=PATCH, mode="bilinear")
    cells = cells + ((grain + stains * uniform(count, 0, 0.09)) + uniform(count, 0, 0.1)).clamp(min=0) * sometimes(count, 0.75)
    peak = cells[:, :, 6:-6, 6:-6].amax((2, 3), keepdim=True).clamp(min=0.3)
    strength = 1 - uniform(count, 0, 0.5) * sometimes(count, 0.15)
    return (cells * (inked * strength / peak + 1 - inked)).clamp(0, 1.2)
