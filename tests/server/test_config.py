import json
import re

import pytest

from afterwit.cli.config import describe_settings
from afterwit.settings import Settings, variable_name
from tests.server.steps import assert_refused
from tests.support.tools import REPOSITORY


def test_each_value_says_where_it_came_from(idle):
    idle.home.mkdir()
    (idle.home / "config.toml").write_text('claims = "deny"\nworkers = 3\n')
    settings = idle.run("config", "--json", env={"AFTERWIT_WORKERS": "4"}).json["settings"]
    shown = {name: (setting["value"], setting["source"]) for name, setting in settings.items()}
    assert shown.keys() == Settings.model_fields.keys()
    assert shown["claims"] == ("deny", "config.toml")
    assert shown["workers"] == (4, "environment")
    assert shown["dedup_threshold"] == (0.85, "default")
    assert idle.run("config", "AFTERWIT_CLAIMS").stdout == "claims\tconfig.toml\tdeny\n"


def test_an_unknown_setting_is_named(idle):
    assert_refused(idle.run("config", "colour", check=False), 4, "no setting 'colour'")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("token", "hunter2"),
        ("llm_key", "hunter2"),
        ("embedding_key", "hunter2"),
        ("database_url", "postgresql://me:hunter2@db/memory"),
        ("database_url", "postgresql://me:a@b/hunter2@db/memory"),
        ("database_url", "postgresql://me:a?hunter2@db/memory"),
        ("database_url", "postgresql://db/memory?password=hunter2&sslmode=require"),
        ("database_url", "postgresql://db/memory?password=a@hunter2"),
        ("database_url", "host=db password=hunter2"),
        ("replica_urls", "postgresql://one/memory,postgresql://me:hunter2@two/memory"),
        ("redis_url", "redis://:hunter2@cache"),
        ("llm_url", "https://me:hunter2@llm.example/v1?api-key=hunter2"),
    ],
)
def test_secrets_are_masked(tmp_path, monkeypatch, name, value):
    monkeypatch.setenv(variable_name(name), value)
    settings = describe_settings(tmp_path)
    assert "hunter2" not in json.dumps(settings)
    assert "****" in str(settings[name]["value"])


def test_the_manual_lists_every_setting_with_its_default_and_no_other():
    manual = (REPOSITORY / "docs/reference/settings.md").read_text(encoding="utf-8")
    documented = dict(re.findall(r"^\| `([a-z_]+)` \|([^|]*)\|", manual, re.MULTILINE))
    assert documented.keys() == Settings.model_fields.keys()
    for name, field in Settings.model_fields.items():
        if not field.is_required() and field.default not in (None, ()):
            assert f"`{field.default}`".lower() == documented[name].strip().lower(), name
