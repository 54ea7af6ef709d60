"""Runs `yut`, for those whose scripts folder is not on the PATH."""

import os
import signal
import subprocess
import sys
from importlib.metadata import files


def main() -> None:
    installed = [file for file in files("dice-yut") or [] if file.name in ("yut", "yut.exe")]
    if not installed:
        sys.exit("The yut program is missing. Install dice-yut again.")
    command = [str(installed[0].locate()), *sys.argv[1:]]
    if sys.platform == "win32":
        # There exec does not wait. Ctrl-C reaches yut too, which cleans up and then ends.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call(command))
    else:
        os.execv(command[0], command)


if __name__ == "__main__":
    main()
