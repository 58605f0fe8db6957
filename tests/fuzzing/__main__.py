"""Runs one reader under atheris (`pip install atheris`), guided by coverage. Exits with 1 if it found a fault."""

import argparse
import json
import os
import random
import sys
import tempfile
import time
import traceback
from pathlib import Path

import atheris

OF_FILES = not {"save", "log"}.isdisjoint(sys.argv[1:])
GUIDED_BY = ["importers.vassal"] if OF_FILES else ["importers", "engine", "service"]  # watched code is much slower

with atheris.instrument_imports(include=GUIDED_BY):
    import engine.audit.live  # noqa: F401
    import importers.text.record
    import importers.vassal.checking  # noqa: F401
    import service.extension.advice
    import service.extension.telling  # noqa: F401
    from importers.unzipped import XZ_MARK
    from service.cli.commands.demo import SAMPLES
    from tests.fuzzing import documents, following, playing, saves

SAMPLE = {"save": "sample.vsav", "log": "sample.vlog"}
FOLLOWING = {
    "gestures": lambda: following.gesture_seeds(recorded_stretches=4),
    "extension": following.extension_seeds,
    "game": following.game_seeds,
}
PLAYING = {"play": lambda: playing.play_seeds(random.Random(1), 200), "text": playing.text_seeds}
MEGABYTES = 600  # with the fuzzer's own


def json_target(requests, mutated, run, every=1):
    def mutate(data, rng):
        try:
            return documents.encode(mutated(dict(json.loads(data)), rng, requests))
        except (ValueError, TypeError, LookupError, RecursionError):
            return documents.encode(rng.choice(requests))

    return list(map(documents.encode, requests[::every])), mutate, run


def file_target(kind, paths):
    seeds = [seed for path in paths or [SAMPLES / SAMPLE[kind]] for seed in saves.seeds(path)]
    seeds += [] if paths else saves.played_seeds(kind == "log")
    return seeds, saves.mutated, saves.judge


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzzing", description=__doc__)
    parser.add_argument("target", choices=["position", *SAMPLE, *FOLLOWING, *PLAYING])
    parser.add_argument("files", nargs="*", type=Path, help="small saves or logs to start from, in place of the sample")
    parser.add_argument("--inputs", type=int, default=5000, help="how many to try")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.target == "position":
        seeds, mutate, run = json_target(documents.seeds(3), documents.mutated, documents.ask_everything, every=5)
    elif args.target in FOLLOWING:
        seeds, mutate, run = json_target(list(FOLLOWING[args.target]()), following.mutated, following.ask)
    elif args.target in PLAYING:
        seeds, mutate, run = json_target(list(PLAYING[args.target]()), playing.mutated, playing.ask)
    else:
        seeds, mutate, run = file_target(args.target, args.files)
    folder = Path(tempfile.mkdtemp(prefix=f"pog-fuzz-{args.target}-"))
    (corpus := folder / "corpus").mkdir()
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    faults, results = set(), []

    def one_input(data):
        """Keeps the first input of each kind of fault, and goes on."""
        try:
            results.append(run(data))
        except Exception as error:
            results.append(False)
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (kind := (type(error), frame.filename, frame.lineno)) not in faults:
                faults.add(kind)
                (kept := folder / f"fault-{len(faults)}").write_bytes(data)
                print(f"FAULT in {kept}\n{traceback.format_exc(limit=-6)}", flush=True)
        if len(results) >= args.inputs:
            counts = f"{len(results)} inputs, {sum(results)} of them readable, {len(faults)} faults"
            print(f"{args.target}: {counts}, {time.process_time():.0f} s of processor time", flush=True)
            for form, count in sorted(saves.FORMS_SENT.items()):
                print(f"  {count:6} {form}", flush=True)
            os._exit(bool(faults))  # libFuzzer never returns

    def custom_mutator(data, max_size, seed):
        rng = random.Random(seed)
        if OF_FILES and rng.random() < 0.5:  # or nearly all the work would go into files that are already unreadable
            data = rng.choice(seeds)
        blind = rng.random() < 0.25 or data.startswith((b"PK", XZ_MARK))
        return atheris.Mutate(data, max_size) if blind else mutate(data, rng)[:max_size]

    flags = [f"-seed={args.seed}", f"-max_len={2 * max(map(len, seeds))}", "-timeout=60", f"-artifact_prefix={folder}/"]
    flags.append(f"-rss_limit_mb={MEGABYTES}")
    atheris.Setup([sys.argv[0], *flags, "-verbosity=0", str(corpus)], one_input, custom_mutator=custom_mutator)
    atheris.Fuzz()


main()
