"""A terminal chat that remembers. Start the service with `afterwit up`, then:

    python examples/chat.py [--conversation ID] [--url http://localhost:11434/v1 --model NAME]

With --url, an OpenAI-compatible endpoint answers (its key, if any, is read from CHAT_API_KEY).
Without it, each answer shows what a model would have been told.
"""

from __future__ import annotations

import argparse
import json
import os
import sys
import urllib.request

from afterwit.client.typed import Afterwit, ConversationContext, Message
from afterwit.errors import AfterwitError

QUERY_CHARACTERS = 1000


def background(context: ConversationContext) -> str:
    sections = {
        "About the user": "\n".join(f"- {memory.content}" for memory in context.user_memories),
        "Earlier in this conversation": context.summary,
        "Older messages that may matter": "\n".join(
            f"- {turn.role}: {turn.content}" for turn in context.relevant_messages
        ),
    }
    return "\n\n".join(f"{title}:\n{text}" for title, text in sections.items() if text)


def ask_model(url: str, model: str, context: ConversationContext, question: str) -> str:
    messages = [
        {"role": "system", "content": f"You are a helpful assistant.\n\n{background(context)}"},
        *({"role": turn.role, "content": turn.content} for turn in context.recent_messages),
        {"role": "user", "content": question},
    ]
    request = urllib.request.Request(
        f"{url.rstrip('/')}/chat/completions",
        json.dumps({"model": model, "messages": messages}).encode(),
        {"Content-Type": "application/json", "Authorization": f"Bearer {os.getenv('CHAT_API_KEY', 'none')}"},
    )
    with urllib.request.urlopen(request, timeout=120) as response:
        return str(json.load(response)["choices"][0]["message"]["content"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--project", default="chat-example")
    parser.add_argument("--conversation", default="first")
    parser.add_argument("--url")
    parser.add_argument("--model", default="")
    options = parser.parse_args()
    with Afterwit(options.project) as memory:
        conversation = memory.conversation(options.conversation)
        print("Say something; Ctrl-D ends the chat.")
        for question in filter(None, map(str.strip, sys.stdin)):
            context = conversation.context(query=question[:QUERY_CHARACTERS])
            if options.url:
                answer = ask_model(options.url, options.model, context, question)
            else:
                print(background(context) or "(Nothing is remembered yet.)")
                answer = "Noted."
            conversation.extend([Message("user", question), Message("assistant", answer)])
            print(answer, flush=True)


if __name__ == "__main__":
    try:
        main()
    except (AfterwitError, OSError) as error:
        sys.exit(f"chat: {error}")
