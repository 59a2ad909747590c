"""Tensor values from a seed.

Stored programs depend on every number made here, so a recipe never changes: add another.
They rest on `random.Random`, whose stream Python keeps stable, and on exact arithmetic.
Exported scripts copy these functions, so they use nothing but torch and `random`.
"""

import random

import torch


def uniform(count: int, seed: int) -> torch.Tensor:
    stream = random.Random(seed)
    return torch.tensor([stream.random() for _ in range(count)], dtype=torch.float64)


def small_integers(count: int, seed: int, dtype: torch.dtype) -> torch.Tensor:
    """Shuffled whole numbers around zero, all different as far as the dtype allows."""
    ranks = uniform(count, seed).argsort(stable=True)
    if dtype == torch.bool:
        return (ranks + seed) % 2 == 1
    room = {torch.uint8: 256, torch.int8: 255, torch.bfloat16: 512, torch.float16: 4096}
    span = min(count + 2, room.get(dtype, 65535))
    return ((ranks + seed % 3) % span - (span // 2 if dtype.is_signed else 0)).to(dtype)


def random_values(count: int, seed: int, dtype: torch.dtype) -> torch.Tensor:
    """Bell-shaped floats within 4 of zero, or integers within 100."""
    first, second = uniform(2 * count, seed).view(2, count)
    if dtype.is_floating_point:
        return ((first - second) * 4).to(dtype)
    if dtype == torch.bool:
        return first < 0.5
    return (first * 201 - 100 if dtype.is_signed else first * 256).floor().to(dtype)


def special_values(count: int, seed: int, dtype: torch.dtype) -> torch.Tensor:
    """Ties and zeros, with NaN, infinities and the dtype's limits at a rate set by the seed."""
    if dtype == torch.bool:
        return uniform(count, seed) < (0.0, 0.1, 0.9, 1.0)[seed % 4]
    plain: list[float]
    if dtype.is_floating_point:
        info = torch.finfo(dtype)
        plain = [0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.0, 2.5]
        rare = [torch.nan, torch.inf, -torch.inf, torch.nan, info.max, info.min, info.tiny, 1e-4]
    else:
        low, high = torch.iinfo(dtype).min, torch.iinfo(dtype).max
        plain = [0, 0, 1, 1, 2, 3, 7, -1 if low else 128]
        rare = [low, high, low + 1, high - 1, high // 2, high // 2 + 1, low, high]
    which, rarity = uniform(2 * count, seed).view(2, count)
    is_rare = rarity < (0.02, 0.1, 0.3, 0.6)[seed % 4]
    return torch.tensor(plain + rare, dtype=dtype)[(which * 8).long() + 8 * is_rare]


def positive_values(count: int, seed: int, dtype: torch.dtype) -> torch.Tensor:
    """Floats in (0, 1) or integers from 1 to 7: divisors, shifts, variances, probabilities."""
    if dtype.is_floating_point:
        return (((uniform(count, seed) * 63).floor() + 1) / 64).to(dtype)
    return ((uniform(count, seed) * 7).floor() + 1).to(dtype)


def ascending_values(count: int, seed: int, dtype: torch.dtype) -> torch.Tensor:
    """Sorted whole numbers with repeats, for the boundaries of a search."""
    low = -4 if dtype.is_signed else 0
    return ((uniform(count, seed) * 9).floor() + low).sort().values.to(dtype)


def every_value(count: int, seed: int, dtype: torch.dtype) -> torch.Tensor:
    """The values of a half-precision dtype in the order of their bits. Others get float16's."""
    bits = (torch.arange(count) + seed).to(torch.int16)
    return bits.view(dtype if dtype.itemsize == 2 else torch.float16).to(dtype)


def indices(count: int, seed: int, bound: int) -> torch.Tensor:
    return (uniform(count, seed) * bound).long()


def signed_indices(count: int, seed: int, bound: int) -> torch.Tensor:
    return (uniform(count, seed) * 2 * bound).long() - bound


def unique_indices(count: int, seed: int, bound: int) -> torch.Tensor:
    """Any `bound` values in a row are all different."""
    return uniform(bound, seed).argsort(stable=True)[torch.arange(count) % bound]


def scaled_values(count: int, seed: int, bound: int) -> torch.Tensor:
    """Floats within `1 / bound` of zero, made fast enough for the weights of a model."""
    stream = random.Random(seed)
    data = bytearray().join(stream.randbytes(1 << 12) for _ in range(count // 2048 + 1))
    return torch.frombuffer(data, dtype=torch.int16)[:count].double() / (32768 * bound)


RECIPES = {
    "small-integers": small_integers,
    "random": random_values,
    "special": special_values,
    "positive": positive_values,
    "ascending": ascending_values,
    "every-value": every_value,
}
# These take a bound in place of a dtype.
INDEX_RECIPES = {
    "scaled": scaled_values,
    "indices": indices,
    "signed-indices": signed_indices,
    "unique-indices": unique_indices,
}
