"""How often a prompt is given its memory, and how often one that needs none is given anything.

    python -m benchmarks.silence [--model NAME] [--keywords] [--dedup-threshold COSINE]
        [--learnings FILE] [--misses]

The memories and prompts in benchmarks/prompts are model-labelled. The gate's weights were chosen on the odd
lines; the even ones are held out. FILE holds JSON lines with `type`, `learning` and `later_prompt`.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import MODEL, Service, scratch_service

PROMPTS = Path(__file__).with_name("prompts")
HALVES = {"tuned on": slice(0, None, 2), "held out": slice(1, None, 2)}
LOG = "\n".join(
    f"[ {step:2}%] Building CXX object src/CMakeFiles/viewer.dir/mesh{step}.cpp.o" for step in range(60)
)

Case = tuple[str, str, str]  # a memory's type, the memory, and a prompt that should be given it


def read(name: str) -> list[list[str]]:
    lines = (PROMPTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line.split(" | ", 1) for line in lines if not line.startswith("#")]


def store(service: Service, project: str, memories: Sequence[Sequence[str]]) -> None:
    answers = [
        service.post("/api/learnings", type=memory[0], content=memory[1], project=project)
        for memory in memories
    ]
    service.settle()
    outcomes = Counter(answer["status"] for answer in answers)
    print(f"\n{len(memories)} distinct memories were: {dict(outcomes)}")


def told(service: Service, project: str, prompt: str) -> dict:
    return service.post("/api/context", project=project, prompt=prompt)


def report_related(service: Service, project: str, title: str, cases: Sequence[Case], misses: bool) -> None:
    answers = [told(service, project, prompt) for _, _, prompt in cases]
    found = [
        _words(memory) in _words(answer["text"])
        for (_, memory, _), answer in zip(cases, answers, strict=True)
    ]
    ranked = sum(
        any(result["content"] == memory for result in service.recall(prompt, project))
        for _, memory, prompt in cases
    )
    entries = [len(answer["memory_ids"]) for answer in answers if answer["text"]]
    print(
        f"{title}: {_share(sum(found), len(cases))} get their memory, in injections of "
        f"{sum(entries) / max(len(entries), 1):.1f} entries; in recall's first five: {ranked}"
    )
    for (_, _, prompt), is_found in zip(cases, found, strict=True):
        if misses and not is_found:
            print(f"    missed: {prompt}")


def report_unrelated(
    service: Service, project: str, title: str, prompts: list[list[str]], misses: bool
) -> None:
    asked = Counter(kind for kind, _ in prompts)
    answered = [(kind, prompt) for kind, prompt in prompts if told(service, project, prompt)["text"]]
    given = Counter(kind for kind, _ in answered)
    kinds = ", ".join(f"{kind} {given[kind]}/{count}" for kind, count in asked.items())
    print(f"{title}: {_share(len(answered), len(prompts))} get anything ({kinds})")
    for _, prompt in answered if misses else ():
        print(f"    answered: {prompt}")


def report_pasted(service: Service, related: Sequence[Case], unrelated: list[list[str]]) -> None:
    cases = [(kind, memory, f"{prompt}\n{LOG}") for kind, memory, prompt in related]
    report_related(service, "shop", "related, held out, before a pasted log", cases, False)
    prompts = [[kind, f"{prompt}\n{LOG}"] for kind, prompt in unrelated]
    report_unrelated(service, "shop", "unrelated, held out, before a pasted log", prompts, False)


def _words(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", default=MODEL)
    parser.add_argument("--keywords", action="store_true", help="let every prompt's vector be late")
    parser.add_argument("--dedup-threshold", type=float, default=0.85, metavar="COSINE")
    parser.add_argument("--learnings", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="list the mistakes, but not those held out")
    options = parser.parse_args()

    related = [(kind, *rest.rsplit(" | ", 1)) for kind, rest in read("related")]
    unrelated = read("unrelated")
    late = {"embedding_deadline": 1e-9} if options.keywords else {}
    with scratch_service(model=options.model, dedup_threshold=options.dedup_threshold, **late) as service:
        store(service, "shop", [*related, *read("others")])
        for name, half in HALVES.items():
            misses = options.misses and name == "tuned on"
            report_related(service, "shop", f"related, {name}", related[half], misses)
            report_unrelated(service, "shop", f"unrelated, {name}", unrelated[half], misses)
        # The service has kept these prompts' vectors by now, so they would not be late.
        if not options.keywords:
            report_pasted(service, related[HALVES["held out"]], unrelated[HALVES["held out"]])
        if options.learnings:
            lines = map(json.loads, options.learnings.read_text(encoding="utf-8").splitlines())
            cases = [(line["type"], line["learning"], line["later_prompt"]) for line in lines]
            store(service, "learnings", cases)
            report_related(service, "learnings", "later prompts", cases, options.misses)
            report_unrelated(service, "learnings", "unrelated, all", unrelated, False)


if __name__ == "__main__":
    main()
