"""Made-up credentials, in the forms that tool output shows them.

Each is put together at run time from a seeded generator, so the repository holds nothing that looks like one.
"""

import base64
import json
import random
import string
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

ALPHABETS = {
    "a": string.ascii_letters + string.digits,
    "u": string.ascii_letters + string.digits + "-_",
    "b": string.ascii_letters + string.digits + "+/",
    "h": "0123456789abcdef",
    "C": string.ascii_uppercase + string.digits,
    "d": string.digits,
    "l": string.ascii_lowercase,
    "L": string.ascii_uppercase,
    "n": string.ascii_lowercase + string.digits,
    "B": string.ascii_uppercase + "234567",
    "p": string.ascii_letters + string.digits + "!#$%&()*+,-./:;<=>?@[]^_{|}~",
}

# In a recipe, {a36} is 36 characters of alphabet "a". These are known by their shape, wherever they stand.
ISSUED = {
    "afterwit team token": "afterwit_{d2}_{h48}",
    "AWS access key": "AKIA{C16}",
    "AWS temporary key": "ASIA{C16}",
    "Google API key": "AIza{u35}",
    "Google OAuth secret": "GOCSPX-{u28}",
    "Google access token": "ya29.{u90}",
    "GitHub token": "ghp_{a36}",
    "GitHub app token": "ghs_{a36}",
    "GitHub fine-grained token": "github_pat_{a22}_{a59}",
    "GitLab token": "glpat-{u20}",
    "Anthropic key": "sk-ant-api03-{u93}AA",
    "OpenAI key": "sk-{a48}",
    "OpenAI project key": "sk-proj-{u120}",
    "OpenRouter key": "sk-or-v1-{h64}",
    "Groq key": "gsk_{a52}",
    "xAI key": "xai-{a80}",
    "Replicate token": "r8_{a37}",
    "Hugging Face token": "hf_{a34}",
    "Stripe secret key": "sk_live_{a24}",
    "Stripe restricted key": "rk_test_{a99}",
    "Stripe webhook secret": "whsec_{a32}",
    "Slack bot token": "xoxb-{d12}-{d13}-{a24}",
    "Slack app token": "xapp-1-{C11}-{d13}-{h64}",
    "npm token": "npm_{a36}",
    "PyPI token": "pypi-Ag{u150}",
    "RubyGems key": "rubygems_{h48}",
    "Docker token": "dckr_pat_{u27}",
    "SendGrid key": "SG.{u22}.{u43}",
    "Mailgun key": "key-{h32}",
    "Mailchimp key": "{h32}-us{d2}",
    "Twilio key": "SK{h32}",
    "Shopify token": "shpat_{h32}",
    "Square token": "sq0atp-{u22}",
    "DigitalOcean token": "dop_v1_{h64}",
    "Databricks token": "dapi{h32}",
    "Doppler token": "dp.pt.{a43}",
    "Vault token": "hvs.{u90}",
    "Netlify token": "nfp_{a36}",
    "Supabase token": "sbp_{h40}",
    "PlanetScale password": "pscale_pw_{u43}",
    "Linear key": "lin_api_{a40}",
    "Notion token": "ntn_{d11}{a35}",
    "Figma token": "figd_{u40}",
    "Atlassian token": "ATATT3{u180}={C8}",
    "Postman key": "PMAK-{h24}-{h34}",
    "Grafana token": "glsa_{a32}_{h8}",
    "Sentry token": "sntryu_{h64}",
    "Tailscale key": "tskey-auth-{a12}-{a32}",
    "age identity": "AGE-SECRET-KEY-1{C58}",
    "Telegram bot token": "{d10}:AA{u33}",
    "Discord bot token": "MT{a24}.G{u5}.{u38}",
    "Azure client secret": "{a3}8Q~{u34}",
    "JSON Web Token": "eyJ{u33}.eyJ{u70}.{u43}",
    "bcrypt hash": "$2b$12${a53}",
}
# These look like any hash or word, and are known only by the name that they are given.
NAMED = {
    "AWS secret key": ("AWS_SECRET_ACCESS_KEY", "{b40}"),
    "AWS session token": ("AWS_SESSION_TOKEN", "{b400}=="),
    "Azure storage key": ("AZURE_STORAGE_ACCOUNT_KEY", "{b86}=="),
    "Datadog key": ("DD_API_KEY", "{h32}"),
    "Heroku key": ("HEROKU_API_KEY", "{h8}-{h4}-{h4}-{h4}-{h12}"),
    "Cloudflare token": ("CLOUDFLARE_API_TOKEN", "{a1}{u39}"),
    "Twilio auth token": ("TWILIO_AUTH_TOKEN", "{h32}"),
    "Rails secret": ("SECRET_KEY_BASE", "{h128}"),
    "OAuth client secret": ("CLIENT_SECRET", "{a32}"),
    "CI token": ("DEPLOY_TOKEN", "{h40}"),
    "strong password": ("DB_PASSWORD", "{a4}!{a3}#{a4}@{d2}"),
    "weak password": ("ADMIN_PASSWORD", "{l7}{d2}"),
    "password of letters": ("SMTP_PASSWORD", "{l12}"),
}
ANYWHERE = (
    "VALUE",
    "warning: VALUE was rejected (401)",
    '{"text": "first line\\nVALUE\\nlast line"}',
    "+VALUE",
    "     7→VALUE",
    "https://example.test/hook?x=VALUE&y=1",
    "\x1b[32mVALUE\x1b[0m",
)
UNDER_A_NAME = (
    "PATH=/usr/bin\nUPPER=VALUE\nSHELL=/bin/sh",
    "export UPPER='VALUE'",
    'declare -x UPPER="VALUE"',
    "docker run -e UPPER=VALUE image",
    "ENV UPPER VALUE",
    '{"camel": "VALUE", "n": 1}',
    '"{\\"snake\\": \\"VALUE\\"}"',
    "{'snake': 'VALUE'}",
    "service:\n  snake: VALUE\n  port: 80",
    "- name: UPPER\n  value: VALUE",
    "[default]\nsnake = VALUE\n",
    'snake: str = "VALUE"',
    'os.environ["UPPER"] = "VALUE"',
    "<camel>VALUE</camel>",
    "> X-kebab: VALUE\r\n> Accept: */*",
    "tool --kebab=VALUE --verbose",
    "tool --kebab VALUE --verbose",
    "GET /v1/items?snake=VALUE&page=2",
    ".env:3:\x1b[01;31mUPPER\x1b[m=VALUE",
)
# A secret's recipe, and the texts that it stands in.
PLACED = {
    "password in a URL": (
        "{a5}%40{a8}",
        "postgresql://app:VALUE@db.internal:5432/shop",
        "redis://:VALUE@cache:6379/0",
        "mongodb+srv://root:VALUE@cluster0.example.test/?w=majority",
        "fatal: unable to access 'https://ci:VALUE@git.example.test/a.git/'",
    ),
    "password with @ in a URL": ("{a6}@{a8}", "amqp://guest:VALUE@localhost//"),
    "token as a URL's user": ("{h40}", "origin\thttps://VALUE@git.example.test/a.git (fetch)"),
    "bearer header": ("{a40}", "Authorization: Bearer VALUE", '{"authorization": "bearer VALUE"}'),
    "basic header": ("{b26}==", "curl -H 'Authorization: Basic VALUE' localhost"),
    "cookie": ("{a32}", "Cookie: theme=dark; sid=VALUE", "< set-cookie: _s=VALUE; Path=/; HttpOnly"),
    "signed URL": ("{h64}", "https://b.example.test/o?X-Amz-Expires=60&X-Amz-Signature=VALUE"),
    "Azure SAS": ("{a43}%3D", "https://b.example.test/c?sv=2024-01-01&sig=VALUE&se=2030"),
    "Slack webhook": ("{a24}", "https://hooks.slack.com/services/T0000/B0000/VALUE"),
    "Discord webhook": ("{u68}", "https://discord.com/api/webhooks/123456789012345678/VALUE"),
    "connection string": (
        "{a14}",
        "Server=db;User Id=sa;Password=VALUE;Encrypt=true",
        "host=db user=app password=VALUE dbname=shop",
        "app:VALUE@tcp(db:3306)/shop",
    ),
    "password in a command": (
        "{l6}{d3}{l3}",
        "mysql -u root -pVALUE shop",
        "curl -s -u admin:VALUE localhost:9200",
        "sshpass -p 'VALUE' ssh box",
        "docker login -u ci -p VALUE registry.example.test",
        "redis-cli -h cache -a VALUE ping",
        "PGPASSWORD=VALUE psql -h db",
    ),
    "password in SQL": (
        "{a14}",
        "ALTER USER app WITH PASSWORD 'VALUE';",
        "CREATE USER a IDENTIFIED BY 'VALUE';",
    ),
    "password in prose": (
        "{l7}{d3}",
        "my password is VALUE, don't share it",
        "The password for staging is VALUE.",
    ),
    ".netrc": ("{a20}", "machine api.example.test\n  login me\n  password VALUE"),
    ".pgpass": ("{a16}", "db.internal:5432:shop:app:VALUE"),
    ".npmrc": ("{h8}-{h4}-{h4}-{h4}-{h12}", "//packages.example.test/:_authToken=VALUE"),
    "Docker config": ("{b38}==", '{"auths": {"r.example.test": {"auth": "VALUE"}}}'),
    "kubeconfig key": ("{b300}", "    client-key-data: LS0tLS1CRUdJTiVALUE"),
    "private passage": (
        "{l8} {l8}",
        "a <private>VALUE</private> b",
        "<PRIVATE>\nVALUE\n</PRIVATE>",
        "<private>VALUE",
    ),
}
KEY_LABELS = (
    "RSA PRIVATE KEY",
    "EC PRIVATE KEY",
    "OPENSSH PRIVATE KEY",
    "PRIVATE KEY",
    "PGP PRIVATE KEY BLOCK",
)


