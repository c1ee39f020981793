"""A network of convolutions, and its file.

For each layer the file has five integers of 32 bits: its window, stride and padding, and its counts of inputs and
outputs. Its weights follow, by row, column, input and output, and then its biases, as half floats. All is
little-endian. Every layer but the last is rectified.
"""

import numpy as np
from torch import Tensor, nn


class Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int, window: int = 3, stride: int = 1, dense: bool = False) -> None:
        """A dense one has a window as large as its input."""
        super().__init__()
        self.shape = (window, stride, 0 if dense else window // 2, inputs, outputs)
        self.convolution = nn.Conv2d(inputs, outputs, *self.shape[:3], bias=False)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, values: Tensor) -> Tensor:
        return self.norm(self.convolution(values)).relu_()

    def folded(self) -> tuple[Tensor, Tensor]:
        scale = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
        return self.convolution.weight.permute(2, 3, 1, 0) * scale, self.norm.bias - self.norm.running_mean * scale


class Scores(nn.Conv2d):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs, 1)
        self.shape = (1, 1, 0, inputs, outputs)

    def folded(self) -> tuple[Tensor, Tensor]:
        return self.weight.permute(2, 3, 1, 0), self.bias


def file_of(network: nn.Sequential) -> bytes:
    return b"".join(np.array(layer.shape, "<i4").tobytes()
                    + b"".join(part.detach().numpy().astype("<f2").tobytes() for part in layer.folded())
                    for layer in network)
