"""The jobs that `compare` times: a kernel, its grid, and its arguments."""

from dataclasses import dataclass

import numpy as np
from numpy import float16, float32, float64, uint8, uint32


@dataclass
class Out:
    """A buffer that starts as zeros. The emulator's result must be the C baseline's, to within `tolerance`."""

    count: int
    dtype: type = uint32
    tolerance: float = 0


@dataclass
class Job:
    kernel: str
    grid: tuple
    arguments: tuple
    block: tuple = (256,)
    level: str = "-O2"


rng = np.random.default_rng(0)


def words(n, bound=2**32, dtype=uint32):
    return rng.integers(0, bound, n, dtype=dtype)


def whole(n, dtype):
    """Small whole numbers, whose sums of products are exact in any order."""
    return rng.integers(-8, 9, n).astype(dtype)


def normal(n, dtype=float32):
    return rng.standard_normal(n).astype(dtype)


def saxpy(n, passes, level):
    arguments = float32(2.5), normal(n), normal(n), Out(n, float32), n, passes
    return Job("saxpy", (n // 256, passes), arguments, level=level)


def gemm(kernel, n, tile, block, a, b, c):
    return Job(kernel, (n // tile, n // tile), (a, b, c, n), block)


def spmv(n):
    starts = np.concatenate([[0], np.cumsum(words(n, 32))]).astype(uint32)
    return Job("spmv", (n // 256,), (starts, words(starts[-1], n), normal(starts[-1]), normal(n), Out(n, float32), n))


K, M = 1 << 10, 1 << 20

# By the name of the .cl and .c files that hold them. The inputs are made only when a job is run.
SUITES = {
    "standard": {
        "copy": lambda: Job("copy", (8 * K, 8), (words(8 * M), Out(8 * M), 2 * M, 8)),
        "saxpy": lambda: saxpy(4 * M, 4, "-O2"),
        "gather": lambda: Job("gather", (16 * K, 4), (words(M), words(4 * M, M), Out(4 * M), 4 * M, 4)),
        "lds_dma": lambda: Job("lds_dma", (4 * K, 6), (words(4 * M), Out(4 * M), 4 * M, 6)),
        "reduce": lambda: Job("reduce", (48 * K,), (words(12 * M), Out(48 * K), 12 * M)),
        "histogram": lambda: Job("histogram", (2 * K,), (words(32 * M, 256, uint8), Out(256), 32 * M)),
        "hash": lambda: Job("hash", (K,), (words(256 * K), Out(256 * K), 256 * K, 256)),
        "mandelbrot": lambda: Job("mandelbrot", (48, 36), (Out(768 * 576), 768, 576, float32(3 / 768), 256), (16, 16)),
        "sgemm_tiled": lambda: gemm("sgemm_tiled", 512, 16, (16, 16), *normal((2, 256 * K)), Out(256 * K, float32)),
        "hgemm_mfma": lambda: gemm("hgemm_mfma", K, 32, (256,), *whole((2, M), float16), Out(M, float32)),
        "scratch": lambda: Job("scratch", (512,), (words(128 * K), Out(128 * K), 128 * K, 192)),
    },
    "varied": {
        "hgemm_inexact": lambda: gemm("hgemm_mfma", K, 32, (256,), *normal((2, M), float16), Out(M, float32, 1e-3)),
        "saxpy_O0": lambda: saxpy(2 * M, 1, "-O0"),
        "dgemm_tiled": lambda: gemm("dgemm_tiled", 512, 16, (16, 16), *normal((2, 256 * K), float64), Out(256 * K, float64)),
        "packed_f16": lambda: Job("packed_f16", (4 * K,), (normal(2 * M, float16), Out(2 * M, float16), M)),
        "fp8_dot": lambda: Job("fp8_dot", (2 * K,), (*words((2, 16 * M), 128, uint8), Out(512 * K, float32), 512 * K)),
        "unaligned": lambda: Job("unaligned", (64 * K,), (words(16 * M + 1), Out(16 * M + 1), 16 * M)),
        "scatter": lambda: Job("scatter", (32 * K,), (rng.permutation(8 * M).astype(uint32), Out(8 * M), 8 * M)),
        "transpose": lambda: Job("transpose", (125, 125), (normal(4000**2), Out(4000**2, float32), 4000), (32, 8)),
        "stencil": lambda: Job("stencil", (256, 256), (normal(16 * M), Out(16 * M, float32), 4 * K), (16, 16)),
        "softmax": lambda: Job("softmax", (16 * K,), (normal(16 * M), Out(16 * M, float32, 1e-6), 16 * K), (64,)),
        "nbody": lambda: Job("nbody", (32,), (normal(32 * K), Out(8 * K, float32, 1e-5), 8 * K)),
        "collatz": lambda: Job("collatz", (K,), (Out(256 * K), 256 * K)),
        "spmv": lambda: spmv(512 * K),
    },
}
