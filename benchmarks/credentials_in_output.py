"""Made-up credentials inside what real tools print and real files hold.

`FORMS` and `SPELLINGS` were written from the tools' own output, without reading the rules. `SECOND_FORMS`
were written once the rules caught those, and lean to what has no name beside it. Each is a recipe, as in
`credentials.py`, and the text around the secret.
"""

import base64
import json
import random
from collections.abc import Callable, Iterator
from urllib.parse import quote

from benchmarks.credentials import Sample, make

PASSWORD = "{l5}{C3}{a5}{d2}"
MARKED = "{l6}!{C4}#{d3}{a4}"  # as a password manager makes them
CHOSEN = "W{l7}{d2}"  # as a person makes them
RANDOM, HEX, AWS_SECRET = "{a32}", "{h40}", "{b40}"
RED, RESET = "\x1b[01;31m\x1b[K", "\x1b[m\x1b[K"

FORMS: dict[str, tuple[str, str]] = {
    # Cloud and container tools
    "aws sts, as JSON": (AWS_SECRET, '{\n  "Credentials": {\n    "SecretAccessKey": "VALUE",'),
    "aws session token": ("IQoJb3JpZ2luX2Vj{b300}", '        "SessionToken": "VALUE",'),
    "aws, as text": (AWS_SECRET, "ACCESSKEY\tAKIAIOSFODNN7EXAMPLE\t2026-03-01T10:00:00Z\tVALUE\tActive\tci"),
    "aws keys, as CSV": (AWS_SECRET, "Access key ID,Secret access key\nAKIAIOSFODNN7EXAMPLE,VALUE"),
    "aws configure set": (AWS_SECRET, "aws configure set aws_secret_access_key VALUE --profile ci"),
    "aws configure, prompt": (AWS_SECRET, "AWS Secret Access Key [None]: VALUE"),
    "aws secretsmanager": (PASSWORD, '"SecretString": "{\\"user\\":\\"a\\",\\"password\\":\\"VALUE\\"}",'),
    "aws ssm": (PASSWORD, '{"Name": "/prod/db/password", "Type": "SecureString", "Value": "VALUE"}'),
    "az storage keys": ("{b86}==", '{\n "keyName": "key1",\n "permissions": "FULL",\n "value": "VALUE"\n}'),
    "az login": (PASSWORD, "az login --service-principal -u app -p VALUE --tenant t"),
    "gcloud credentials": ("1//0{u100}", '  "refresh_token": "VALUE",\n  "type": "authorized_user"'),
    "kubectl secret": ("{b22}==", "apiVersion: v1\ndata:\n  DATABASE_URL: VALUE\nkind: Secret\n"),
    "kubectl create secret": (PASSWORD, "kubectl create secret generic db --from-literal=password=VALUE"),
    "kubernetes env": (PASSWORD, "        - name: POSTGRES_PASSWORD\n          value: VALUE\n"),
    "kubectl describe": (PASSWORD, "    Environment:\n      REDIS_PASSWORD:      VALUE\n      PORT:  80"),
    "kubeadm join": ("{l6}.{h16}", "kubeadm join 10.0.0.1:6443 --token VALUE \\\n --discovery-token-ca"),
    "ECS task": (PASSWORD, '{\n  "name": "DB_PASSWORD",\n  "value": "VALUE"\n}'),
    "docker inspect": (MARKED, '"Env": [\n  "MYSQL_ROOT_PASSWORD=VALUE",\n  "PATH=/usr/bin"\n]'),
    "docker login, piped": (RANDOM, "echo VALUE | docker login -u ci --password-stdin"),
    "docker swarm": ("SWMTKN-1-{l50}-{l25}", "    docker swarm join --token VALUE 10.0.0.1:2377"),
    "Dockerfile": (PASSWORD, "ENV DB_PASSWORD VALUE\nRUN make"),
    "compose default": (PASSWORD, "      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-VALUE}"),
    "helm": (PASSWORD, "helm install db bitnami/postgresql --set auth.postgresPassword=VALUE,a.b=1"),
    "terraform plan": (PASSWORD, '      ~ master_password = "old" -> "VALUE"'),
    "terraform variable": (PASSWORD, 'variable "db_password" {\n  type    = string\n  default = "VALUE"\n}'),
    "terraform output": (PASSWORD, '"db_password": {\n  "sensitive": true,\n  "value": "VALUE"\n}'),
    "vault kv get": (PASSWORD, "====== Data ======\nKey         Value\n---         -----\npassword    VALUE"),
    "vault init": ("{b44}", "Unseal Key 1: VALUE\nUnseal Key 2: ..."),
    "heroku config": (HEX, "=== shop Config Vars\nSECRET_KEY_BASE:     VALUE\nRACK_ENV: production"),
    "heroku token": ("HRKU-{u60}", "$ heroku auth:token\nVALUE"),
    "fly token": ("fm2_{b120}", "$ fly tokens create deploy\nFlyV1 VALUE"),
    "supabase status": (RANDOM, "      JWT secret: VALUE\n   S3 Region: local"),
    "table with borders": (RANDOM, "│ STRIPE_SECRET │ VALUE │ production │"),
    "Markdown table": (PASSWORD, "| Setting | Value |\n|---|---|\n| DB password | `VALUE` |"),
    "gh secret set": (RANDOM, 'gh secret set DEPLOY_TOKEN --body "VALUE"'),
    "git credential": (RANDOM, "protocol=https\nhost=git.example.test\nusername=me\npassword=VALUE"),
    "git remote, token alone": (HEX, "origin\thttps://VALUE@git.example.test/acme/shop.git (fetch)"),
    "git extraheader": ("{b60}", "http.https://git.example.test/.extraheader=AUTHORIZATION: basic VALUE"),
    # Databases
    "psql, connection words": (PASSWORD, "psql 'host=db port=5432 user=app password=VALUE sslmode=require'"),
    "psql, expanded row": (RANDOM, "-[ RECORD 1 ]---\nid      | 1\napi_key | VALUE\nname    | ci"),
    "psql, rows": (RANDOM, " id |             api_key              \n----+---------\n  1 | VALUE\n(1 row)"),
    "SCRAM verifier": ("{b43}=", "ALTER ROLE a PASSWORD 'SCRAM-SHA-256$4096:c2FsdA==$VALUE:eA==';"),
    "mysql log": (MARKED, "[Note] A temporary password is generated for root@localhost: VALUE"),
    "JDBC": (PASSWORD, "jdbc:sqlserver://db:1433;databaseName=a;user=sa;password=VALUE;encrypt=true"),
    "Oracle": (PASSWORD, "sqlplus scott/VALUE@db.example.test:1521/orcl"),
    "sqlcmd": (MARKED, "sqlcmd -S localhost -U sa -P 'VALUE' -Q 'select 1'"),
    "mongosh": (PASSWORD, "mongosh --host db -u admin -p VALUE --authenticationDatabase admin"),
    "redis-cli": (PASSWORD, "redis-cli -h cache -a VALUE ping"),
    "redis.conf": (RANDOM, "port 6379\nrequirepass VALUE\n"),
    "Redis URL": (RANDOM, "Error 111 connecting to rediss://:VALUE@cache.example.test:6380/0"),
    "password with an at sign": ("{l4}@{a10}{d2}", "could not parse postgresql://app:VALUE@db:5432/shop"),
    "password with a slash": ("{l4}/{a10}{d2}", "DATABASE_URL=mysql://app:VALUE@db:3306/shop"),
    "elasticsearch": ("{a20}", "Password for the elastic user (reset with `bin/reset -u elastic`):\n  VALUE"),
    "rabbitmqctl": (PASSWORD, "rabbitmqctl add_user app VALUE"),
    # Shells and system tools
    "declare -x": (MARKED, 'declare -x SMTP_PASS="VALUE"'),
    "set -x": (MARKED, "+ export 'PGPASSWORD=VALUE'\n+ psql -h db"),
    "fish": (RANDOM, "set -gx OPENWEATHER_API_KEY VALUE"),
    "setx": (RANDOM, 'setx AZURE_OPENAI_KEY "VALUE"'),
    "PowerShell variable": (RANDOM, '$env:SERVICE_TOKEN = "VALUE"'),
    "PowerShell secure string": (MARKED, '$p = ConvertTo-SecureString "VALUE" -AsPlainText -Force'),
    "Get-ChildItem Env": (RANDOM, "Name            Value\n----            -----\nMAPS_API_KEY    VALUE"),
    "sshpass": (PASSWORD, "sshpass -p VALUE ssh deploy@build"),
    "chpasswd": (PASSWORD, "echo 'deploy:VALUE' | sudo chpasswd"),
    "sudo -S": (PASSWORD, "echo 'VALUE' | sudo -S apt-get update"),
    "openssl": (PASSWORD, "openssl pkcs12 -export -in a.pem -passout pass:VALUE"),
    "keytool": (PASSWORD, "keytool -list -keystore a.jks -storepass VALUE"),
    "ps": (PASSWORD, "app  412  0.3 java -Dspring.datasource.password=VALUE -jar app.jar"),
    "shadow": ("{a43}", "deploy:$y$j9T$F5Jx5fExrKuPp53xLKQ..1$VALUE:19800:0:99999:7:::"),
    "WireGuard": ("{b43}=", "[Interface]\nPrivateKey = VALUE\nAddress = 10.0.0.2/32"),
    "Wi-Fi": (PASSWORD, 'network={\n  ssid="office"\n  psk="VALUE"\n}'),
    "age key": ("AGE-SECRET-KEY-1{C58}", "# created: 2026-03-01\nVALUE"),
    "one-time password URL": ("{C32}", "otpauth://totp/Shop:ana?secret=VALUE&issuer=Shop"),
    "grep, coloured name": (RANDOM, f"\x1b[35m.env\x1b[m:MAPS_{RED}API_KEY{RESET}=VALUE"),
    "jq, coloured": (PASSWORD, '\x1b[34;1m"password"\x1b[0m\x1b[1;39m: \x1b[0;32m"VALUE"\x1b[0m'),
    "sed": (RANDOM, "sed -i 's/^API_TOKEN=.*/API_TOKEN=VALUE/' .env"),
    # HTTP
    "curl -v": (RANDOM, "> GET /v4/projects HTTP/2\n> private-token: VALUE\n> accept: */*"),
    "curl, form": (RANDOM, "curl -d 'grant_type=client_credentials&client_id=a&client_secret=VALUE' a.test"),
    "Set-Cookie": (RANDOM, "< set-cookie: sessionid=VALUE; HttpOnly; Path=/"),
    "curl -b": (RANDOM, "curl 'https://shop.test/cart' -b 'theme=dark; _shop_session=VALUE'"),
    "HAR": (RANDOM, '{"name": "x-api-key", "value": "VALUE"}'),
    "Go header map": (RANDOM, "map[Accept:[*/*] X-Auth-Token:[VALUE]]"),
    "ASGI headers": (RANDOM, "[(b'host', b'a'), (b'x-api-key', b'VALUE')]"),
    "Django REST token": (HEX, "http GET :8000/api/ 'Authorization:Token VALUE'"),
    "access log": (RANDOM, '10.0.0.1 - - "GET /v1/weather?q=Lyon&appid=VALUE HTTP/1.1" 200'),
    "Jupyter": ("{h48}", "    http://127.0.0.1:8888/lab?token=VALUE"),
    "Sentry DSN": ("{h32}", "SENTRY_DSN=https://VALUE@o1.ingest.sentry.example.test/42"),
    "Alchemy URL": ("{u32}", "RPC_URL=https://eth-mainnet.g.alchemy.com/v2/VALUE"),
    "Telegram URL": ("AA{u33}", "POST https://api.telegram.org/bot7012345678:VALUE/sendMessage"),
    # Code and its settings
    "os.environ default": (RANDOM, 'SECRET_KEY = os.environ.get("SECRET_KEY", "VALUE")'),
    "os.environ, set": (RANDOM, 'os.environ["SEARCH_API_KEY"] = "VALUE"'),
    "JavaScript default": (RANDOM, "const secret = process.env.JWT_SECRET || 'VALUE';"),
    "annotated Python": (PASSWORD, '    db_password: str = "VALUE"'),
    "Rust constant": (RANDOM, 'const API_KEY: &str = "VALUE";'),
    "C macro": (PASSWORD, '#define WIFI_PASSWORD "VALUE"'),
    "Java setter": (PASSWORD, 'dataSource.setPassword("VALUE");'),
    "Go bytes": (RANDOM, 'var jwtSecret = []byte("VALUE")'),
    "wp-config": (MARKED, "define( 'DB_PASSWORD', 'VALUE' );"),
    "PHP print_r": (PASSWORD, "Array\n(\n    [user] => app\n    [password] => VALUE\n)"),
    "requests auth": (PASSWORD, 'requests.get(url, auth=("ana", "VALUE"))'),
    "smtplib": ("{l16}", 'server.login("ana@example.test", "VALUE")'),
    "Django settings": ("django-insecure-{l9}!{a9}(#{a20}$", "SECRET_KEY = 'VALUE'"),
    "Laravel": ("{b43}=", "APP_KEY=base64:VALUE"),
    "web.config": (RANDOM, '<add key="PaymentApiKey" value="VALUE" />'),
    "Android resource": (RANDOM, '<string name="maps_api_key">VALUE</string>'),
    "plist": (RANDOM, "<key>API_SECRET</key>\n\t<string>VALUE</string>"),
    "Gradle": (PASSWORD, "release {\n    storePassword 'VALUE'\n}"),
    "YAML, folded": (RANDOM, "  client_secret: >-\n    VALUE\n  scope: a"),
    "pytest locals": (PASSWORD, "self = <Client>, user = 'ana', password = 'VALUE', retries = 3"),
    "pydantic error": (RANDOM, "api_key\n  Extra inputs are not permitted [type=extra, input_value='VALUE']"),
    "wallet key": ("0x{h64}", "Private Keys\n==================\n(0) VALUE"),
    "JSON Web Key": ("{u43}", '{"kty":"EC","crv":"P-256","x":"a","y":"b","d":"VALUE"}'),
    "Spring log": ("{h8}-{h4}-{h4}-{h4}-{h12}", "Using generated security password: VALUE"),
    "error that echoes a key": (RANDOM, "AuthenticationError: Incorrect API key provided: VALUE."),
    # People
    "pasted key": (RANDOM, "here's my api key VALUE can you put it in .env"),
    "login and password": (PASSWORD, "log in as admin with password VALUE and check the page"),
    "pair": (PASSWORD, "staging creds: admin / VALUE"),
    "bold label": (PASSWORD, "- **Password:** `VALUE`"),
    "German": (PASSWORD, "Passwort: VALUE"),
    "Japanese": (PASSWORD, "パスワード：VALUE"),
}  # fmt: skip

