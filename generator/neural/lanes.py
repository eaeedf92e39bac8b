"""A batch as several searches side by side, each on its own share of the cores.

A step is hundreds of small operations. Threads that share each one mostly wait for each other.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import torch

from ..methods.beam.settings import BeamSettings
from ..search.trace import Trace
from .batch import search_batch
from .network import Network

MOST_LANES = 4  # each reads all the weights at every step, and they share Python's one lock


def lanes(network: Network) -> int:
    """How many searches may run side by side."""
    return min(MOST_LANES, torch.get_num_threads()) if network.device.type == "cpu" else 1


@cache
def _pool(count: int) -> ThreadPoolExecutor:
    """A pool that is kept, since each of its threads holds buffers and compiled kernels."""
    return ThreadPoolExecutor(count)


def search_in_lanes(network: Network, texts: Sequence[str], settings: BeamSettings) -> list[Trace]:
    """Like `search_batch`, with the texts dealt out to the lanes in turn."""
    threads = torch.get_num_threads()
    count = min(lanes(network), len(texts))
    if count == 1:
        return search_batch(network, texts, settings)

    def lane(number: int) -> list[Trace]:
        torch.set_num_threads(threads // count)
        return search_batch(network, texts[number::count], settings)

    try:
        by_lane = list(_pool(count).map(lane, range(count)))
    finally:
        torch.set_num_threads(threads)
    return [by_lane[index % count][index // count] for index in range(len(texts))]
