"""Made-up credentials as commands print them. A hook is told the command and its output apart.

They were written without reading the rules. Each is a command, its output, and a recipe, as in
`credentials.py`, for VALUE and for OTHER. A recipe in the output itself makes something that is no secret.
"""

import random
from collections.abc import Iterator

from benchmarks.credentials import Sample, make

FORMS: dict[str, tuple[str, ...]] = {
    "openssl rand base64": ("openssl rand -base64 32", "VALUE", "{b43}="),
    "openssl rand hex": ("openssl rand -hex 32", "VALUE", "{h64}"),
    "python token_urlsafe": (
        "python -c 'import secrets; print(secrets.token_urlsafe(32))'", "VALUE", "{u43}",
    ),
    "pwgen": ("pwgen -s 20 1", "VALUE", "{a20}"),
    "rails secret": ("bin/rails secret", "VALUE", "{h128}"),
    "laravel key": ("php artisan key:generate --show", "base64:VALUE", "{b43}="),
    "phoenix secret": ("mix phx.gen.secret", "VALUE", "{b64}"),
    "wg genkey": ("wg genkey", "VALUE", "{b43}="),
    "wg showconf": (
        "sudo wg showconf wg0",
        "[Interface]\nListenPort = 51820\nPrivateKey = VALUE\n\n[Peer]\nPresharedKey = OTHER\n"
        "AllowedIPs = 10.8.0.2/32",
        "{b43}=", "{b43}=",
    ),
    "age-keygen": ("age-keygen", "# created: 2025-03-02T10:11:12Z\nVALUE", "AGE-SECRET-KEY-1{C58}"),
    "fernet key": (
        "python -c 'from cryptography.fernet import Fernet; print(Fernet.generate_key())'",
        "b'VALUE'",
        "{u43}=",
    ),
    "gcloud access token": ("gcloud auth print-access-token", "VALUE", "ya29.a0{u180}"),
    "gcloud secret": ("gcloud secrets versions access latest --secret=db-main", "VALUE", "{a24}"),
    "aws configure get": ("aws configure get aws_secret_access_key", "VALUE", "{b40}"),
    "aws ecr password": (
        "aws ecr get-login-password --region eu-west-1", "VALUE", "eyJwYXlsb2FkIjoi{b600}==",
    ),
    "aws ssm parameter": (
        "aws ssm get-parameter --name /prod/db --with-decryption",
        '{{\n    "Parameter": {{\n        "Name": "/prod/db",\n'
        '        "Type": "SecureString",\n        "Value": "VALUE",\n        "Version": 3\n'
        "    }}\n}}",
        "{a28}",
    ),
    "aws create-access-key text": (
        "aws iam create-access-key --user-name ci --output text",
        "ACCESSKEY\tVALUE\t2025-03-02T10:11:12+00:00\tOTHER\tActive\tci",
        "AKIA{B16}", "{b40}",
    ),
    "az storage keys table": (
        "az storage account keys list -n shopfiles -o table",
        "KeyName    Permissions    Value\n---------  -------------  -----\n"
        "key1       FULL           VALUE\nkey2       FULL           OTHER",
        "{b86}==", "{b86}==",
    ),
    "az keyvault secret": (
        "az keyvault secret show --vault-name shop --name smtp --query value -o tsv", "VALUE", "{a32}",
    ),
    "az service principal": (
        "az ad sp create-for-rbac --name deploy",
        '{{\n  "displayName": "deploy",\n  "password": "VALUE"\n}}',
        "{a3}8Q~{u34}",
    ),
    "kubectl secret decoded": (
        "kubectl -n argocd get secret argocd-initial-admin-secret -o "
        "jsonpath='{.data.password}' | base64 -d",
        "VALUE",
        "{a16}",
    ),
    "kubectl secret yaml": (
        "kubectl get secret mail -o yaml",
        "apiVersion: v1\ndata:\n  relay: VALUE\nkind: Secret\nmetadata:\n  name: mail\ntype: Opaque",
        "{b43}=",
    ),
    "kubeadm join": (
        "kubeadm token create --print-join-command",
        "kubeadm join 10.0.0.4:6443 --token abc123.VALUE --discovery-token-ca-cert-hash sha256:{h64}",
        "{n16}",
    ),
    "k3s node token": ("sudo cat /var/lib/rancher/k3s/server/node-token", "K10{h64}::server:VALUE", "{h32}"),
    "docker swarm": ("docker swarm join-token -q worker", "VALUE", "SWMTKN-1-{n50}-{n25}"),
    "vault operator init": (
        "vault operator init -key-shares=2 -key-threshold=2",
        "Unseal Key 1: VALUE\nUnseal Key 2: OTHER\n\n"
        "Vault initialized with 2 key shares and a key threshold of 2.",
        "{b44}", "{b44}",
    ),
    "vault approle": (
        "vault write -f auth/approle/role/ci/secret-id",
        "Key                   Value\n---                   -----\nsecret_id             VALUE\n"
        "secret_id_ttl         0s",
        "{h8}-{h4}-{h4}-{h4}-{h12}",
    ),
    "consul keygen": ("consul keygen", "VALUE", "{b43}="),
    "nomad acl bootstrap": (
        "nomad acl bootstrap",
        "Accessor ID  = {h8}-{h4}-{h4}-{h4}-{h12}\nSecret ID    = VALUE\n"
        "Name         = Bootstrap Token\nType         = management",
        "{h8}-{h4}-{h4}-{h4}-{h12}",
    ),
    "terraform output raw": ("terraform output -raw db_password", "VALUE", "{p20}"),
    "pass show": ("pass show work/registry", "VALUE\nlogin: deploy", "{p25}"),
    "op read": ("op read op://dev/postgres/password", "VALUE", "{a20}"),
    "macos keychain": ("security find-generic-password -s registry -w", "VALUE", "{a24}"),
    "git credential fill": (
        "printf 'host=git.example.com\\nprotocol=https\\n' | git credential fill",
        "protocol=https\nhost=git.example.com\nusername=ana\npassword=VALUE",
        "{h40}",
    ),
    "jenkins first start": (
        "docker logs jenkins",
        "Jenkins initial setup is required. An admin user has been created and a password generated.\n"
        "Please use the following password to proceed to installation:\n\nVALUE\n\n"
        "This may also be found at: /var/jenkins_home/secrets/initialAdminPassword",
        "{h32}",
    ),
    "mysql temporary password": (
        "grep temporary /var/log/mysqld.log",
        "2025-03-02T10:11:12.123456Z 6 [Note] [MY-010454] [Server] A temporary password is "
        "generated for root@localhost: VALUE",
        "{p12}",
    ),
    "elasticsearch reset": (
        "bin/elasticsearch-reset-password -u elastic -b",
        "Password for the [elastic] user successfully reset.\nNew value: VALUE",
        "{u20}",
    ),
    "elasticsearch api key": (
        "curl -s -XPOST localhost:9200/_security/api_key -d @key.json",
        '{{"name":"ingest","api_key":"VALUE","encoded":"OTHER"}}',
        "{u22}", "{b58}==",
    ),
    "jupyter server list": (
        "jupyter server list",
        "Currently running servers:\nhttp://localhost:8888/?token=VALUE :: /home/ana/notebooks",
        "{h48}",
    ),
    "influx auth list": (
        "influx auth list",
        "ID\t\t\tDescription\tToken\t\tUser Name\n{h16}\tana's Token\tVALUE\tana",
        "{u86}==",
    ),
    "django drf token": (
        "python manage.py drf_create_token ana", "Generated token VALUE for user ana", "{h40}",
    ),
    "stripe listen": (
        "stripe listen --forward-to localhost:4242",
        "> Ready! You are using Stripe API Version [2024-06-20]. Your webhook signing secret "
        "is VALUE (^C to quit)",
        "whsec_{h64}",
    ),
    "supabase status": (
        "supabase status",
        "         API URL: http://127.0.0.1:54321\n   S3 Access Key: VALUE\n   S3 Secret Key: OTHER\n"
        "       S3 Region: local",
        "{h32}", "{h64}",
    ),
    "fly token": ("fly tokens create deploy", "FlyV1 VALUE", "fm2_{b300}"),
    "heroku token": ("heroku auth:token", "VALUE", "HRKU-{h8}-{h4}-{h4}-{h4}-{h12}"),
    "firebase ci": (
        "firebase login:ci",
        "Success! Use this token to login on a CI server:\n\nVALUE\n\n"
        'Example: firebase deploy --token "$FIREBASE_TOKEN"',
        "1//0{u98}",
    ),
    "minio service account": (
        "mc admin user svcacct add local ana",
        "Access Key: VALUE\nSecret Key: OTHER\nExpiration: no-expiry",
        "{C20}", "{b40}",
    ),
    "ceph auth": (
        "ceph auth get client.backup", '[client.backup]\n\tkey = VALUE\n\tcaps mon = "allow r"', "AQ{b36}==",
    ),
    "rclone config show": (
        "rclone config show b2", "[b2]\ntype = b2\naccount = {h25}\nkey = VALUE", "K005{b27}",
    ),
    "nats nkey": ("nk -gen user", "VALUE", "SUA{B55}"),
    "tsig key": (
        "tsig-keygen ddns", 'key "ddns" {{\n\talgorithm hmac-sha256;\n\tsecret "VALUE";\n}};', "{b43}=",
    ),
    "google authenticator": (
        "google-authenticator -t -d -f",
        "Your new secret key is: VALUE\nEnter code from app (-1 to skip):",
        "{B26}",
    ),
    "cast wallet": (
        "cast wallet new",
        "Successfully created new keypair.\nAddress:     0x{h40}\nPrivate key: VALUE",
        "0x{h64}",
    ),
    "erlang cookie": ("cat /var/lib/rabbitmq/.erlang.cookie", "VALUE", "{L20}"),
    "rails master key": ("cat config/master.key", "VALUE", "{h32}"),
    "printenv": ("printenv MAILER_API_KEY", "VALUE", "{a36}"),
    "pgpass": ("cat ~/.pgpass", "db.example.com:5432:shop:app:VALUE", "{a18}"),
    "curl verbose cookie": (
        "curl -sv -d @login.json https://shop.example.com/login",
        "< HTTP/2 302\n< set-cookie: sessionid=VALUE; HttpOnly; Path=/; SameSite=Lax\n< location: /",
        "{n32}",
    ),
    "psql api keys": (
        "psql -c 'select name, api_key from clients'",
        "  name   |             api_key\n---------+----------------------------------\n"
        " billing | VALUE\n(1 row)",
        "{a32}",
    ),
    "wordpress salts": ("wp config get AUTH_SALT", "VALUE", "{p64}"),
    "web-push keys": (
        "npx web-push generate-vapid-keys",
        "=======================================\n\nPrivate Key:\nVALUE\n\n"
        "=======================================",
        "{u43}",
    ),
    "nmcli wifi": (
        "nmcli device wifi show-password", "SSID: office\nSecurity: WPA\nPassword: VALUE", "{a14}",
    ),
}  # fmt: skip

MISSED = {"erlang cookie"}  # twenty capitals may be any word


def samples(seed: int = 0) -> Iterator[Sample]:
    chance = random.Random(seed)
    for kind, (command, form, *recipes) in FORMS.items():
        text, secrets = make(form, chance), [make(recipe, chance) for recipe in recipes]
        for mark, secret in zip(("VALUE", "OTHER"), secrets, strict=False):
            text = text.replace(mark, secret)
        yield from (Sample(kind, secret, text, command) for secret in secrets)
