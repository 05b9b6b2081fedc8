"""What pip calls to build Tora from a checkout or a git URL."""

import subprocess
from pathlib import Path


class UnsupportedOperation(Exception):
    """Tells a front end to build the wheel from the checkout itself."""


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    built = subprocess.run(["bash", "scripts/wheel", wheel_directory], stdout=subprocess.PIPE, text=True)
    if built.returncode != 0:
        raise SystemExit(built.returncode)
    return Path(built.stdout.strip()).name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    raise UnsupportedOperation("Tora has no sdist. Build the wheel from a checkout.")
