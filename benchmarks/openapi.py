"""schemathesis on the OpenAPI document: all phases, valid and invalid requests, against a scratch service.

    python -m benchmarks.openapi [--minutes 20] [--seed 1]

It fails on a 5xx, on an answer that the document does not describe, on a background job that failed, and on
an operation that refused most of the valid requests, since that was hardly tried.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

import psycopg

from benchmarks.harness import Service, scratch_service

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def failed_jobs(service: Service) -> list[tuple[str, str]]:
    with psycopg.connect(service.database_url) as database:
        return database.execute("SELECT DISTINCT kind, last_error FROM jobs WHERE attempts > 0").fetchall()


def report_reach(tally: Path) -> list[str]:
    """Returns the operations that refused most of the valid requests."""
    requests = [json.loads(line) for line in tally.read_text("utf-8").splitlines()]
    refusals: dict[str, Counter[str]] = defaultdict(Counter)  # "" for a request that was taken
    for operation, is_valid, _, refusal in requests:
        if is_valid:
            refusals[operation][refusal] += 1
    shares = {operation: counts[""] / counts.total() for operation, counts in refusals.items()}
    for operation in sorted(shares, key=shares.__getitem__)[:15]:
        usual = next((refusal for refusal, _ in refusals[operation].most_common() if refusal), "")
        print(f"{shares[operation]:4.0%} of {refusals[operation].total():3} taken by {operation}  {usual}")
    everything = sum(refusals.values(), Counter[str]())
    print(
        f"{len(requests):,} requests to {len(refusals)} operations; {everything.total():,} were valid, and "
        f"{everything[''] / everything.total():.0%} of those were taken; "
        f"{sum(status >= 500 for _, _, status, _ in requests)} got a 5xx"
    )
    return [operation for operation, share in shares.items() if share < 0.5]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with scratch_service() as service:
        options = {
            "--header": f"Authorization: {service.http.headers['Authorization']}",
            "--checks": CHECKS,
            "--max-time": arguments.minutes * 60,
            "--seed": arguments.seed,
            "--request-timeout": 120,
            "--suppress-health-check": "all",
        }
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{service.http.base_url}/openapi.json"]
        command += [f"{name}={value}" for name, value in options.items()]
        code = subprocess.call(
            [*command, "--continue-on-failure", "--no-shrink"],
            cwd=service.home.parent,
            env={
                **service.environment,
                "NO_PROXY": "127.0.0.1",
                "SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("openapi_hooks.py")),
                "AFTERWIT_BENCHMARK_TALLY": str(tally := service.home.parent / "tally.jsonl"),
            },
        )
        service.settle()
        failed, hardly_tried = failed_jobs(service), report_reach(tally)
        if code or failed:
            log = (service.home.parent / "serve.log").read_text().splitlines()
            print(*(line for line in log if "Traceback" in line or '"error"' in line.lower()), sep="\n")
    print(f"{len(failed)} kinds of failed job", *failed, sep="\n")
    sys.exit(code or bool(failed or hardly_tried))


if __name__ == "__main__":
    main()
