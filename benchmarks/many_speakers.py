"""A children's ward: reply time and memory with 1, 2 and 20 beds on one `voicehost` process.

    python -m benchmarks.many_speakers assistant|upload|satellite [--beds 1,2,20] [--seconds 120]

Each bed has its own dice and a synthetic child who answers every 8 seconds. Without --takes, the
voice's cache starts empty.
"""

import argparse
import asyncio
import json
import os
import shutil
import socket
import sys
import tempfile
import time

import numpy as np
import psutil

from benchmarks.speaker_children import AssistantChild, SatelliteChild, UploadChild, rehearse
from voicehost.runtime.conversation import Watcher

CHILDREN = {"assistant": AssistantChild, "upload": UploadChild, "satellite": SatelliteChild}


class Prompter(Watcher):
    """Stands in for the captions, and tells a bed's child what the answers are."""

    def __init__(self, *, show_heard, label):
        self._bed = label.strip("[] ")

    def replied(self, turn):
        if (reply := turn.reply).parts:
            answers = [choice.phrase for choice in reply.choices] if reply.asking else []
            news = {"bed": self._bed, "answers": answers, "asking": reply.asking, "intent": reply.intent}
            sys.stdout.write(json.dumps(news) + "\n")
            sys.stdout.flush()


def be_the_host(arguments):
    from voicehost import cli
    from voicehost.cli import service

    service.Captions = Prompter
    return cli.main([*arguments, "--captions", "--recognizer", "moonshine"])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def prompt(output, children):
    by_name = {child.name: child for child in children}
    async for line in output:
        news = json.loads(line)
        by_name.get(news["bed"], children[0]).prompt(news)


async def weigh(process, sizes):
    while True:
        sizes.append(process.memory_info().rss / 1e6)
        await asyncio.sleep(0.2)


async def measure(route, beds, seconds, takes, home):
    port = free_port()
    children = [CHILDREN[route](number, takes, port) for number in range(beds)]
    if route == "satellite":
        command = ["speaker", *[await child.open() for child in children]]
    else:
        command = ["serve", "--uri", f"tcp://127.0.0.1:{port}"]
    host = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "benchmarks.many_speakers", "host", *command),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"VOICEHOST_HOME": home},
    )
    try:
        while b"serving" not in (line := await host.stderr.readline()) and b"is listening" not in line:
            assert line, "voicehost did not start"
        process, sizes, pings = psutil.Process(host.pid), [], []
        process.cpu_percent()
        began, own_time = time.monotonic(), time.process_time()
        chores = [prompt(host.stdout, children), weigh(process, sizes), children[0].keep_pinging(pings)]
        chores = [asyncio.create_task(chore) for chore in chores]
        await asyncio.gather(*(child.play(began + seconds) for child in children))
        cores, own_cores = process.cpu_percent() / 100, (time.process_time() - own_time) / seconds
        for chore in chores:
            chore.cancel()
    finally:
        host.terminate()
        await host.communicate()
    waits = [wait for child in children for wait in child.waits]
    return {
        "beds": beds,
        "answers": len(waits),
        "understood": sum(child.understood for child in children),
        "p50 ms": 1000 * np.percentile(waits, 50),
        "p95 ms": 1000 * np.percentile(waits, 95),
        "ping p99 ms": 1000 * np.percentile(pings, 99),
        "MB": np.median(sizes[-len(sizes) // 4 :]),
        "peak MB": max(sizes),
        "host CPU %": 100 * cores,
        "children CPU %": 100 * own_cores,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("route", choices=CHILDREN)
    parser.add_argument("--beds", default="1,2,20")
    parser.add_argument("--seconds", type=float, default=120, help="for each number of beds")
    parser.add_argument("--takes", help="a folder of the voice's sentences, from `voicehost voice --prepare`")
    args = parser.parse_args()
    takes, rows = rehearse(), []
    for beds in map(int, args.beds.split(",")):
        with tempfile.TemporaryDirectory() as home:
            if args.takes:
                shutil.copytree(args.takes, f"{home}/takes")
            rows.append(asyncio.run(measure(args.route, beds, args.seconds, takes, home)))
        if len(rows) == 1:
            print("| " + " | ".join(rows[0]) + " |\n" + "|---" * len(rows[0]) + "|")
        print("| " + " | ".join(f"{value:.0f}" for value in rows[-1].values()) + " |", flush=True)
    few, many = rows[0], rows[-1]
    if further := many["beds"] - few["beds"]:
        print(
            f"\np95: {many['p95 ms'] / few['p95 ms']:.2f}x from {few['beds']} to {many['beds']} beds; "
            f"each further bed takes {(many['MB'] - few['MB']) / further:.1f} MB "
            f"({(many['peak MB'] - few['peak MB']) / further:.1f} MB at the peak)."
        )


if __name__ == "__main__":
    sys.exit(be_the_host(sys.argv[2:]) if sys.argv[1:2] == ["host"] else main())
