"""get_sdist.py NAME VERSION FOLDER: unpacks a source distribution from pip's index. pip itself would run its code."""

import html
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen


def main(name: str, version: str, folder: str) -> None:
    # The help shows the index that is in force.
    usage = subprocess.check_output([sys.executable, "-m", "pip", "download", "--help"], text=True)
    index = "".join(re.findall(r"(?s)--index-url.*?\(default\s+(.*?)\)", usage)[0].split())
    page = f"{index.rstrip('/')}/{name}/"
    (link,) = re.findall(rf'href="([^"#]*-{re.escape(version)}\.tar\.gz)', urlopen(page).read().decode())
    data = urlopen(urljoin(page, html.unescape(link))).read()
    with (
        tarfile.open(fileobj=io.BytesIO(data)) as archive,
        tempfile.TemporaryDirectory(dir=Path(folder).parent) as draft,
    ):
        archive.extractall(
            draft, [each for each in archive if each.isfile() and ".." not in each.name and each.name[0] != "/"]
        )
        next(Path(draft).iterdir()).rename(folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
