"""The `favhost` command. Only the chosen subcommand is imported, which keeps start-up quick."""

import argparse
import importlib
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence

from host.errors import HostError
from host.log import log_file, start_log
from host.text import tidy

COMMANDS = {
    "play": "host a game by voice, typed, or from a script",
    "games": "list the saved games, recap one or carry on with it",
    "demo": "let synthetic players speak a whole game",
    "hear": "show what the host would make of recordings",
    "bench": "measure accuracy, pace and footprint on this machine",
    "calibrate": "learn how far to trust a recogniser's model",
    "packs": "list, show and check packs of themes",
    "models": "list, fetch, remove and import speech models",
    "doctor": "check that voice play can work, and say how to fix it",
    "service": "start the host at boot",
}
_VERBOSE = "With --verbose, the log is also shown as it is written."
BUG = "stopped by a fault of its own"


def main(argv: Sequence[str] | None = None) -> int:
    # Spare threads would gain the reader little, and spin on the core that the recogniser needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _tolerate_any_encoding()
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        start_log(arguments.verbose)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except HostError as error:
        print("favhost:", "\n".join(map(tidy, str(error).splitlines())), file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Python flushes standard output again at exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        logging.getLogger("host").exception("favhost stopped.")
        print(f"favhost: {BUG}: {type(error).__name__}. See {log_file()}", file=sys.stderr)
        return 1
    return status


def parse(argv: Sequence[str]) -> argparse.Namespace:
    # Taken out first, so that it may stand anywhere, and `--v` still means `--voice`.
    anywhere = argparse.ArgumentParser(prog="favhost", add_help=False, allow_abbrev=False)
    anywhere.add_argument("--verbose", action="store_true")
    common, argv = anywhere.parse_known_args(argv)
    argv = argv or ["play"]
    parser = argparse.ArgumentParser(
        prog="favhost", description="An offline voice host for Eye My Favorite Things."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary, epilog=_VERBOSE)
        if name == argv[0]:
            command = importlib.import_module(f"host.cli.{name}")
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    return parser.parse_args(argv, common)


def _tolerate_any_encoding() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
