"""A run as a page in a notebook."""

from __future__ import annotations

import html
import os
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from .notices import tell
from .viewer import HOW_TO_INSTALL, find_command


@dataclass(frozen=True)
class Page:
    """What `roadstage share` wrote. A notebook draws it as a cell's last value, or when it is given to `display`."""

    html: str = field(repr=False)
    #: In CSS pixels.
    height: int

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="Roadstage" srcdoc="{html.escape(self.html)}" sandbox="allow-scripts allow-downloads" '
            f'allow="fullscreen" style="width:100%;height:{self.height}px;border:0"></iframe>'
        )


def flags_of(options: dict[str, object]) -> list[str]:
    """`color_by="speed"` is `--color-by=speed`. True is a switch, and a list has commas between its items."""
    flags = []
    for name, value in options.items():
        # `from` is a keyword, and so is written `from_`.
        flag = "--" + name.rstrip("_").replace("_", "-")
        if value is True:
            flags.append(flag)
        elif isinstance(value, (list, tuple)):
            flags.append(f"{flag}={','.join(map(str, value))}")
        elif value is not None and value is not False:
            flags.append(f"{flag}={value}")
    return flags


def show(*files: str | os.PathLike[str], height: int = 520, **options: object) -> Page:
    """Makes a page of recordings, logs or a `.sumocfg`. `options` are those of `roadstage share`."""
    command = find_command()
    if not command:
        raise RuntimeError(HOW_TO_INSTALL)
    # A name that starts with a dash would be taken for a flag.
    names = [os.path.join(".", file) if os.fspath(file).startswith("-") else os.fspath(file) for file in files]
    with tempfile.TemporaryDirectory(prefix="roadstage-") as folder:
        path = Path(folder, "page.html")
        done = subprocess.run(
            [*command, "share", *names, *flags_of(options), f"--out={path}"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode != 0 or not path.exists():
            raise RuntimeError(f"roadstage share wrote no page: {(done.stderr + done.stdout).strip()}")
        for line in done.stderr.splitlines():
            if line.startswith("warning"):
                tell(line)
        return Page(path.read_text(encoding="utf-8"), int(height))
