"""Where `pog-referee.exe` starts. In a clone, `python -m service.desktop` behaves as it does."""

from multiprocessing import freeze_support

if __name__ == "__main__":
    freeze_support()  # the program is run again as each of its own workers, which must get no further

    from service.cli.program import main

    main()
