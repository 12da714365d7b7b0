"""The agents that afterwit can be installed into."""

from dataclasses import dataclass
from pathlib import Path

from afterwit.errors import InvalidInput
from afterwit.install.claude import ClaudeCode
from afterwit.install.command import problem_with
from afterwit.install.settings_file import SettingsFile

# Another agent is a row here, a row in hook/hosts.py and an adapter in extract/hosts/.
INSTALLERS = {installer.name: installer for installer in (ClaudeCode(),)}


@dataclass(frozen=True)
class InstalledHook:
    host: str
    file: Path
    event: str
    command: str
    problem: str  # empty if it can run


def installer_for(host: str) -> ClaudeCode:
    try:
        return INSTALLERS[host.strip().lower()]
    except KeyError:
        raise InvalidInput(f"unknown host {host[:60]!r}; use one of {', '.join(INSTALLERS)}") from None


def installed_hooks() -> list[InstalledHook]:
    """Ours, in the user's settings and the current folder's. BadConfiguration if one does not parse."""
    return [
        InstalledHook(installer.name, path, event, command, problem_with(command))
        for installer in INSTALLERS.values()
        for path in dict.fromkeys(map(installer.settings_path, (None, Path.cwd())))
        for event, command in installer.installed(SettingsFile(path))
    ]
