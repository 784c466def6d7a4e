"""Where the bundled files are, in a checkout or under an install prefix."""

from pathlib import Path

from dybbt_ros.core.errors import InputError, MissingError


def config_folder() -> Path:
    here = Path(__file__).resolve()
    if (here.parents[2] / "package.xml").is_file():
        return here.parents[2] / "config"
    for prefix in here.parents:
        if (folder := prefix / "share" / "dybbt_ros" / "config").is_dir():
            return folder
    raise MissingError("dybbt_ros's share folder is missing. Install the package again.")


def domain_file(domain: str) -> Path:
    """The file that a path or a bundled name stands for."""
    bundled = {file.stem: file for file in (config_folder() / "domains").glob("*.yaml")}
    if Path(domain).expanduser().is_file():
        return Path(domain).expanduser()
    if domain in bundled:
        return bundled[domain]
    raise InputError(f"There is no domain file '{domain}'. Give a path, or a bundled name: {', '.join(bundled)}.")
