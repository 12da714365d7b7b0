"""Requests that schemathesis makes of the OpenAPI document. benchmarks/openapi.py is the long run."""

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.core.result import Ok

from benchmarks.openapi_hooks import Aim

QUICK = settings(
    max_examples=3,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def test_no_generated_request_gets_a_5xx_or_an_undocumented_answer(api):
    document = api.get("/openapi.json").json()
    schema = schemathesis.openapi.from_dict(document)
    operations = [result.ok() for result in schema.get_all_operations() if isinstance(result, Ok)]
    reached, aim = set(), Aim(api)

    def check(case):
        if case.operation.label in reached:  # each operation's first request stays as it was made
            aim(case)
        sent = case.as_transport_kwargs(base_url="http://127.0.0.1")
        request = {name: sent.get(name) for name in ("params", "json")}
        response = api.request(case.method, sent["url"], **request)
        assert response.status_code < 500, (case.operation.label, request, response.text)
        if response.headers.get("content-type") == "application/json":
            case.operation.validate_response(response)
        reached.add(case.operation.label)

    for operation in sorted(operations, key=lambda each: each.method == "delete" or "erase" in each.path):
        cases = operation.as_strategy(GenerationMode.POSITIVE)
        if operation.body:
            cases |= operation.as_strategy(GenerationMode.NEGATIVE)
        QUICK(given(cases)(check))()
    api.settle()
    assert reached == {
        f"{method.upper()} {path}" for path, item in document["paths"].items() for method in item
    }
