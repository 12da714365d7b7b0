"""Changes a list of paths in config.toml, and leaves the rest of the file as its user wrote it."""

from collections.abc import Callable
from pathlib import Path

from afterwit.client.home import ensure_home, home_folder, write_private
from afterwit.defaults import CONFIG_FILE
from afterwit.errors import BadConfiguration
from afterwit.text.cleaning import decode


def change_list(name: str, change: Callable[[list[str]], list[str]]) -> None:
    import tomlkit

    path = Path(ensure_home(home_folder()), CONFIG_FILE).resolve()
    try:
        config = tomlkit.parse(decode(path.read_bytes()) if path.exists() else "")
    except tomlkit.exceptions.TOMLKitError as error:
        raise BadConfiguration(f"{path} is not valid TOML and was left as it is: {error}") from None
    listed = config.unwrap().get(name, [])
    if isinstance(listed, str):
        listed = [part.strip() for part in listed.split(",") if part.strip()]
    if not (isinstance(listed, list) and all(isinstance(each, str) for each in listed)):
        raise BadConfiguration(f"{name} in {path} is not a list of paths; write each in quotes")
    config[name] = change(listed)
    write_private(str(path), config.as_string().encode("utf-8", "replace"))
