"""Starts the `pog` command."""

import gc
import sys


def main() -> None:
    """What is loaded here lasts to the end, so the collector is kept from searching it: a tenth of a short command."""
    gc.disable()
    try:
        from service.cli import main as pog
    except KeyboardInterrupt:
        sys.exit(130)  # as `exits.INTERRUPTED`, which is not loaded yet

    gc.freeze()
    gc.enable()
    pog(prog_name="pog")


if __name__ == "__main__":
    main()
