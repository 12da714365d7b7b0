-- What a session that has turns keeps count of. Its row is locked while turns are added, so positions have no gaps.
CREATE TABLE dialogues (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    id uuid NOT NULL DEFAULT gen_random_uuid(),  -- new when an erased conversation's id is used again
    version uuid NOT NULL DEFAULT gen_random_uuid(),  -- changes with its turns and summary; checks cache entries
    summary_version uuid NOT NULL DEFAULT gen_random_uuid(),
    length integer NOT NULL DEFAULT 0,  -- the position of the last turn; the first is 1
    learned_up_to integer NOT NULL DEFAULT 0,
    PRIMARY KEY (org_id, user_id, session_id),
    UNIQUE (org_id, id),
    FOREIGN KEY (org_id, user_id, session_id) REFERENCES sessions ON DELETE CASCADE
);

CREATE TABLE turns (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    position integer NOT NULL,
    id uuid NOT NULL,
    role text NOT NULL CHECK (role IN ('user', 'assistant', 'system', 'developer', 'tool')),
    name text NOT NULL,
    content text NOT NULL,
    metadata jsonb NOT NULL,
    event_key text,  -- of a coding session's prompt or answer
    created_at timestamptz NOT NULL,
    PRIMARY KEY (org_id, user_id, session_id, position),
    UNIQUE (org_id, id),
    FOREIGN KEY (org_id, user_id, session_id) REFERENCES dialogues ON DELETE CASCADE
);
CREATE UNIQUE INDEX turn_event ON turns (org_id, user_id, event_key, session_id) WHERE event_key IS NOT NULL;
CREATE INDEX turn_age ON turns (created_at);

CREATE TABLE summaries (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    text text NOT NULL,
    covers integer NOT NULL,  -- the position of the last turn that it has taken in
    renewed_at integer NOT NULL,  -- the dialogue's length when it was last indexed
    kept_lines text[] NOT NULL,  -- what a person wrote; every later summary holds them
    edits_seen text[] NOT NULL,  -- digests of the edited files that it has taken in
    updated_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (org_id, user_id, session_id),
    FOREIGN KEY (org_id, user_id, session_id) REFERENCES dialogues ON DELETE CASCADE
);

-- Changes with the memories that a conversation's context shows. Whoever writes them holds the scope's
-- lock already, so this row adds no waiting. It is random, so a restored backup repeats no version.
CREATE TABLE scope_versions (
    org_id bigint NOT NULL,
    scope_id bigint NOT NULL,
    version uuid NOT NULL DEFAULT gen_random_uuid(),
    changed_in text NOT NULL,  -- the transaction, so that a bulk write changes the row once
    PRIMARY KEY (org_id, scope_id),
    FOREIGN KEY (org_id, scope_id) REFERENCES scopes ON DELETE CASCADE
) WITH (fillfactor = 50);

CREATE FUNCTION renew_scope_version() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO scope_versions AS v (org_id, scope_id, changed_in)
    SELECT org_id, id, concat(pg_current_xact_id(), ' ', extract(epoch FROM now())) FROM scopes
    WHERE org_id = coalesce(NEW.org_id, OLD.org_id) AND id IN (NEW.scope_id, OLD.scope_id) AND owner_id IS NOT NULL
    ON CONFLICT (org_id, scope_id) DO UPDATE SET version = excluded.version, changed_in = excluded.changed_in
    WHERE v.changed_in <> excluded.changed_in;
    RETURN NULL;
END $$;

-- Tallies are left out: a prompt updates them without the scope's lock.
CREATE TRIGGER renew_scope_version
AFTER INSERT OR DELETE OR UPDATE OF
    scope_id, content, type, retention, importance, confidence, session_id, draft_key, expires_at, status, pinned, created_at
ON archival_memory FOR EACH ROW EXECUTE FUNCTION renew_scope_version();
CREATE TRIGGER renew_scope_version AFTER INSERT OR DELETE OR UPDATE OF status, agrees, outdated
ON sightings FOR EACH ROW EXECUTE FUNCTION renew_scope_version();

-- What was erased and when, so that late copies are turned away. A name is only kept as its SHA-256.
CREATE TABLE erasure_marks (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    digest text NOT NULL,
    erased_at timestamptz NOT NULL,
    PRIMARY KEY (org_id, user_id, digest),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);

-- A memory that came of a conversation has what it is about, such as "residence", as its category.
CREATE INDEX memory_category ON archival_memory (org_id, scope_id, category) WHERE category <> '';
CREATE INDEX sighting_differing ON sightings (org_id, scope_id) WHERE NOT agrees;
CREATE INDEX history_other ON memory_history (org_id, other_id) WHERE other_id IS NOT NULL;