class Sample(NamedTuple):
    kind: str
    secret: str
    text: str
    command: str | None = None  # that printed the text

    def survives(self, redacted: str) -> bool:
        """Whether any eight characters in a row of the secret are left."""
        shown = redacted.replace("\0", "")
        return any(self.secret[at : at + 8] in shown for at in range(max(len(self.secret) - 7, 1)))


def make(recipe: str, chance: random.Random) -> str:
    parts = []
    for literal, field, _, _ in string.Formatter().parse(recipe):
        parts += [literal, *(chance.choices(ALPHABETS[field[0]], k=int(field[1:])) if field else ())]
    return "".join(parts)


def samples(seed: int = 0) -> Iterator[Sample]:
    chance = random.Random(seed)
    for kind, recipe in ISSUED.items():
        secret = make(recipe, chance)
        for form in (*ANYWHERE, *(_spelled(form, "SERVICE_API_KEY") for form in UNDER_A_NAME)):
            yield Sample(kind, secret.rpartition(":")[2], form.replace("VALUE", secret))
    for kind, (name, recipe) in NAMED.items():
        secret = make(recipe, chance)
        yield from (
            Sample(kind, secret, _spelled(form, name).replace("VALUE", secret)) for form in UNDER_A_NAME
        )
    for kind, (recipe, *forms) in PLACED.items():
        secret = make(recipe, chance)
        yield from (Sample(kind, secret, form.replace("VALUE", secret)) for form in forms)
    for label in KEY_LABELS:
        yield from _private_keys(label, chance)


def _spelled(form: str, name: str) -> str:
    first, *others = name.lower().split("_")
    spellings = {
        "camel": first + "".join(word.title() for word in others),
        "snake": name.lower(),
        "kebab": name.lower().replace("_", "-"),
        "UPPER": name,
    }
    for mark, spelling in spellings.items():
        form = form.replace(mark, spelling)
    return form


def _private_keys(label: str, chance: random.Random) -> Iterator[Sample]:
    body = base64.b64encode(chance.randbytes(490)).decode()
    lines = [f"-----BEGIN {label}-----", *textwrap.wrap(body, 64), f"-----END {label}-----"]
    for shown in (lines, lines[:5], lines[-5:]):
        for text in (
            "\n".join(shown),
            "\r\n".join(shown),
            json.dumps({"pem": "\n".join(shown)}),
            json.dumps(json.dumps({"pem": "\n".join(shown)})),
            "\n".join(f"{number:6}\t{line}" for number, line in enumerate(shown, 1)),
            "\n".join(f"-{line}" for line in shown),
            "\n".join(f'    "{line}\\n"' for line in shown),
            " ".join(shown),
        ):
            yield Sample(label.lower(), body, text)
