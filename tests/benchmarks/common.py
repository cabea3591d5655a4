import gc
from pathlib import Path
from time import perf_counter

ROOT = Path(__file__).parents[2]
PEAK_MEGABYTES = (
    'int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024 // 10**6'  # on Linux
)


def seconds(action, *arguments):
    began = perf_counter()
    action(*arguments)
    return perf_counter() - began


def interleaved(contestants, rounds):
    """The best time of each, in seconds. They take turns, so that a busy moment hits them all alike."""
    times = [[] for _ in contestants]
    for _ in range(rounds):
        for contestant, its_times in zip(contestants, times, strict=True):
            gc.collect()
            its_times.append(seconds(contestant))
    return list(map(min, times))


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