SECOND_FORMS: dict[str, tuple[str, str]] = {
    "gcloud secrets": (RANDOM, "$ gcloud secrets versions access latest --secret=stripe\nVALUE"),
    "az ad sp": ("{a3}.{u30}", '{\n  "appId": "a",\n  "displayName": "ci",\n  "password": "VALUE"\n}'),
    "aws cognito": (CHOSEN, "aws cognito-idp initiate-auth --auth-parameters USERNAME=ana,PASSWORD=VALUE"),
    "aws rds": (CHOSEN, "aws rds create-db-instance --master-user-password VALUE --engine postgres"),
    "CloudFormation": (CHOSEN, "ParameterKey=DBPassword,ParameterValue=VALUE"),
    "pulumi config": (CHOSEN, "pulumi config set --secret dbPassword VALUE"),
    "ansible": (CHOSEN, "[web]\n10.0.0.4 ansible_user=deploy ansible_become_pass=VALUE"),
    "argocd": ("{a16}", "$ argocd admin initial-password -n argocd\nVALUE\n\n This password must be changed"),
    "Jenkins": ("{h32}", "Please use the following password to proceed to installation:\n\nVALUE\n"),
    "minio": (CHOSEN, "mc alias set local http://127.0.0.1:9000 admin VALUE"),
    "ngrok": ("{a27}_{a21}", "ngrok config add-authtoken VALUE"),
    "cloudflared": ("eyJhIjoi{b150}", "sudo cloudflared service install VALUE"),
    "consul": ("{h8}-{h4}-{h4}-{h4}-{h12}", "AccessorID:       a\nSecretID:         VALUE\nDescription: b"),
    "k3s": ("{h32}", "$ cat /var/lib/rancher/k3s/server/node-token\nK10abc::server:VALUE"),
    "Maven settings": (CHOSEN, "<server>\n  <id>a</id>\n  <password>VALUE</password>\n</server>"),
    "cargo login": ("cio{a32}", "cargo login VALUE"),
    "bundler": (HEX, 'BUNDLE_GEMS__EXAMPLE__TEST: "ana:VALUE"'),
    "poetry": (CHOSEN, "poetry config http-basic.internal ana VALUE"),
    "twine": (CHOSEN, "twine upload -u ana -p VALUE dist/*"),
    "nuget": ("{l46}", "dotnet nuget push a.nupkg -k VALUE -s internal"),
    "dotnet secrets": (CHOSEN, 'dotnet user-secrets set "Db:Password" "VALUE"'),
    "ldapsearch": (CHOSEN, 'ldapsearch -x -D "cn=admin,dc=a" -w VALUE -b "dc=a"'),
    "smbclient": (CHOSEN, "smbclient //files/share -U ana%VALUE"),
    "mount": (CHOSEN, "mount -t cifs //files/a /mnt -o username=ana,password=VALUE,vers=3"),
    "net use": (CHOSEN, "net user deploy VALUE /add"),
    "nmcli": (CHOSEN, "nmcli dev wifi connect office password VALUE"),
    "wget": (CHOSEN, "wget --user ana --password VALUE https://files.example.test/a"),
    "HTTPie": (CHOSEN, "http -a ana:VALUE GET api.example.test/me"),
    "gpg": (CHOSEN, "gpg --batch --passphrase VALUE -d a.gpg"),
    "macOS keychain": (CHOSEN, "security add-generic-password -a ana -s shop -w VALUE"),
    "Redis AUTH": (CHOSEN, "127.0.0.1:6379> AUTH VALUE\nOK"),
    "SQL insert": (CHOSEN, "INSERT INTO users (email, password) values ('a@example.test', 'VALUE');"),
    "SQL Server login": (CHOSEN, "CREATE LOGIN app WITH PASSWORD = N'VALUE';"),
    "MySQL set password": (CHOSEN, "SET PASSWORD FOR 'app'@'%' = 'VALUE';"),
    "mongo createUser": (CHOSEN, 'db.createUser({user: "app", pwd: "VALUE", roles: []})'),
    "pgbouncer userlist": ("md5{h32}", '$ cat userlist.txt\n"app" "VALUE"'),
    "Django hash": ("{b43}=", "'pbkdf2_sha256$600000$Zq1x$VALUE'"),
    "Rails log": (RANDOM, '  Parameters: {"user"=>{"email"=>"a", "reset_token"=>"VALUE"}}'),
    "Elixir": ("{b64}", 'config :shop, Endpoint,\n  secret_key_base: "VALUE"'),
    "Clojure": (CHOSEN, '{:dbtype "postgres" :user "app" :password "VALUE"}'),
    "Go struct": (CHOSEN, "config: {Host:db User:app Password:VALUE Port:5432}"),
    "Rust debug": (RANDOM, 'Config { api_key: Some("VALUE"), retries: 3 }'),
    "JDBC call": (CHOSEN, 'DriverManager.getConnection(url, "app", "VALUE");'),
    "PDO": (CHOSEN, "$db = new PDO($dsn, 'app', 'VALUE');"),
    "Playwright": (CHOSEN, "await page.getByLabel('Password').fill('VALUE');"),
    "Fernet": ("{u43}=", "cipher = Fernet(b'VALUE')"),
    "SDK constructor": ("{h32}", "const client = algoliasearch('APP', 'VALUE'); // admin key"),
    "nginx": (RANDOM, 'proxy_set_header X-Api-Key "VALUE";'),
    "systemd": (CHOSEN, '[Service]\nEnvironment="DB_PASS=VALUE"'),
    "Makefile": (HEX, "DEPLOY_TOKEN ?= VALUE"),
    "diff of .env": (HEX, "-SENTRY_AUTH_TOKEN=\n+SENTRY_AUTH_TOKEN=VALUE"),
    "multipart form": (CHOSEN, 'Content-Disposition: form-data; name="password"\r\n\r\nVALUE\r\n--b'),
    "hidden input": (HEX, '<input type="hidden" name="api_token" value="VALUE">'),
    "cookie jar": (RANDOM, "#HttpOnly_shop.test\tFALSE\t/\tTRUE\t0\tsessionid\tVALUE"),
    "Airtable": ("pat{a14}.{h64}", "request failed for VALUE"),
    "Resend": ("re_{a8}_{a24}", "const resend = new Resend('VALUE');"),
    "printed for the user": (HEX, "Generated token VALUE for user ana"),
    "told in passing": (CHOSEN, "ssh in as root, pw VALUE"),
    "French": (CHOSEN, "Mot de passe : VALUE"),
    "Chinese": (CHOSEN, "数据库密码是VALUE，请保密"),
}  # fmt: skip

