-- A write that may be sent again. The row holds no text, and goes with the conversation or note that it changed.
CREATE TABLE idempotency_keys (
    org_id bigint NOT NULL,
    digest bytea NOT NULL,  -- of the key and the id of what it changed
    user_id bigint NOT NULL,
    dialogue_id uuid,
    note_id uuid,
    request bytea NOT NULL,  -- a digest, made after redaction
    answer jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (org_id, digest),
    CHECK (num_nonnulls(dialogue_id, note_id) = 1),
    FOREIGN KEY (org_id, dialogue_id) REFERENCES dialogues (org_id, id) ON DELETE CASCADE,
    FOREIGN KEY (org_id, note_id) REFERENCES notes ON DELETE CASCADE
);
CREATE INDEX idempotency_dialogue ON idempotency_keys (org_id, dialogue_id) WHERE dialogue_id IS NOT NULL;
CREATE INDEX idempotency_note ON idempotency_keys (org_id, note_id) WHERE note_id IS NOT NULL;
