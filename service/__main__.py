"""Starts the `pog` command."""

import gc


def main() -> None:
    """What is loaded here lasts to the end, so the collector is kept from searching it: a tenth of a short command."""
    gc.disable()
    from service.cli import main as pog

    gc.freeze()
    gc.enable()
    pog(prog_name="pog")


if __name__ == "__main__":
    main()