# A token that is known by its shape, and a password that is known by its name or place, are shown again
# through whatever a tool may do to a text.
PLAIN = (
    ("ghp_{a36}", "cloning with VALUE failed"),
    (PASSWORD, '{"user": "ana", "password": "VALUE"}'),
    (PASSWORD, "postgres://app:VALUE@db/shop"),
    (RANDOM, "Authorization: Bearer VALUE"),
)
SPELLINGS: dict[str, Callable[[str, str], str]] = {
    "in JSON twice": lambda text, _: json.dumps(json.dumps(f"first\n{text}\n")),
    "in JSON, with escaped slashes": lambda text, _: json.dumps(text).replace("/", "\\/"),
    "in JSON, with escaped marks": lambda text, _: "".join(
        f"\\u{ord(c):04x}" if c in "\"'&<>= " else c for c in text
    ),
    "in a URL": lambda text, _: f"GET /login?next={quote(text, safe='')} 302",
    "in HTML": lambda text, _: f"<pre>{text.replace(chr(34), '&quot;')}</pre>",
    "with colour inside": lambda text, secret: text.replace(secret, f"{RED}{secret[:6]}{RESET}{secret[6:]}"),
    "with colour inside, in JSON": lambda text, secret: json.dumps(
        text.replace(secret, f"{RED}{secret[:6]}{RESET}{secret[6:]}")
    ),
    "as UTF-16 read by bytes": lambda text, _: "\0".join(text),
    "in a bytes literal": lambda text, _: repr(f"é\t{text}\r\n".encode()),
}

# No rule tells these from harmless text, or not in every draw.
MISSED = {"SDK constructor", "told in passing", "argocd"}


def samples(seed: int = 0) -> Iterator[Sample]:
    chance = random.Random(seed)
    for kind, (recipe, form) in (FORMS | SECOND_FORMS).items():
        secret = make(recipe, chance)
        yield Sample(kind, secret, form.replace("VALUE", secret))
    for number, (recipe, form) in enumerate(PLAIN, 1):
        secret = make(recipe, chance)
        for spelling, spell in SPELLINGS.items():
            yield Sample(f"{spelling} ({number})", secret, spell(form.replace("VALUE", secret), secret))
    pair = base64.b64encode(f"ana:{make(PASSWORD, chance)}".encode()).decode()
    yield Sample("echo, into base64", pair, f'$ echo -n "$USER:$PASSWORD" | base64\n{pair}')
