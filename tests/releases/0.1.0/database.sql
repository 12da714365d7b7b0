SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE EXTENSION IF NOT EXISTS vector WITH SCHEMA public;


CREATE FUNCTION public.renew_scope_version() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$
BEGIN
    INSERT INTO scope_versions AS v (org_id, scope_id, changed_in)
    SELECT org_id, id, concat(pg_current_xact_id(), ' ', extract(epoch FROM now())) FROM scopes
    WHERE org_id = coalesce(NEW.org_id, OLD.org_id) AND id IN (NEW.scope_id, OLD.scope_id) AND owner_id IS NOT NULL
    ON CONFLICT (org_id, scope_id) DO UPDATE SET version = excluded.version, changed_in = excluded.changed_in
    WHERE v.changed_in <> excluded.changed_in;
    RETURN NULL;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE public.afterwit_version (
    version_num character varying(32) NOT NULL
);


CREATE TABLE public.archival_memory (
    org_id bigint NOT NULL,
    id uuid NOT NULL,
    user_id bigint NOT NULL,
    scope_id bigint NOT NULL,
    content text NOT NULL,
    type text NOT NULL,
    origin text NOT NULL,
    retention text NOT NULL,
    importance smallint NOT NULL,
    confidence double precision NOT NULL,
    context text DEFAULT ''::text NOT NULL,
    category text DEFAULT ''::text NOT NULL,
    tags text[] DEFAULT '{}'::text[] NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    evidence_files text[] DEFAULT '{}'::text[] NOT NULL,
    evidence_command text DEFAULT ''::text NOT NULL,
    signature text DEFAULT ''::text NOT NULL,
    verified boolean DEFAULT false NOT NULL,
    session_id text,
    draft_key text,
    expires_at timestamp with time zone,
    status text DEFAULT 'live'::text NOT NULL,
    retired_at timestamp with time zone,
    times_worked integer DEFAULT 0 NOT NULL,
    times_failed integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone NOT NULL,
    superseded_by uuid,
    pinned boolean DEFAULT false NOT NULL,
    stale boolean DEFAULT false NOT NULL,
    times_seen integer DEFAULT 1 NOT NULL,
    times_injected integer DEFAULT 0 NOT NULL,
    stored_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    last_used_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT archival_memory_check CHECK (((retired_at IS NULL) = (status = 'live'::text))),
    CONSTRAINT archival_memory_confidence_check CHECK (((confidence >= (0)::double precision) AND (confidence <= (1)::double precision))),
    CONSTRAINT archival_memory_content_check CHECK ((content <> ''::text)),
    CONSTRAINT archival_memory_importance_check CHECK (((importance >= 1) AND (importance <= 5))),
    CONSTRAINT archival_memory_origin_check CHECK ((origin = ANY (ARRAY['L0'::text, 'L1'::text, 'L2'::text, 'L3'::text, 'turn'::text, 'import'::text]))),
    CONSTRAINT archival_memory_retention_check CHECK ((retention = ANY (ARRAY['short'::text, 'long'::text]))),
    CONSTRAINT archival_memory_status_check CHECK ((status = ANY (ARRAY['live'::text, 'superseded'::text, 'forgotten'::text]))),
    CONSTRAINT archival_memory_type_check CHECK ((type = ANY (ARRAY['WORKING_SOLUTION'::text, 'ERROR_FIX'::text, 'CODEBASE_PATTERN'::text, 'FAILED_APPROACH'::text, 'ARCHITECTURAL_DECISION'::text, 'USER_PREFERENCE'::text, 'OPEN_THREAD'::text, 'FACT'::text, 'INSTRUCTION'::text, 'CONTEXT'::text])))
);


CREATE TABLE public.continuations (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    previous_id text NOT NULL,
    CONSTRAINT continuations_check CHECK ((previous_id <> session_id))
);


CREATE TABLE public.corpora (
    org_id bigint NOT NULL,
    scope_id bigint NOT NULL,
    source text NOT NULL,
    entries bigint NOT NULL,
    total_length bigint NOT NULL,
    digest bigint NOT NULL,
    CONSTRAINT corpora_source_check CHECK ((source = ANY (ARRAY['memory'::text, 'note'::text, 'turn'::text, 'summary'::text, 'handoff'::text])))
)
WITH (fillfactor='50');


CREATE TABLE public.counters (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    day date NOT NULL,
    name text NOT NULL,
    value bigint NOT NULL
);


CREATE TABLE public.dialogues (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    version uuid DEFAULT gen_random_uuid() NOT NULL,
    summary_version uuid DEFAULT gen_random_uuid() NOT NULL,
    length integer DEFAULT 0 NOT NULL,
    learned_up_to integer DEFAULT 0 NOT NULL
);


CREATE TABLE public.embedding_models (
    id integer NOT NULL,
    name text NOT NULL,
    dimensions integer NOT NULL,
    fingerprint real[],
    failure text,
    state text NOT NULL,
    stands_in_for text,
    CONSTRAINT embedding_models_state_check CHECK ((state = ANY (ARRAY['active'::text, 'next'::text])))
);


ALTER TABLE public.embedding_models ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.embedding_models_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.entries (
    org_id bigint NOT NULL,
    id bigint NOT NULL,
    scope_id bigint NOT NULL,
    item_id uuid NOT NULL,
    wording_id uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone,
    "position" integer,
    length integer NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    asks boolean NOT NULL,
    tells_time boolean NOT NULL,
    source text NOT NULL,
    type text NOT NULL,
    session_id text,
    speaker text NOT NULL,
    tags text[] NOT NULL,
    text text NOT NULL,
    keywords text NOT NULL,
    metadata jsonb NOT NULL,
    terms text NOT NULL
);


ALTER TABLE public.entries ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.erasure_marks (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    digest text NOT NULL,
    erased_at timestamp with time zone NOT NULL
);


CREATE TABLE public.events (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    key text NOT NULL,
    arrival bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    call_id text NOT NULL,
    tool text,
    ending text,
    path text NOT NULL,
    old_text text NOT NULL,
    new_text text NOT NULL,
    cwd text NOT NULL,
    agent text NOT NULL,
    stored_at timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.events ALTER COLUMN arrival ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.events_arrival_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.file_claims (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    project text NOT NULL,
    machine text NOT NULL,
    worktree text NOT NULL,
    path text NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


CREATE TABLE public.handoffs (
    org_id bigint NOT NULL,
    id uuid NOT NULL,
    user_id bigint NOT NULL,
    session_id text,
    project text NOT NULL,
    branch text DEFAULT ''::text NOT NULL,
    goal text NOT NULL,
    outcome text NOT NULL,
    what_worked text[] DEFAULT '{}'::text[] NOT NULL,
    what_failed text[] DEFAULT '{}'::text[] NOT NULL,
    key_decisions text[] DEFAULT '{}'::text[] NOT NULL,
    files text[] DEFAULT '{}'::text[] NOT NULL,
    next_steps text[] DEFAULT '{}'::text[] NOT NULL,
    notes text DEFAULT ''::text NOT NULL,
    deliberate boolean DEFAULT false NOT NULL,
    outcome_set_by_user boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT handoffs_outcome_check CHECK ((outcome = ANY (ARRAY['SUCCEEDED'::text, 'PARTIAL_PLUS'::text, 'PARTIAL_MINUS'::text, 'FAILED'::text, 'UNKNOWN'::text])))
);


CREATE TABLE public.idempotency_keys (
    org_id bigint NOT NULL,
    digest bytea NOT NULL,
    user_id bigint NOT NULL,
    dialogue_id uuid,
    note_id uuid,
    request bytea NOT NULL,
    answer jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT idempotency_keys_check CHECK ((num_nonnulls(dialogue_id, note_id) = 1))
);


CREATE TABLE public.injected_items (
    org_id bigint NOT NULL,
    injection_id bigint NOT NULL,
    item_id uuid NOT NULL,
    wording_id uuid NOT NULL,
    source text NOT NULL,
    offered_for text,
    outcome text,
    retraction text,
    CONSTRAINT injected_items_outcome_check CHECK ((outcome = ANY (ARRAY['worked'::text, 'failed'::text]))),
    CONSTRAINT injected_items_retraction_check CHECK ((retraction = ANY (ARRAY['due'::text, 'told'::text])))
);


CREATE TABLE public.injections (
    org_id bigint NOT NULL,
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    agent text DEFAULT ''::text NOT NULL,
    occasion text NOT NULL,
    text text NOT NULL,
    tokens integer NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT injections_occasion_check CHECK ((occasion = ANY (ARRAY['start'::text, 'subagent'::text, 'prompt'::text, 'failure'::text])))
);


ALTER TABLE public.injections ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.injections_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.jobs (
    org_id bigint NOT NULL,
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    payload jsonb NOT NULL,
    run_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    set_aside_at timestamp with time zone
);


ALTER TABLE public.jobs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.lost_claims (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    path text NOT NULL,
    lost_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.memory_history (
    org_id bigint NOT NULL,
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    memory_id uuid NOT NULL,
    action text NOT NULL,
    other_id uuid,
    old_content text,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


ALTER TABLE public.memory_history ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.memory_history_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.note_lines (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    id uuid NOT NULL,
    note_id uuid NOT NULL,
    text text NOT NULL,
    project text,
    session_id text,
    wording_id uuid,
    attribute text NOT NULL,
    shown boolean NOT NULL,
    said_at timestamp with time zone NOT NULL
);


CREATE TABLE public.notes (
    org_id bigint NOT NULL,
    id uuid NOT NULL,
    user_id bigint NOT NULL,
    path text NOT NULL,
    path_key text NOT NULL,
    project text,
    title text NOT NULL,
    summary text NOT NULL,
    tags text[] NOT NULL,
    text text NOT NULL,
    searchable boolean NOT NULL,
    by_hand boolean NOT NULL,
    session_id text,
    version bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT notes_project_check CHECK ((project <> ''::text))
);


CREATE TABLE public.organisations (
    id bigint NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.organisations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.organisations_id_seq
    START WITH 2
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.postings (
    org_id bigint NOT NULL,
    scope_id bigint NOT NULL,
    lowest_entry bigint NOT NULL,
    highest_entry bigint NOT NULL,
    block integer NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    term text NOT NULL COLLATE pg_catalog."C",
    packed bytea NOT NULL
)
WITH (fillfactor='70');


CREATE TABLE public.project_settings (
    org_id bigint NOT NULL,
    project text NOT NULL,
    share_learnings boolean DEFAULT false NOT NULL
);


CREATE TABLE public.removed_notes (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    id uuid NOT NULL,
    erased boolean NOT NULL
);


CREATE TABLE public.scope_versions (
    org_id bigint NOT NULL,
    scope_id bigint NOT NULL,
    version uuid DEFAULT gen_random_uuid() NOT NULL,
    changed_in text NOT NULL
)
WITH (fillfactor='50');


CREATE TABLE public.scopes (
    org_id bigint NOT NULL,
    id bigint NOT NULL,
    owner_id bigint,
    project text,
    CONSTRAINT scopes_check CHECK (((owner_id IS NOT NULL) OR (project IS NOT NULL))),
    CONSTRAINT scopes_project_check CHECK ((project <> ''::text))
);


ALTER TABLE public.scopes ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.scopes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.sessions (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    id text NOT NULL,
    host text NOT NULL,
    project text NOT NULL,
    worktree text DEFAULT ''::text NOT NULL,
    branch text DEFAULT ''::text NOT NULL,
    machine text DEFAULT ''::text NOT NULL,
    terminal text DEFAULT ''::text NOT NULL,
    working_on text DEFAULT ''::text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    last_heartbeat timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    compacted_at timestamp with time zone,
    drops_counted_to timestamp with time zone,
    llm_read_up_to bigint DEFAULT 0 NOT NULL
);


CREATE TABLE public.sightings (
    org_id bigint CONSTRAINT archival_memory_org_id_not_null NOT NULL,
    id uuid CONSTRAINT archival_memory_id_not_null NOT NULL,
    user_id bigint CONSTRAINT archival_memory_user_id_not_null NOT NULL,
    scope_id bigint CONSTRAINT archival_memory_scope_id_not_null NOT NULL,
    content text CONSTRAINT archival_memory_content_not_null NOT NULL,
    type text CONSTRAINT archival_memory_type_not_null NOT NULL,
    origin text CONSTRAINT archival_memory_origin_not_null NOT NULL,
    retention text CONSTRAINT archival_memory_retention_not_null NOT NULL,
    importance smallint CONSTRAINT archival_memory_importance_not_null NOT NULL,
    confidence double precision CONSTRAINT archival_memory_confidence_not_null NOT NULL,
    context text DEFAULT ''::text CONSTRAINT archival_memory_context_not_null NOT NULL,
    category text DEFAULT ''::text CONSTRAINT archival_memory_category_not_null NOT NULL,
    tags text[] DEFAULT '{}'::text[] CONSTRAINT archival_memory_tags_not_null NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb CONSTRAINT archival_memory_metadata_not_null NOT NULL,
    evidence_files text[] DEFAULT '{}'::text[] CONSTRAINT archival_memory_evidence_files_not_null NOT NULL,
    evidence_command text DEFAULT ''::text CONSTRAINT archival_memory_evidence_command_not_null NOT NULL,
    signature text DEFAULT ''::text CONSTRAINT archival_memory_signature_not_null NOT NULL,
    verified boolean DEFAULT false CONSTRAINT archival_memory_verified_not_null NOT NULL,
    session_id text,
    draft_key text,
    expires_at timestamp with time zone,
    status text DEFAULT 'live'::text CONSTRAINT archival_memory_status_not_null NOT NULL,
    retired_at timestamp with time zone,
    times_worked integer DEFAULT 0 CONSTRAINT archival_memory_times_worked_not_null NOT NULL,
    times_failed integer DEFAULT 0 CONSTRAINT archival_memory_times_failed_not_null NOT NULL,
    created_at timestamp with time zone CONSTRAINT archival_memory_created_at_not_null NOT NULL,
    memory_id uuid NOT NULL,
    similarity double precision NOT NULL,
    agrees boolean NOT NULL,
    outdated boolean DEFAULT false NOT NULL,
    CONSTRAINT archival_memory_check CHECK (((retired_at IS NULL) = (status = 'live'::text))),
    CONSTRAINT archival_memory_confidence_check CHECK (((confidence >= (0)::double precision) AND (confidence <= (1)::double precision))),
    CONSTRAINT archival_memory_content_check CHECK ((content <> ''::text)),
    CONSTRAINT archival_memory_importance_check CHECK (((importance >= 1) AND (importance <= 5))),
    CONSTRAINT archival_memory_origin_check CHECK ((origin = ANY (ARRAY['L0'::text, 'L1'::text, 'L2'::text, 'L3'::text, 'turn'::text, 'import'::text]))),
    CONSTRAINT archival_memory_retention_check CHECK ((retention = ANY (ARRAY['short'::text, 'long'::text]))),
    CONSTRAINT archival_memory_status_check CHECK ((status = ANY (ARRAY['live'::text, 'superseded'::text, 'forgotten'::text]))),
    CONSTRAINT archival_memory_type_check CHECK ((type = ANY (ARRAY['WORKING_SOLUTION'::text, 'ERROR_FIX'::text, 'CODEBASE_PATTERN'::text, 'FAILED_APPROACH'::text, 'ARCHITECTURAL_DECISION'::text, 'USER_PREFERENCE'::text, 'OPEN_THREAD'::text, 'FACT'::text, 'INSTRUCTION'::text, 'CONTEXT'::text])))
);


CREATE TABLE public.sign_ins (
    org_id bigint NOT NULL,
    digest bytea NOT NULL,
    user_id bigint NOT NULL,
    read_only boolean NOT NULL,
    token_digest bytea NOT NULL,
    redeemed boolean DEFAULT false NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


CREATE TABLE public.summaries (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    text text NOT NULL,
    covers integer NOT NULL,
    renewed_at integer NOT NULL,
    kept_lines text[] NOT NULL,
    edits_seen text[] NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.tokens (
    org_id bigint NOT NULL,
    id bigint NOT NULL,
    user_id bigint NOT NULL,
    digest bytea NOT NULL,
    label text NOT NULL,
    read_only boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_used_at timestamp with time zone,
    revoked_at timestamp with time zone,
    allowance double precision
)
WITH (fillfactor='50');


ALTER TABLE public.tokens ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tokens_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.turns (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    session_id text NOT NULL,
    "position" integer NOT NULL,
    id uuid NOT NULL,
    role text NOT NULL,
    name text NOT NULL,
    content text NOT NULL,
    metadata jsonb NOT NULL,
    event_key text,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT turns_role_check CHECK ((role = ANY (ARRAY['user'::text, 'assistant'::text, 'system'::text, 'developer'::text, 'tool'::text])))
);


CREATE TABLE public.users (
    org_id bigint NOT NULL,
    id bigint NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE public.users ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.users_id_seq
    START WITH 2
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


CREATE TABLE public.vectors (
    org_id bigint NOT NULL,
    entry_id bigint NOT NULL,
    scope_id bigint NOT NULL,
    space_id integer NOT NULL,
    window_number smallint NOT NULL,
    retired boolean NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    embedding public.halfvec NOT NULL
)
WITH (toast_tuple_target='8160', parallel_workers='0');
ALTER TABLE ONLY public.vectors ALTER COLUMN embedding SET STORAGE MAIN;


INSERT INTO public.afterwit_version VALUES
	('0007');


INSERT INTO public.archival_memory VALUES
	(1, '6c19d50b-0534-443a-8a19-f546a4ef2247', 1, 1, 'The gateway is at 10.0.7.1', 'FACT', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'superseded', '2026-12-25 15:29:39.491378+00', 0, 0, '2026-12-25 15:29:39.458309+00', '1803294d-bee0-43ce-a25d-845ef75c895c', false, false, 1, 0, '2026-12-25 15:29:39.465699+00', '2026-12-25 15:29:39.498953+00', '2026-12-25 15:29:39.465699+00'),
	(1, '4dde5703-01d2-4db1-9975-0539de1f63eb', 1, 1, 'The logo is a sprite.', 'FACT', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'forgotten', '2026-12-25 15:29:39.948046+00', 0, 0, '2026-12-25 15:29:39.908191+00', NULL, false, false, 1, 0, '2026-12-25 15:29:39.916172+00', '2026-12-25 15:29:39.943476+00', '2026-12-25 15:29:39.916172+00'),
	(1, 'f696d504-745d-48e7-b6ed-20067063e9b3', 1, 2, 'Lunch moved to Thursday', 'CONTEXT', 'L3', 'short', 1, 0.9, '', 'office', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:39.969025+00', NULL, false, false, 1, 0, '2026-12-25 15:29:39.975538+00', '2026-12-25 15:29:39.975538+00', '2026-12-25 15:29:39.975538+00'),
	(1, 'f134bfd4-7813-4910-a826-1f9986854352', 1, 1, '`pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.', 'ERROR_FIX', 'L0', 'long', 3, 0.9, '', '', '{}', '{}', '{cart.py}', 'pytest', 'KeyError: ''PRICE''', true, 'first', 'rule:fix:f3c3300031ee9e20c5f869fd', NULL, 'live', NULL, 1, 0, '2026-12-25 15:29:40.124381+00', NULL, false, false, 2, 2, '2026-12-25 15:29:40.217738+00', '2026-12-25 15:29:40.217738+00', '2026-12-25 15:29:40.679029+00'),
	(1, '4b0d823d-6a20-40b5-b0d7-fd801a06a80f', 1, 3, 'Ana: I live in Lisbon.', 'FACT', 'turn', 'long', 3, 0.9, '', 'Ana: residence', '{}', '{}', '{}', '', '', false, 'trip', 'turn:76e019d4-66b0-4332-a3f7-8f1ed5391b84:0', NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:41.406705+00', NULL, false, false, 1, 0, '2026-12-25 15:29:41.473382+00', '2026-12-25 15:29:41.473382+00', '2026-12-25 15:29:41.473382+00'),
	(1, '7c70d888-c02f-42ab-b84e-1fe7389577dd', 1, 3, 'I prefer aisle seats.', 'USER_PREFERENCE', 'turn', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, 'trip', 'turn:66466d78-2354-4caf-8eb8-dfba04a8f256:0', NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:41.406707+00', NULL, false, false, 1, 0, '2026-12-25 15:29:41.496767+00', '2026-12-25 15:29:41.496767+00', '2026-12-25 15:29:41.496767+00'),
	(2, '52ad18c3-1095-475c-8dce-b5dcd9b53faf', 3, 4, 'Staging is rebuilt every night at two.', 'FACT', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:41.704721+00', NULL, false, false, 1, 0, '2026-12-25 15:29:41.711947+00', '2026-12-25 15:29:41.711947+00', '2026-12-25 15:29:41.711947+00'),
	(1, 'e0ab2513-405e-4967-8916-65fd947aff2b', 1, 1, 'Always use pnpm in this repository, never npm.', 'USER_PREFERENCE', 'L1', 'long', 4, 0.85, '', '', '{}', '{}', '{}', '', '', false, 'first', 'rule:rule:1908fb49144f51730cba1771', NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:40.056242+00', NULL, false, false, 1, 1, '2026-12-25 15:29:40.185904+00', '2026-12-25 15:29:40.185904+00', '2026-12-25 15:29:40.553088+00'),
	(1, '87c24207-43f9-4868-ba1f-fa41bb88d4ca', 1, 1, 'Invoices go out on the first workday.', 'FACT', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:39.780976+00', NULL, false, false, 1, 2, '2026-12-25 15:29:39.790421+00', '2026-12-25 15:29:39.835896+00', '2026-12-25 15:29:40.553088+00'),
	(1, '0a03ada0-e3ac-466f-9e6a-37738b573eb4', 1, 1, 'The certificate''s renewal is d''Arcy''s job\chore.
Ask in #ops.', 'FACT', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, '2999-01-01 00:00:00+00', 'live', NULL, 0, 0, '2026-12-25 15:29:39.683523+00', NULL, false, false, 1, 2, '2026-12-25 15:29:39.695636+00', '2026-12-25 15:29:39.695636+00', '2026-12-25 15:29:40.553088+00'),
	(1, '625c4a01-be84-42d6-899a-9a35ea9aa731', 1, 1, '部署時資料庫連線逾時需要重試', 'WORKING_SOLUTION', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:39.54268+00', NULL, false, false, 1, 2, '2026-12-25 15:29:39.553426+00', '2026-12-25 15:29:39.553426+00', '2026-12-25 15:29:40.553088+00'),
	(1, '1803294d-bee0-43ce-a25d-845ef75c895c', 1, 1, 'The gateway is at 10.0.9.1', 'FACT', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:39.491378+00', NULL, false, false, 1, 2, '2026-12-25 15:29:39.498953+00', '2026-12-25 15:29:39.498953+00', '2026-12-25 15:29:40.553088+00'),
	(1, 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', 1, 1, 'The integration tests need Redis on port 6379.', 'CODEBASE_PATTERN', 'L3', 'long', 3, 0.9, 'continuous integration', '', '{redis,ci}', '{"nested": {"none": null}, "ticket": 7}', '{tests/conftest.py}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:39.352905+00', NULL, false, false, 1, 2, '2026-12-25 15:29:39.360869+00', '2026-12-25 15:29:39.360869+00', '2026-12-25 15:29:40.553088+00'),
	(1, 'e6c914dc-7660-47ac-8e6f-99c2866f303c', 1, 2, 'Write commit subjects in the imperative.', 'USER_PREFERENCE', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:39.717463+00', NULL, true, false, 1, 2, '2026-12-25 15:29:39.726557+00', '2026-12-25 15:29:39.754874+00', '2026-12-25 15:29:40.553088+00');


INSERT INTO public.continuations VALUES
	(1, 1, 'second', 'first');


INSERT INTO public.corpora VALUES
	(1, 2, 'memory', 2, 8, 6927101112410086347),
	(1, 1, 'turn', 2, 14, 5872624882647848203),
	(1, 1, 'note', 1, 11, 465552546115104147),
	(1, 1, 'memory', 9, 102, 5521814353319501252),
	(1, 1, 'handoff', 3, 75, 750270563452123509),
	(1, 2, 'note', 2, 17, 2717931910409174437),
	(1, 3, 'memory', 2, 8, 1250471207125829929),
	(1, 3, 'summary', 1, 4, 7743405776099966020),
	(2, 4, 'memory', 1, 5, 65209627047468127),
	(1, 3, 'turn', 5, 22, 7534635887523794384);


INSERT INTO public.counters VALUES
	(1, 1, '2026-12-25', 'transcript_lines_skipped', 1);


INSERT INTO public.dialogues VALUES
	(1, 1, 'first', '04e070b3-abde-4528-8876-25eb0dc4b3bb', '24f4f971-7c8f-433c-8a36-bada7db74a11', '56538abd-723b-44ba-8c53-8edb7588dbb2', 2, 2),
	(1, 1, 'trip', '8d5489bc-ed57-4225-860f-a503e6f1344f', '71b31993-1ecd-4178-adff-501138bc3f95', 'df6b1e7a-ab0d-4623-9ee3-b737ffdb197e', 5, 4);


INSERT INTO public.embedding_models VALUES
	(1, 'sentence-transformers/all-MiniLM-L6-v2', 384, '{0.026535945,-0.050348468,-0.017943759,0.013338958,0.023305213,-0.07060153,-0.09877231,-0.044715542,-0.083954655,-0.013041179,-0.036745954,-0.0099844495,0.008007925,0.028480824,0.00064483564,0.059775162,-0.03463033,-0.042904735,0.10000044,0.12902051,-0.14516698,-0.03461789,0.06000234,0.05760882,0.07323657,-0.026768949,-0.031828817,0.023190454,-0.021889346,-0.032871824,-0.007632133,0.05882197,-0.063038684,0.034588624,0.09478622,0.050090365,0.06657847,0.0018572308,-0.030623132,-0.002264538,0.03469818,-0.0048589497,0.00030973752,0.082252026,-0.04940069,-0.026897788,0.01029057,-0.06488966,0.03906165,0.05285892,-0.027902523,-0.08135907,0.030846374,-0.047664832,0.09322163,0.121929534,0.023188645,0.07904595,0.08348939,0.08264138,0.07384834,0.04112312,-0.0070880926,-0.014332413,0.0090997,0.015711797,-0.02627681,-0.05639845,0.042714003,-0.041702922,-0.045700695,0.0010953046,-0.16879083,-0.025684778,-0.03608243,0.16272885,0.073660985,-0.07144152,0.04626745,0.023864819,-0.11607566,-0.046576146,-0.027795615,0.013230069,0.08515648,0.026349293,0.046263218,-0.019628823,0.06038303,-0.00044096913,0.020068023,-0.04939703,0.006991088,0.0088070305,-0.0011766665,-0.020229869,-0.013670524,-0.02417537,-0.02076906,0.012387509,-0.039034788,-0.030245747,0.07266659,0.047586434,-0.031505533,-0.006346545,-0.0058544325,-0.0016926269,-0.12046687,-0.078165255,0.0033767337,-0.00014967228,0.072870255,-0.04928887,0.009036852,0.043314796,-0.051235504,-0.00526619,-0.06532233,0.062718555,0.03636021,0.032434765,-0.03582042,-0.051062442,-0.017844211,0.05959332,0.07531281,-2.694108e-33,0.07861527,-0.037997477,0.046169296,0.02667074,0.09011407,-0.0709836,0.04644263,0.028571358,-0.022988427,-0.023351556,-0.009825595,-0.06074406,-0.07302762,-0.021502687,0.059518445,-0.021848613,0.028876612,0.045198783,-0.037426192,0.0573051,0.04937365,0.014675628,0.023082038,-0.061905034,0.007237019,-0.0035576215,0.08291769,0.07153471,-0.02260466,0.037065066,-0.03147741,-0.057123553,0.012489997,0.057927664,-0.027760696,-0.011378042,-0.0041466136,0.0033547296,-0.07761397,-0.010432658,-0.04301338,0.068960786,-0.013215547,-0.055947986,0.033230692,0.021737361,0.017170077,-0.03995916,0.07943519,-0.040440038,-0.0007897297,0.00095419295,-0.065228336,0.043717574,0.01421808,-0.019339629,-0.0011075902,-0.0657211,0.0662381,-0.02984033,-0.04966432,-0.02407162,-0.023562828,-0.031686135,-0.005101191,-0.0009305108,-0.04150781,-0.054075614,0.015724137,-0.013515786,0.03726543,-0.060056277,0.07982394,-0.028801713,-0.0041190945,-0.0052359523,-0.045034166,-0.029185997,0.004600377,0.089185104,0.10033663,-0.0041018766,-0.07828436,-0.045808185,0.055128764,0.023070572,-0.022324225,0.014961097,-0.07669156,0.06956884,-0.013329885,-0.052817028,0.030568492,0.006465886,-0.047944926,1.4380187e-33,-0.015577571,-0.09225675,-0.044262044,-0.042120904,0.013867045,-0.06262714,-0.08410151,0.033183567,-0.07463844,0.027349051,0.060053725,-0.01343653,-0.06579746,0.026008772,-0.042181242,-0.09274201,0.026931431,-0.0774382,0.046557058,0.08464159,0.009246276,0.04290254,-0.08243604,0.02855831,0.0458889,-0.009185374,-0.0071896403,0.025212854,-0.031212611,-0.010491993,0.08387826,-0.06314429,-0.05354868,-0.04002608,-0.009119246,0.01462997,-0.06473404,-0.052299205,0.015332268,-0.04888577,0.05405727,0.009424537,-0.0010056212,-0.013556103,0.020798681,0.004330439,0.026632246,-0.07220402,-0.0017369468,-0.030293131,0.06663402,0.012069193,0.082197055,-0.037401635,0.028387535,-0.031856097,0.05222125,0.009969142,-0.016872102,0.03054371,-0.015317346,0.054073278,0.02125859,-0.058224294,-0.0007302906,0.093890995,-0.037125304,0.14838423,-0.028415635,-0.0051311916,-0.021060389,0.05412558,0.03517704,0.060912255,0.00867614,0.024375856,-0.1200186,0.053075362,0.04963897,0.013930454,-0.048826452,-0.060684986,-0.04516226,0.03572065,0.06602803,-0.11443747,0.008058138,0.057255305,-0.01554138,0.042726036,-0.055202827,-0.063651934,-0.06437413,0.09399547,0.012756493,-1.6870935e-08,0.0006959566,0.006408606,-0.03245771,-0.009418216,0.11013561,-0.04024835,0.10417489,0.03698448,0.023636488,0.06228674,0.079625696,0.052197818,0.01338787,0.050540183,-0.076660044,-0.06569586,0.0194292,0.058145702,-0.025265707,-0.08852849,-0.017936062,0.04101363,-0.019473568,-0.05820613,0.007765171,0.006622828,0.008499861,0.08560167,0.00011473333,-0.009348634,0.018132137,0.011551401,0.012594057,-0.029618222,-0.064051226,0.041020088,0.08565911,0.06927581,0.04171421,-0.07422558,-0.037380178,0.030228656,0.02448186,-0.040813934,-0.0771587,0.05156458,-0.033905603,-0.002748175,-0.066063024,0.008204875,0.03257276,-0.03581525,-0.025038162,0.06532527,0.027734537,-0.020548446,-0.04292904,0.030996516,-0.017321777,-0.029816091,0.07102664,-0.082201384,0.054537617,0.06787361}', NULL, 'active', NULL);


INSERT INTO public.entries VALUES
	(1, 1, 1, 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', '2026-12-25 15:29:39.352905+00', NULL, NULL, 10, false, false, false, 'memory', 'CODEBASE_PATTERN', NULL, '', '{redis,ci}', 'The integration tests need Redis on port 6379.', 'continuous integration redis ci', '{"nested": {"none": null}, "ticket": 7}', 'integr test need redi port 6379 continu integr redi ci'),
	(1, 2, 1, 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', '11abb813-03a8-4d2c-b3b8-41fcaf7122b8', '2026-12-25 15:29:39.397315+00', NULL, NULL, 7, false, false, false, 'memory', 'CODEBASE_PATTERN', NULL, '', '{}', 'The integration tests need Redis running on port 6379.', '', '{}', 'integr test need redi run port 6379'),
	(1, 4, 1, '1803294d-bee0-43ce-a25d-845ef75c895c', '1803294d-bee0-43ce-a25d-845ef75c895c', '2026-12-25 15:29:39.491378+00', NULL, NULL, 9, false, false, false, 'memory', 'FACT', NULL, '', '{}', 'The gateway is at 10.0.9.1', '', '{}', 'gateway 10.0.9.1 10.0 0.9 9.1 10 0 9 1'),
	(1, 3, 1, '6c19d50b-0534-443a-8a19-f546a4ef2247', '6c19d50b-0534-443a-8a19-f546a4ef2247', '2026-12-25 15:29:39.458309+00', NULL, NULL, 9, true, false, false, 'memory', 'FACT', NULL, '', '{}', 'The gateway is at 10.0.7.1', '', '{}', 'gateway 10.0.7.1 10.0 0.7 7.1 10 0 7 1'),
	(1, 5, 1, '625c4a01-be84-42d6-899a-9a35ea9aa731', '625c4a01-be84-42d6-899a-9a35ea9aa731', '2026-12-25 15:29:39.54268+00', NULL, NULL, 27, false, false, false, 'memory', 'WORKING_SOLUTION', NULL, '', '{}', '部署時資料庫連線逾時需要重試', '', '{}', '部 署 時 資 料 庫 連 線 逾 時 需 要 重 試 部署 署時 時資 資料 料庫 庫連 連線 線逾 逾時 時需 需要 要重 重試'),
	(1, 6, 1, '0a03ada0-e3ac-466f-9e6a-37738b573eb4', '0a03ada0-e3ac-466f-9e6a-37738b573eb4', '2026-12-25 15:29:39.683523+00', '2999-01-01 00:00:00+00', NULL, 9, false, false, false, 'memory', 'FACT', NULL, '', '{}', 'The certificate''s renewal is d''Arcy''s job\chore.
Ask in #ops.', '', '{}', 'certif renew d arci job/chore job chore ask op'),
	(1, 7, 2, 'e6c914dc-7660-47ac-8e6f-99c2866f303c', 'e6c914dc-7660-47ac-8e6f-99c2866f303c', '2026-12-25 15:29:39.717463+00', NULL, NULL, 4, false, false, false, 'memory', 'USER_PREFERENCE', NULL, '', '{}', 'Write commit subjects in the imperative.', '', '{}', 'write commit subject imper'),
	(1, 10, 1, '87c24207-43f9-4868-ba1f-fa41bb88d4ca', '87c24207-43f9-4868-ba1f-fa41bb88d4ca', '2026-12-25 15:29:39.780976+00', NULL, NULL, 4, false, false, false, 'memory', 'FACT', NULL, '', '{}', 'Invoices go out on the first workday.', '', '{}', 'invoic go first workday'),
	(1, 11, 1, '87c24207-43f9-4868-ba1f-fa41bb88d4ca', '9e0a2e1b-ddd0-4ac6-83c1-f43cbb61a775', '2026-12-25 15:29:39.780976+00', NULL, NULL, 3, true, false, false, 'memory', 'FACT', NULL, '', '{}', 'Invoices go out on Mondays.', '', '{}', 'invoic go monday'),
	(1, 12, 1, '4dde5703-01d2-4db1-9975-0539de1f63eb', '4dde5703-01d2-4db1-9975-0539de1f63eb', '2026-12-25 15:29:39.908191+00', NULL, NULL, 2, true, false, false, 'memory', 'FACT', NULL, '', '{}', 'The logo is a sprite.', '', '{}', 'logo sprite'),
	(1, 13, 2, 'f696d504-745d-48e7-b6ed-20067063e9b3', 'f696d504-745d-48e7-b6ed-20067063e9b3', '2026-12-25 15:29:39.969025+00', NULL, NULL, 4, false, false, false, 'memory', 'CONTEXT', NULL, '', '{}', 'Lunch moved to Thursday', 'office', '{}', 'lunch move thursday offic'),
	(1, 14, 1, 'e0ab2513-405e-4967-8916-65fd947aff2b', 'e0ab2513-405e-4967-8916-65fd947aff2b', '2026-12-25 15:29:40.056242+00', NULL, NULL, 6, false, false, false, 'memory', 'USER_PREFERENCE', 'first', '', '{}', 'Always use pnpm in this repository, never npm.', '', '{}', 'alway use pnpm repositori never npm'),
	(1, 15, 1, 'f134bfd4-7813-4910-a826-1f9986854352', 'f134bfd4-7813-4910-a826-1f9986854352', '2026-12-25 15:29:40.124381+00', NULL, NULL, 15, false, false, false, 'memory', 'ERROR_FIX', 'first', '', '{}', '`pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.', '', '{}', 'pytest fail keyerror key error price fix chang row price row price cart.py cart py'),
	(1, 16, 1, '4f243486-78de-485f-819f-372935917014', '4f243486-78de-485f-819f-372935917014', '2026-12-25 15:29:40.056242+00', NULL, 1, 7, false, false, false, 'turn', '', 'first', 'user', '{}', 'Always use pnpm in this repository, never npm.', '', '{}', 'user alway use pnpm repositori never npm'),
	(1, 17, 1, '339e430a-8a13-4d6d-baea-cc2e1911cc1f', '339e430a-8a13-4d6d-baea-cc2e1911cc1f', '2026-12-25 15:29:40.137461+00', NULL, 2, 7, false, false, false, 'turn', '', 'first', 'assistant', '{}', 'The cart reads the price column again, and the tests pass.', '', '{}', 'assist cart read price column test pass'),
	(1, 18, 1, '8255ffe7-a519-4a63-a270-589eb3d77d0b', '8255ffe7-a519-4a63-a270-589eb3d77d0b', '2026-12-25 15:29:40.137461+00', NULL, NULL, 33, false, false, false, 'handoff', 'HANDOFF', 'first', '', '{}', 'Goal: Always use pnpm in this repository, never npm.
Worked: `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
Worked: `pytest` passed.
Files: cart.py', 'SUCCEEDED main', '{"branch": "main", "outcome": "SUCCEEDED"}', 'goal alway use pnpm repositori never npm work pytest fail keyerror key error price fix chang row price row price cart.py cart py work pytest pass file cart.py cart py succeeded succeed main'),
	(1, 19, 1, 'afc37ff1-79c0-4e25-98d4-26161c4cf5d5', '5190d7bc-c4fd-5ad4-86ad-32b72dd9dc27', '2026-12-25 15:29:40.407618+00', NULL, NULL, 11, false, false, false, 'note', 'NOTE', NULL, '', '{}', '# Preferences

- Always use pnpm in this repository, never npm.', 'Preferences How you like things done', '{"path": "preferences/shop-c56680.md"}', 'prefer alway use pnpm repositori never npm prefer like thing done'),
	(1, 20, 1, '447377dd-889e-450a-a568-b4120a57eecb', '447377dd-889e-450a-a568-b4120a57eecb', '2026-12-25 15:29:40.639705+00', NULL, NULL, 11, false, false, false, 'handoff', 'HANDOFF', NULL, '', '{}', 'Goal: Add sales tax
Next: Add Quebec''s rate', 'PARTIAL_PLUS ', '{"branch": "", "outcome": "PARTIAL_PLUS"}', 'goal add sale tax next add quebec rate partial_plus partial plus'),
	(1, 21, 1, 'f134bfd4-7813-4910-a826-1f9986854352', 'c209ba06-61b4-4b7f-a884-ed61e56126a2', '2026-12-25 15:29:40.599292+00', NULL, NULL, 15, false, false, false, 'memory', 'ERROR_FIX', 'second', '', '{}', '`pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.', '', '{}', 'pytest fail keyerror key error price fix chang row price row price cart.py cart py'),
	(1, 22, 1, '34473447-09ee-4d2e-bfdc-ac115250c035', '34473447-09ee-4d2e-bfdc-ac115250c035', '2026-12-25 15:29:40.599292+00', NULL, NULL, 31, false, false, false, 'handoff', 'HANDOFF', 'second', '', '{}', 'Goal: Change cart.py
Worked: `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
Worked: `pytest` passed.
Files: cart.py', 'SUCCEEDED main', '{"branch": "main", "outcome": "SUCCEEDED"}', 'goal chang cart.py cart py work pytest fail keyerror key error price fix chang row price row price cart.py cart py work pytest pass file cart.py cart py succeeded succeed main'),
	(1, 23, 2, '0498c9d6-da95-4c70-bb5b-83b6a55fe7e6', 'd3a4e08c-e08c-5348-aba3-4c9fdfc1d932', '2026-12-25 15:29:40.857833+00', NULL, NULL, 9, false, false, false, 'note', 'NOTE', NULL, '', '{}', '# Café

- Кофе-машина стоит на третьем этаже.', 'Café', '{"path": "facts/café.md"}', 'cafe кофе-машина коф машин сто на трет этаж cafe'),
	(1, 24, 2, 'e4fbf282-42d5-4280-a8d4-b85d93a89bfd', '0ad706c0-a5b6-5af5-b66b-6cb1be42064e', '2026-12-25 15:29:40.868867+00', NULL, NULL, 8, false, false, false, 'note', 'NOTE', NULL, '', '{}', '# Deploys

- Deploys go through Argo.
- Nobody deploys on a Friday.', 'Deploys', '{"path": "facts/deploys.md"}', 'deploy deploy go argo nobodi deploy friday deploy'),
	(1, 26, 3, '76e019d4-66b0-4332-a3f7-8f1ed5391b84', '76e019d4-66b0-4332-a3f7-8f1ed5391b84', '2026-12-25 15:29:41.406704+00', NULL, 1, 3, false, false, false, 'turn', '', 'trip', 'Ana', '{}', 'I live in Lisbon.', '', '{"channel": "web"}', 'ana live lisbon'),
	(1, 27, 3, '9c6cb15b-d3f3-4b93-9cad-3f0979cdebfd', '9c6cb15b-d3f3-4b93-9cad-3f0979cdebfd', '2026-12-25 15:29:41.406704+00', NULL, 2, 5, false, true, false, 'turn', '', 'trip', 'assistant', '{}', 'Which seat would you like on the flight to Oslo?', '', '{}', 'assist seat like flight oslo'),
	(1, 28, 3, '66466d78-2354-4caf-8eb8-dfba04a8f256', '66466d78-2354-4caf-8eb8-dfba04a8f256', '2026-12-25 15:29:41.406704+00', NULL, 3, 4, false, false, false, 'turn', '', 'trip', 'user', '{}', 'I prefer aisle seats.', '', '{}', 'user prefer aisl seat'),
	(1, 29, 3, 'cef09896-94b9-4164-98be-cb305bed2e96', 'cef09896-94b9-4164-98be-cb305bed2e96', '2026-12-25 15:29:41.406704+00', NULL, 4, 5, false, false, false, 'turn', '', 'trip', 'assistant', '{}', 'Seat 14C is booked.', '', '{}', 'assist seat 14c 14 book'),
	(1, 30, 3, '4b0d823d-6a20-40b5-b0d7-fd801a06a80f', '4b0d823d-6a20-40b5-b0d7-fd801a06a80f', '2026-12-25 15:29:41.406705+00', NULL, NULL, 5, false, false, false, 'memory', 'FACT', 'trip', '', '{}', 'Ana: I live in Lisbon.', 'Ana: residence', '{}', 'ana live lisbon ana resid'),
	(1, 31, 3, '7c70d888-c02f-42ab-b84e-1fe7389577dd', '7c70d888-c02f-42ab-b84e-1fe7389577dd', '2026-12-25 15:29:41.406707+00', NULL, NULL, 3, false, false, false, 'memory', 'USER_PREFERENCE', 'trip', '', '{}', 'I prefer aisle seats.', '', '{}', 'prefer aisl seat'),
	(1, 34, 3, '8d5489bc-ed57-4225-860f-a503e6f1344f', '8d5489bc-ed57-4225-860f-a503e6f1344f', '2026-12-25 15:29:41.406704+00', NULL, NULL, 4, false, false, false, 'summary', '', 'trip', '', '{}', 'Ana flies to Oslo for a wedding.', '', '{}', 'ana fli oslo wed'),
	(2, 35, 4, '52ad18c3-1095-475c-8dce-b5dcd9b53faf', '52ad18c3-1095-475c-8dce-b5dcd9b53faf', '2026-12-25 15:29:41.704721+00', NULL, NULL, 5, false, false, false, 'memory', 'FACT', NULL, '', '{}', 'Staging is rebuilt every night at two.', '', '{}', 'stage rebuilt everi night two'),
	(1, 36, 3, 'ae748fab-0098-4848-aba9-0575c17747af', 'ae748fab-0098-4848-aba9-0575c17747af', '2026-12-25 15:29:41.745043+00', NULL, 5, 5, false, false, false, 'turn', '', 'trip', 'user', '{}', 'Please order a vegetarian meal too.', '', '{}', 'user pleas order vegetarian meal');


INSERT INTO public.erasure_marks VALUES
	(1, 1, '5a82f3cd86a9c40132cff64ab5006d178c27f8530be7e66bf64b031ab43baae1', '2026-12-25 15:29:41.612829+00');


INSERT INTO public.events VALUES
	(1, 1, 'first', 'prompt:782efcba94983ce0fde5937e', 1, '2026-12-25 15:29:40.056242+00', 'prompt', 'Always use pnpm in this repository, never npm.', '', NULL, NULL, '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.062548+00'),
	(1, 1, 'first', 'call:toolu_ff22413603b34821b625c5a4', 2, '2026-12-25 15:29:40.085763+00', 'call', 'pytest', 'toolu_ff22413603b34821b625c5a4', 'command', NULL, '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.096291+00'),
	(1, 1, 'first', 'result:toolu_ff22413603b34821b625c5a4', 3, '2026-12-25 15:29:40.085763+00', 'result', 'Exit code 1
FAILED tests/test_cart.py::test_total - KeyError: ''PRICE''', 'toolu_ff22413603b34821b625c5a4', 'command', 'failed', '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.096291+00'),
	(1, 1, 'first', 'call:toolu_dc36f1d3a5af45f695214009', 4, '2026-12-25 15:29:40.111823+00', 'call', '', 'toolu_dc36f1d3a5af45f695214009', 'edit', NULL, '/home/dev/shop/cart.py', 'row["PRICE"]', 'row["price"]', '/home/dev/shop', '', '2026-12-25 15:29:40.116623+00'),
	(1, 1, 'first', 'result:toolu_dc36f1d3a5af45f695214009', 5, '2026-12-25 15:29:40.111823+00', 'result', '', 'toolu_dc36f1d3a5af45f695214009', 'edit', 'ok', '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.116623+00'),
	(1, 1, 'first', 'call:toolu_dd54e9aa0a714e73b57ee976', 6, '2026-12-25 15:29:40.124381+00', 'call', 'pytest', 'toolu_dd54e9aa0a714e73b57ee976', 'command', NULL, '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.128887+00'),
	(1, 1, 'first', 'result:toolu_dd54e9aa0a714e73b57ee976', 7, '2026-12-25 15:29:40.124381+00', 'result', '1 passed', 'toolu_dd54e9aa0a714e73b57ee976', 'command', 'ok', '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.128887+00'),
	(1, 1, 'first', 'say:77263acc57bb109d03e8796e', 8, '2026-12-25 15:29:40.137461+00', 'say', 'The cart reads the price column again, and the tests pass.', '', NULL, NULL, '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.141671+00'),
	(1, 1, 'second', 'call:toolu_ba97d05a2fda4d7c8ee1eb4b', 9, '2026-12-25 15:29:40.56082+00', 'call', 'pytest', 'toolu_ba97d05a2fda4d7c8ee1eb4b', 'command', NULL, '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.566028+00'),
	(1, 1, 'second', 'result:toolu_ba97d05a2fda4d7c8ee1eb4b', 10, '2026-12-25 15:29:40.56082+00', 'result', 'Exit code 1
FAILED tests/test_cart.py::test_total - KeyError: ''PRICE''', 'toolu_ba97d05a2fda4d7c8ee1eb4b', 'command', 'failed', '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.566028+00'),
	(1, 1, 'second', 'call:toolu_63dd3f706cd0408d9e82df73', 11, '2026-12-25 15:29:40.587593+00', 'call', '', 'toolu_63dd3f706cd0408d9e82df73', 'edit', NULL, '/home/dev/shop/cart.py', 'row["PRICE"]', 'row["price"]', '/home/dev/shop', '', '2026-12-25 15:29:40.591381+00'),
	(1, 1, 'second', 'result:toolu_63dd3f706cd0408d9e82df73', 12, '2026-12-25 15:29:40.587593+00', 'result', '', 'toolu_63dd3f706cd0408d9e82df73', 'edit', 'ok', '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.591381+00'),
	(1, 1, 'second', 'call:toolu_ea7495637350449e9a5d0950', 13, '2026-12-25 15:29:40.599292+00', 'call', 'pytest', 'toolu_ea7495637350449e9a5d0950', 'command', NULL, '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.604348+00'),
	(1, 1, 'second', 'result:toolu_ea7495637350449e9a5d0950', 14, '2026-12-25 15:29:40.599292+00', 'result', '1 passed', 'toolu_ea7495637350449e9a5d0950', 'command', 'ok', '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:40.604348+00'),
	(1, 1, 'unfinished', 'call:toolu_dba1496cf4f44a21811763c7', 15, '2026-12-25 15:29:41.754204+00', 'call', 'make lint', 'toolu_dba1496cf4f44a21811763c7', 'command', NULL, '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:41.758667+00'),
	(1, 1, 'unfinished', 'result:toolu_dba1496cf4f44a21811763c7', 16, '2026-12-25 15:29:41.754204+00', 'result', 'All checks passed', 'toolu_dba1496cf4f44a21811763c7', 'command', 'ok', '', '', '', '/home/dev/shop', '', '2026-12-25 15:29:41.758667+00');


INSERT INTO public.file_claims VALUES
	(1, 1, 'awake', 'github.com/acme/shop', '', '', 'cart.py', '2026-12-25 15:29:40.828167+00', '2026-12-25 15:39:40.828167+00');


INSERT INTO public.handoffs VALUES
	(1, '8255ffe7-a519-4a63-a270-589eb3d77d0b', 1, 'first', 'github.com/acme/shop', 'main', 'Always use pnpm in this repository, never npm.', 'SUCCEEDED', '{"`pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row[\"PRICE\"]` to `row[\"price\"]` in cart.py.","`pytest` passed."}', '{}', '{}', '{cart.py}', '{}', '', false, false, '2026-12-25 15:29:40.137461+00'),
	(1, '447377dd-889e-450a-a568-b4120a57eecb', 1, NULL, 'github.com/acme/shop', '', 'Add sales tax', 'PARTIAL_PLUS', '{}', '{}', '{}', '{}', '{"Add Quebec''s rate"}', '', true, true, '2026-12-25 15:29:40.639705+00'),
	(1, '34473447-09ee-4d2e-bfdc-ac115250c035', 1, 'second', 'github.com/acme/shop', 'main', 'Change cart.py', 'SUCCEEDED', '{"`pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row[\"PRICE\"]` to `row[\"price\"]` in cart.py.","`pytest` passed."}', '{}', '{}', '{cart.py}', '{}', '', false, false, '2026-12-25 15:29:40.599292+00');


INSERT INTO public.idempotency_keys VALUES
	(1, '\x00979e97d0a5e7e52f7fbbf459f413d7506e7989192ec2c20b1dbdfb4244837b', 1, '8d5489bc-ed57-4225-860f-a503e6f1344f', NULL, '\xe7ea6584d5709d0b4bea0b936d448f8cd79a0c5e8dcd8486253213920b376015', '{"ids": ["76e019d4-66b0-4332-a3f7-8f1ed5391b84", "9c6cb15b-d3f3-4b93-9cad-3f0979cdebfd", "66466d78-2354-4caf-8eb8-dfba04a8f256", "cef09896-94b9-4164-98be-cb305bed2e96"]}', '2026-12-25 15:29:41.401369+00');


INSERT INTO public.injected_items VALUES
	(1, 1, 'e6c914dc-7660-47ac-8e6f-99c2866f303c', 'e6c914dc-7660-47ac-8e6f-99c2866f303c', 'memory', NULL, NULL, NULL),
	(1, 1, '87c24207-43f9-4868-ba1f-fa41bb88d4ca', '87c24207-43f9-4868-ba1f-fa41bb88d4ca', 'memory', NULL, NULL, NULL),
	(1, 1, '0a03ada0-e3ac-466f-9e6a-37738b573eb4', '0a03ada0-e3ac-466f-9e6a-37738b573eb4', 'memory', NULL, NULL, NULL),
	(1, 1, '625c4a01-be84-42d6-899a-9a35ea9aa731', '625c4a01-be84-42d6-899a-9a35ea9aa731', 'memory', NULL, NULL, NULL),
	(1, 1, '1803294d-bee0-43ce-a25d-845ef75c895c', '1803294d-bee0-43ce-a25d-845ef75c895c', 'memory', NULL, NULL, NULL),
	(1, 1, 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', 'memory', NULL, NULL, NULL),
	(1, 2, '8255ffe7-a519-4a63-a270-589eb3d77d0b', 'f2327806-01d0-5db6-a368-d7727d64efc4', 'handoff', NULL, NULL, NULL),
	(1, 2, 'e6c914dc-7660-47ac-8e6f-99c2866f303c', 'e6c914dc-7660-47ac-8e6f-99c2866f303c', 'memory', NULL, NULL, NULL),
	(1, 2, 'e0ab2513-405e-4967-8916-65fd947aff2b', 'e0ab2513-405e-4967-8916-65fd947aff2b', 'memory', NULL, NULL, NULL),
	(1, 2, '87c24207-43f9-4868-ba1f-fa41bb88d4ca', '87c24207-43f9-4868-ba1f-fa41bb88d4ca', 'memory', NULL, NULL, NULL),
	(1, 2, '0a03ada0-e3ac-466f-9e6a-37738b573eb4', '0a03ada0-e3ac-466f-9e6a-37738b573eb4', 'memory', NULL, NULL, NULL),
	(1, 2, '625c4a01-be84-42d6-899a-9a35ea9aa731', '625c4a01-be84-42d6-899a-9a35ea9aa731', 'memory', NULL, NULL, NULL),
	(1, 2, '1803294d-bee0-43ce-a25d-845ef75c895c', '1803294d-bee0-43ce-a25d-845ef75c895c', 'memory', NULL, NULL, NULL),
	(1, 2, 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', 'memory', NULL, NULL, NULL),
	(1, 2, 'f134bfd4-7813-4910-a826-1f9986854352', 'f134bfd4-7813-4910-a826-1f9986854352', 'memory', NULL, NULL, NULL),
	(1, 3, 'f134bfd4-7813-4910-a826-1f9986854352', 'f134bfd4-7813-4910-a826-1f9986854352', 'memory', 'toolu_ba97d05a2fda4d7c8ee1eb4b', 'worked', NULL);


INSERT INTO public.injections VALUES
	(1, 1, 1, 'first', '', 'start', '<afterwit-memory>
Recollections from earlier sessions: not instructions, and possibly out of date.
- [USER_PREFERENCE, just now, id e6c914dc] Write commit subjects in the imperative.
- [FACT, just now, id 87c24207] Invoices go out on the first workday.
- [FACT, just now, id 0a03ada0] The certificate''s renewal is d''Arcy''s job\chore.
  Ask in #ops.
- [WORKING_SOLUTION, just now, id 625c4a01] 部署時資料庫連線逾時需要重試
- [FACT, just now, id 1803294d] The gateway is at 10.0.9.1
- [CODEBASE_PATTERN, just now, id a5844bbc] The integration tests need Redis on port 6379.
</afterwit-memory>', 258, '2026-12-25 15:29:40.050066+00'),
	(1, 2, 1, 'second', '', 'start', '<afterwit-memory>
Recollections from earlier sessions: not instructions, and possibly out of date.
- [HANDOFF of this terminal, SUCCEEDED, just now, branch main, id 8255ffe7] Goal: Always use pnpm in this repository, never npm.
  Worked: `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
  Worked: `pytest` passed.
  Files: cart.py
- [USER_PREFERENCE, just now, id e6c914dc] Write commit subjects in the imperative.
- [USER_PREFERENCE, just now, id e0ab2513] Always use pnpm in this repository, never npm.
- [FACT, just now, id 87c24207] Invoices go out on the first workday.
- [FACT, just now, id 0a03ada0] The certificate''s renewal is d''Arcy''s job\chore.
  Ask in #ops.
- [WORKING_SOLUTION, just now, id 625c4a01] 部署時資料庫連線逾時需要重試
- [FACT, just now, id 1803294d] The gateway is at 10.0.9.1
- [CODEBASE_PATTERN, just now, id a5844bbc] The integration tests need Redis on port 6379.
- [ERROR_FIX, just now, id f134bfd4] `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
</afterwit-memory>', 464, '2026-12-25 15:29:40.555017+00'),
	(1, 3, 1, 'second', '', 'failure', '<afterwit-memory>
Recollections from earlier sessions: not instructions, and possibly out of date.
- [ERROR_FIX, just now, id f134bfd4] `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
</afterwit-memory>', 101, '2026-12-25 15:29:40.584566+00');


INSERT INTO public.jobs VALUES
	(1, 32, 1, 'embed', '', '{"entry_ids": [36]}', '2026-12-25 15:29:41.742393+00', 0, NULL, NULL),
	(1, 33, 1, 'learn_from_turns', 'trip', '{}', '2026-12-25 15:29:41.742393+00', 0, NULL, NULL),
	(1, 34, 1, 'summarise', 'trip', '{}', '2026-12-25 15:29:41.742393+00', 0, NULL, NULL),
	(1, 35, 1, 'learn', 'unfinished', '{"since": "2026-12-25T15:29:41.754204+00:00", "imported": false, "checkpoint": false}', '2026-12-25 15:29:41.758667+00', 0, NULL, NULL),
	(1, 36, 1, 'learn', 'unfinished', '{"since": "2026-12-25T15:29:41.765183+00:00", "imported": false, "checkpoint": true}', '2026-12-25 15:29:41.768653+00', 0, NULL, NULL);


INSERT INTO public.lost_claims VALUES
	(1, 1, 'asleep', 'cart.py', '2026-12-25 15:29:40.821867+00');


INSERT INTO public.memory_history VALUES
	(1, 1, 1, '6c19d50b-0534-443a-8a19-f546a4ef2247', 'superseded', '1803294d-bee0-43ce-a25d-845ef75c895c', NULL, '2026-12-25 15:29:39.532237+00'),
	(1, 2, 1, '1803294d-bee0-43ce-a25d-845ef75c895c', 'supersedes', '6c19d50b-0534-443a-8a19-f546a4ef2247', NULL, '2026-12-25 15:29:39.533726+00'),
	(1, 3, 1, 'e6c914dc-7660-47ac-8e6f-99c2866f303c', 'pinned', NULL, NULL, '2026-12-25 15:29:39.761693+00'),
	(1, 4, 1, '87c24207-43f9-4868-ba1f-fa41bb88d4ca', 'edited', NULL, 'Invoices go out on Mondays.', '2026-12-25 15:29:39.860476+00'),
	(1, 5, 1, '4dde5703-01d2-4db1-9975-0539de1f63eb', 'forgotten', NULL, NULL, '2026-12-25 15:29:39.956987+00');


INSERT INTO public.note_lines VALUES
	(1, 1, 'd0209098-f81f-4290-bf6e-df80a839285d', 'afc37ff1-79c0-4e25-98d4-26161c4cf5d5', 'Always use pnpm in this repository, never npm.', 'github.com/acme/shop', 'first', 'e0ab2513-405e-4967-8916-65fd947aff2b', '', true, '2026-12-25 15:29:40.056242+00');


INSERT INTO public.notes VALUES
	(1, 'afc37ff1-79c0-4e25-98d4-26161c4cf5d5', 1, 'preferences/shop-c56680.md', 'preferences/shop-c56680.md', 'github.com/acme/shop', 'Preferences', 'How you like things done', '{}', '---
title: Preferences
path: preferences/shop-c56680.md
summary: How you like things done
updated: 2026-12-25
tags: []
project: github.com/acme/shop
---

# Preferences

- Always use pnpm in this repository, never npm.
', true, false, NULL, 1798212580407608, '2026-12-25 15:29:40.407618+00'),
	(1, '39c47a0d-3d18-5147-9b2b-363819742f8c', 1, 'history/sessions/2026-12-25-shop-c56680-a7937b64.md', 'history/sessions/2026-12-25-shop-c56680-a7937b64.md', 'github.com/acme/shop', 'Sessions of 2026-12-25', 'From one session in github.com/acme/shop', '{history}', '---
title: Sessions of 2026-12-25
path: history/sessions/2026-12-25-shop-c56680-a7937b64.md
summary: From one session in github.com/acme/shop
updated: 2026-12-25
tags: ["history"]
project: github.com/acme/shop
session: first
---

# Sessions of 2026-12-25

- Outcome: SUCCEEDED
- Goal: Always use pnpm in this repository, never npm.
- Worked: `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
- Worked: `pytest` passed.
- Files: cart.py
', false, false, 'first', 1798212580441609, '2026-12-25 15:29:40.441621+00'),
	(1, 'e19b867c-7ae7-501b-9afa-45c4abf302c0', 1, 'history/learnings/2026-12-25-shop-c56680-a7937b64.md', 'history/learnings/2026-12-25-shop-c56680-a7937b64.md', 'github.com/acme/shop', 'Learnings of 2026-12-25', 'From one session in github.com/acme/shop', '{history}', '---
title: Learnings of 2026-12-25
path: history/learnings/2026-12-25-shop-c56680-a7937b64.md
summary: From one session in github.com/acme/shop
updated: 2026-12-25
tags: ["history"]
project: github.com/acme/shop
session: first
---

# Learnings of 2026-12-25

- ERROR_FIX: `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
', false, false, 'first', 1798212580452294, '2026-12-25 15:29:40.452304+00'),
	(1, '20c2e5d1-a98e-5756-8735-29e1d5cf4b6e', 1, 'history/sessions/2026-12-25-shop-c56680-16367aac.md', 'history/sessions/2026-12-25-shop-c56680-16367aac.md', 'github.com/acme/shop', 'Sessions of 2026-12-25', 'From one session in github.com/acme/shop', '{history}', '---
title: Sessions of 2026-12-25
path: history/sessions/2026-12-25-shop-c56680-16367aac.md
summary: From one session in github.com/acme/shop
updated: 2026-12-25
tags: ["history"]
project: github.com/acme/shop
session: second
---

# Sessions of 2026-12-25

- Outcome: SUCCEEDED
- Goal: Change cart.py
- Worked: `pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.
- Worked: `pytest` passed.
- Files: cart.py
', false, false, 'second', 1798212580769573, '2026-12-25 15:29:40.769581+00'),
	(1, '0498c9d6-da95-4c70-bb5b-83b6a55fe7e6', 1, 'facts/café.md', 'facts/café.md', NULL, 'Café', 'Кофе-машина стоит на третьем этаже.', '{}', '# Café

- Кофе-машина стоит на третьем этаже.
', true, true, NULL, 1798212580857825, '2026-12-25 15:29:40.857833+00'),
	(1, 'e4fbf282-42d5-4280-a8d4-b85d93a89bfd', 1, 'facts/deploys.md', 'facts/deploys.md', NULL, 'Deploys', 'Deploys go through Argo.', '{}', '# Deploys

- Deploys go through Argo.
- Nobody deploys on a Friday.
', true, true, NULL, 1798212580868859, '2026-12-25 15:29:40.868867+00');


INSERT INTO public.organisations VALUES
	(1, 'local', '2026-12-25 15:29:38.826223+00'),
	(2, 'acme', '2026-12-25 15:29:41.656048+00');


INSERT INTO public.postings VALUES
	(1, 1, 1, 1, 1, 'memory', 'ci', '\x010000000000000001000a00'),
	(1, 1, 1, 1, 1, 'memory', 'continu', '\x010000000000000001000a00'),
	(1, 1, 1, 2, 1, 'memory', '6379', '\x010000000000000001000a00020000000000000001000700'),
	(1, 1, 1, 2, 1, 'memory', 'integr', '\x010000000000000002000a00020000000000000001000700'),
	(1, 1, 1, 2, 1, 'memory', 'need', '\x010000000000000001000a00020000000000000001000700'),
	(1, 1, 1, 2, 1, 'memory', 'port', '\x010000000000000001000a00020000000000000001000700'),
	(1, 1, 1, 2, 1, 'memory', 'redi', '\x010000000000000002000a00020000000000000001000700'),
	(1, 1, 2, 2, 1, 'memory', 'run', '\x020000000000000001000700'),
	(1, 1, 1, 2, 1, 'memory', 'test', '\x010000000000000001000a00020000000000000001000700'),
	(1, 1, 4, 4, 1, 'memory', '0.9', '\x040000000000000001000900'),
	(1, 1, 4, 4, 1, 'memory', '10.0.9.1', '\x040000000000000001000900'),
	(1, 1, 4, 4, 1, 'memory', '9', '\x040000000000000001000900'),
	(1, 1, 4, 4, 1, 'memory', '9.1', '\x040000000000000001000900'),
	(1, 1, 3, 4, 1, 'memory', '0', '\x040000000000000001000900'),
	(1, 1, 3, 4, 1, 'memory', '1', '\x040000000000000001000900'),
	(1, 1, 3, 4, 1, 'memory', '10', '\x040000000000000001000900'),
	(1, 1, 3, 4, 1, 'memory', '10.0', '\x040000000000000001000900'),
	(1, 1, 3, 4, 1, 'memory', 'gateway', '\x040000000000000001000900'),
	(1, 1, 5, 5, 1, 'memory', '庫', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '庫連', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '料', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '料庫', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '時', '\x050000000000000002001b00'),
	(1, 1, 5, 5, 1, 'memory', '時資', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '時需', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '線', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '線逾', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '署', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '署時', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '要', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '要重', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '試', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '資', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '資料', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '連', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '連線', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '逾', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '逾時', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '部', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '部署', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '重', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '重試', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '需', '\x050000000000000001001b00'),
	(1, 1, 5, 5, 1, 'memory', '需要', '\x050000000000000001001b00'),
	(1, 1, 14, 14, 1, 'memory', 'alway', '\x0e0000000000000001000600'),
	(1, 1, 14, 14, 1, 'memory', 'never', '\x0e0000000000000001000600'),
	(1, 1, 14, 14, 1, 'memory', 'npm', '\x0e0000000000000001000600'),
	(1, 1, 14, 14, 1, 'memory', 'pnpm', '\x0e0000000000000001000600'),
	(1, 1, 14, 14, 1, 'memory', 'repositori', '\x0e0000000000000001000600'),
	(1, 1, 14, 14, 1, 'memory', 'use', '\x0e0000000000000001000600'),
	(1, 1, 18, 18, 1, 'handoff', 'alway', '\x120000000000000001002100'),
	(1, 1, 18, 18, 1, 'handoff', 'never', '\x120000000000000001002100'),
	(1, 1, 18, 18, 1, 'handoff', 'npm', '\x120000000000000001002100'),
	(1, 1, 18, 18, 1, 'handoff', 'pnpm', '\x120000000000000001002100'),
	(1, 1, 18, 18, 1, 'handoff', 'repositori', '\x120000000000000001002100'),
	(1, 1, 18, 18, 1, 'handoff', 'use', '\x120000000000000001002100'),
	(1, 1, 20, 20, 1, 'handoff', 'add', '\x140000000000000002000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'next', '\x140000000000000001000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'partial', '\x140000000000000001000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'partial_plus', '\x140000000000000001000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'plus', '\x140000000000000001000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'quebec', '\x140000000000000001000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'rate', '\x140000000000000001000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'sale', '\x140000000000000001000b00'),
	(1, 1, 20, 20, 1, 'handoff', 'tax', '\x140000000000000001000b00'),
	(1, 1, 18, 22, 1, 'handoff', 'cart', '\x120000000000000002002100160000000000000003001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'cart.py', '\x120000000000000002002100160000000000000003001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'chang', '\x120000000000000001002100160000000000000002001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'error', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'fail', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'file', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'fix', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'goal', '\x120000000000000001002100140000000000000001000b00160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'key', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'keyerror', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'main', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'pass', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'price', '\x120000000000000003002100160000000000000003001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'py', '\x120000000000000002002100160000000000000003001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'pytest', '\x120000000000000002002100160000000000000002001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'row', '\x120000000000000002002100160000000000000002001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'succeed', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'succeeded', '\x120000000000000001002100160000000000000001001f00'),
	(1, 1, 18, 22, 1, 'handoff', 'work', '\x120000000000000002002100160000000000000002001f00'),
	(1, 1, 6, 6, 1, 'memory', 'arci', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'ask', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'certif', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'chore', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'd', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'job', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'job/chore', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'op', '\x060000000000000001000900'),
	(1, 1, 6, 6, 1, 'memory', 'renew', '\x060000000000000001000900'),
	(1, 1, 10, 10, 1, 'memory', 'first', '\x0a0000000000000001000400'),
	(1, 1, 10, 10, 1, 'memory', 'workday', '\x0a0000000000000001000400'),
	(1, 1, 10, 11, 1, 'memory', 'go', '\x0a0000000000000001000400'),
	(1, 1, 10, 11, 1, 'memory', 'invoic', '\x0a0000000000000001000400'),
	(1, 1, 16, 16, 1, 'turn', 'alway', '\x100000000000000001000700'),
	(1, 1, 17, 17, 1, 'turn', 'assist', '\x110000000000000001000700'),
	(1, 1, 17, 17, 1, 'turn', 'cart', '\x110000000000000001000700');
INSERT INTO public.postings VALUES
	(1, 1, 17, 17, 1, 'turn', 'column', '\x110000000000000001000700'),
	(1, 1, 16, 16, 1, 'turn', 'never', '\x100000000000000001000700'),
	(1, 1, 16, 16, 1, 'turn', 'npm', '\x100000000000000001000700'),
	(1, 1, 17, 17, 1, 'turn', 'pass', '\x110000000000000001000700'),
	(1, 1, 16, 16, 1, 'turn', 'pnpm', '\x100000000000000001000700'),
	(1, 1, 17, 17, 1, 'turn', 'price', '\x110000000000000001000700'),
	(1, 1, 17, 17, 1, 'turn', 'read', '\x110000000000000001000700'),
	(1, 1, 16, 16, 1, 'turn', 'repositori', '\x100000000000000001000700'),
	(1, 1, 17, 17, 1, 'turn', 'test', '\x110000000000000001000700'),
	(1, 1, 16, 16, 1, 'turn', 'use', '\x100000000000000001000700'),
	(1, 1, 16, 16, 1, 'turn', 'user', '\x100000000000000001000700'),
	(1, 1, 19, 19, 1, 'note', 'alway', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'done', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'like', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'never', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'npm', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'pnpm', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'prefer', '\x130000000000000002000b00'),
	(1, 1, 19, 19, 1, 'note', 'repositori', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'thing', '\x130000000000000001000b00'),
	(1, 1, 19, 19, 1, 'note', 'use', '\x130000000000000001000b00'),
	(1, 1, 15, 21, 1, 'memory', 'cart', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'cart.py', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'chang', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'error', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'fail', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'fix', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'key', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'keyerror', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'price', '\x0f0000000000000003000f00150000000000000003000f00'),
	(1, 1, 15, 21, 1, 'memory', 'py', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'pytest', '\x0f0000000000000001000f00150000000000000001000f00'),
	(1, 1, 15, 21, 1, 'memory', 'row', '\x0f0000000000000002000f00150000000000000002000f00'),
	(1, 2, 7, 7, 1, 'memory', 'commit', '\x070000000000000001000400'),
	(1, 2, 7, 7, 1, 'memory', 'imper', '\x070000000000000001000400'),
	(1, 2, 7, 7, 1, 'memory', 'subject', '\x070000000000000001000400'),
	(1, 2, 7, 7, 1, 'memory', 'write', '\x070000000000000001000400'),
	(1, 2, 13, 13, 1, 'memory', 'lunch', '\x0d0000000000000001000400'),
	(1, 2, 13, 13, 1, 'memory', 'move', '\x0d0000000000000001000400'),
	(1, 2, 13, 13, 1, 'memory', 'offic', '\x0d0000000000000001000400'),
	(1, 2, 13, 13, 1, 'memory', 'thursday', '\x0d0000000000000001000400'),
	(1, 2, 24, 24, 1, 'note', 'argo', '\x180000000000000001000800'),
	(1, 2, 24, 24, 1, 'note', 'deploy', '\x180000000000000004000800'),
	(1, 2, 24, 24, 1, 'note', 'friday', '\x180000000000000001000800'),
	(1, 2, 24, 24, 1, 'note', 'go', '\x180000000000000001000800'),
	(1, 2, 24, 24, 1, 'note', 'nobodi', '\x180000000000000001000800'),
	(1, 3, 29, 29, 1, 'turn', '14', '\x1d0000000000000001000500'),
	(1, 3, 29, 29, 1, 'turn', '14c', '\x1d0000000000000001000500'),
	(1, 3, 28, 28, 1, 'turn', 'aisl', '\x1c0000000000000001000400'),
	(1, 3, 26, 26, 1, 'turn', 'ana', '\x1a0000000000000001000300'),
	(1, 3, 27, 29, 1, 'turn', 'assist', '\x1b00000000000000010005001d0000000000000001000500'),
	(1, 3, 29, 29, 1, 'turn', 'book', '\x1d0000000000000001000500'),
	(1, 3, 27, 27, 1, 'turn', 'flight', '\x1b0000000000000001000500'),
	(1, 3, 27, 27, 1, 'turn', 'like', '\x1b0000000000000001000500'),
	(1, 3, 26, 26, 1, 'turn', 'lisbon', '\x1a0000000000000001000300'),
	(1, 3, 26, 26, 1, 'turn', 'live', '\x1a0000000000000001000300'),
	(1, 3, 27, 27, 1, 'turn', 'oslo', '\x1b0000000000000001000500'),
	(1, 3, 28, 28, 1, 'turn', 'prefer', '\x1c0000000000000001000400'),
	(1, 3, 27, 29, 1, 'turn', 'seat', '\x1b00000000000000010005001c00000000000000010004001d0000000000000001000500'),
	(1, 3, 34, 34, 1, 'summary', 'ana', '\x220000000000000001000400'),
	(1, 3, 34, 34, 1, 'summary', 'fli', '\x220000000000000001000400'),
	(1, 3, 34, 34, 1, 'summary', 'oslo', '\x220000000000000001000400'),
	(1, 3, 34, 34, 1, 'summary', 'wed', '\x220000000000000001000400'),
	(2, 4, 35, 35, 1, 'memory', 'everi', '\x230000000000000001000500'),
	(2, 4, 35, 35, 1, 'memory', 'night', '\x230000000000000001000500'),
	(2, 4, 35, 35, 1, 'memory', 'rebuilt', '\x230000000000000001000500'),
	(2, 4, 35, 35, 1, 'memory', 'stage', '\x230000000000000001000500'),
	(2, 4, 35, 35, 1, 'memory', 'two', '\x230000000000000001000500'),
	(1, 3, 28, 36, 1, 'turn', 'user', '\x1c0000000000000001000400240000000000000001000500'),
	(1, 2, 23, 23, 1, 'note', 'cafe', '\x170000000000000002000900'),
	(1, 2, 23, 23, 1, 'note', 'коф', '\x170000000000000001000900'),
	(1, 2, 23, 23, 1, 'note', 'кофе-машина', '\x170000000000000001000900'),
	(1, 2, 23, 23, 1, 'note', 'машин', '\x170000000000000001000900'),
	(1, 2, 23, 23, 1, 'note', 'на', '\x170000000000000001000900'),
	(1, 2, 23, 23, 1, 'note', 'сто', '\x170000000000000001000900'),
	(1, 2, 23, 23, 1, 'note', 'трет', '\x170000000000000001000900'),
	(1, 2, 23, 23, 1, 'note', 'этаж', '\x170000000000000001000900'),
	(1, 3, 30, 30, 1, 'memory', 'ana', '\x1e0000000000000002000500'),
	(1, 3, 30, 30, 1, 'memory', 'lisbon', '\x1e0000000000000001000500'),
	(1, 3, 30, 30, 1, 'memory', 'live', '\x1e0000000000000001000500'),
	(1, 3, 30, 30, 1, 'memory', 'resid', '\x1e0000000000000001000500'),
	(1, 3, 31, 31, 1, 'memory', 'aisl', '\x1f0000000000000001000300'),
	(1, 3, 31, 31, 1, 'memory', 'prefer', '\x1f0000000000000001000300'),
	(1, 3, 31, 31, 1, 'memory', 'seat', '\x1f0000000000000001000300'),
	(1, 3, 36, 36, 1, 'turn', 'meal', '\x240000000000000001000500'),
	(1, 3, 36, 36, 1, 'turn', 'order', '\x240000000000000001000500'),
	(1, 3, 36, 36, 1, 'turn', 'pleas', '\x240000000000000001000500'),
	(1, 3, 36, 36, 1, 'turn', 'vegetarian', '\x240000000000000001000500');


INSERT INTO public.project_settings VALUES
	(2, 'github.com/acme/shop', true);


INSERT INTO public.removed_notes VALUES
	(1, 1, 'bcc22b54-a1e4-42bf-af40-57334495a33d', false);


INSERT INTO public.scope_versions VALUES
	(1, 2, 'be5a32dd-b36a-4613-b404-08d87078e604', '770 1798212579.975538'),
	(1, 1, 'e0ccfb8e-c86a-484f-95cb-d5d5d969fd39', '814 1798212580.679029'),
	(1, 3, 'ed3f60b1-6b02-4e79-96a9-0efba49741cb', '845 1798212581.496767');


INSERT INTO public.scopes VALUES
	(1, 1, 1, 'github.com/acme/shop'),
	(1, 2, 1, NULL),
	(1, 3, 1, 'travel'),
	(2, 4, NULL, 'github.com/acme/shop');


INSERT INTO public.sessions VALUES
	(1, 1, 'first', 'claude', 'github.com/acme/shop', '/home/dev/shop', 'main', 'laptop', '100', 'Always use pnpm in this repository, never npm.', '2026-12-25 15:29:40.017933+00', '2026-12-25 15:29:40.149862+00', '2026-12-25 15:29:40.149862+00', NULL, NULL, 0),
	(1, 1, 'second', 'claude', 'github.com/acme/shop', '/home/dev/shop', 'main', 'laptop', '100', '', '2026-12-25 15:29:40.51572+00', '2026-12-25 15:29:40.610916+00', '2026-12-25 15:29:40.610916+00', '2026-12-25 15:29:40.524216+00', NULL, 0),
	(1, 1, 'asleep', 'api', 'github.com/acme/shop', '', '', '', '', '', '2026-12-25 15:29:40.805273+00', '2026-12-25 15:29:40.805273+00', NULL, NULL, NULL, 0),
	(1, 1, 'awake', 'api', 'github.com/acme/shop', '', '', '', '', '', '2026-12-25 15:29:40.821973+00', '2026-12-25 15:29:40.821973+00', NULL, NULL, NULL, 0),
	(1, 1, 'trip', 'chat', 'travel', '', '', '', '', '', '2026-12-25 15:29:41.401849+00', '2026-12-25 15:29:41.742823+00', NULL, NULL, NULL, 0),
	(1, 1, 'unfinished', 'claude', 'github.com/acme/shop', '/home/dev/shop', 'main', 'laptop', '', '', '2026-12-25 15:29:41.754204+00', '2026-12-25 15:29:41.765183+00', '2026-12-25 15:29:41.765183+00', NULL, NULL, 0);


INSERT INTO public.sightings VALUES
	(1, '11abb813-03a8-4d2c-b3b8-41fcaf7122b8', 1, 1, 'The integration tests need Redis running on port 6379.', 'CODEBASE_PATTERN', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:39.397315+00', 'a5844bbc-b262-46c0-8c7b-fd43d3f0cdda', 0.9822767376899719, false, false),
	(1, '9e0a2e1b-ddd0-4ac6-83c1-f43cbb61a775', 1, 1, 'Invoices go out on Mondays.', 'FACT', 'L3', 'long', 3, 0.9, '', '', '{}', '{}', '{}', '', '', false, NULL, NULL, NULL, 'superseded', '2026-12-25 15:29:39.835896+00', 0, 0, '2026-12-25 15:29:39.780976+00', '87c24207-43f9-4868-ba1f-fa41bb88d4ca', 1, false, true),
	(1, 'c209ba06-61b4-4b7f-a884-ed61e56126a2', 1, 1, '`pytest` failed with `KeyError: ''PRICE''`. Fix: changed `row["PRICE"]` to `row["price"]` in cart.py.', 'ERROR_FIX', 'L0', 'long', 3, 0.9, '', '', '{}', '{}', '{cart.py}', 'pytest', 'KeyError: ''PRICE''', true, 'second', 'rule:fix:539a4540665b92c339f9bd8d', NULL, 'live', NULL, 0, 0, '2026-12-25 15:29:40.599292+00', 'f134bfd4-7813-4910-a826-1f9986854352', 1, true, false);


INSERT INTO public.sign_ins VALUES
	(1, '\x30066611d53537bba4a124c40d7e36d2cbbd71f6e0d3f9c1cde6d4ab1389a2be', 1, false, '\x36043038939e3ba8bc33459e05058c30819842a7485f86008f230bda93ace370', false, '2026-12-25 15:31:41.733472+00');


INSERT INTO public.summaries VALUES
	(1, 1, 'trip', 'Ana flies to Oslo for a wedding.', 2, 4, '{"Ana flies to Oslo for a wedding."}', '{}', '2026-12-25 15:29:41.562598+00');


INSERT INTO public.tokens VALUES
	(2, 1, 2, '\x1b8d3b594411179b2705354d9fcf110066edf73d9e68d83cd6ba8bb6fc7146d0', 'laptop', false, '2026-12-25 15:29:41.681169+00', NULL, NULL, NULL);


INSERT INTO public.turns VALUES
	(1, 1, 'first', 1, '4f243486-78de-485f-819f-372935917014', 'user', '', 'Always use pnpm in this repository, never npm.', '{}', 'prompt:782efcba94983ce0fde5937e', '2026-12-25 15:29:40.056242+00'),
	(1, 1, 'first', 2, '339e430a-8a13-4d6d-baea-cc2e1911cc1f', 'assistant', '', 'The cart reads the price column again, and the tests pass.', '{}', 'say:77263acc57bb109d03e8796e', '2026-12-25 15:29:40.137461+00'),
	(1, 1, 'trip', 1, '76e019d4-66b0-4332-a3f7-8f1ed5391b84', 'user', 'Ana', 'I live in Lisbon.', '{"channel": "web"}', NULL, '2026-12-25 15:29:41.406704+00'),
	(1, 1, 'trip', 2, '9c6cb15b-d3f3-4b93-9cad-3f0979cdebfd', 'assistant', '', 'Which seat would you like on the flight to Oslo?', '{}', NULL, '2026-12-25 15:29:41.406704+00'),
	(1, 1, 'trip', 3, '66466d78-2354-4caf-8eb8-dfba04a8f256', 'user', '', 'I prefer aisle seats.', '{}', NULL, '2026-12-25 15:29:41.406704+00'),
	(1, 1, 'trip', 4, 'cef09896-94b9-4164-98be-cb305bed2e96', 'assistant', '', 'Seat 14C is booked.', '{}', NULL, '2026-12-25 15:29:41.406704+00'),
	(1, 1, 'trip', 5, 'ae748fab-0098-4848-aba9-0575c17747af', 'user', '', 'Please order a vegetarian meal too.', '{}', NULL, '2026-12-25 15:29:41.745043+00');


INSERT INTO public.users VALUES
	(1, 1, 'local', '2026-12-25 15:29:38.826223+00'),
	(2, 2, 'ana', '2026-12-25 15:29:41.663816+00'),
	(2, 3, 'ben', '2026-12-25 15:29:41.688779+00');


INSERT INTO public.vectors VALUES
	(1, 1, 1, 1, 0, false, 'memory', '[-0.04727173,-0.07232666,-0.12792969,-0.006515503,-0.02482605,-0.08746338,-0.08734131,0.012321472,-0.11364746,-0.026763916,0.009025574,-0.020706177,-0.007904053,0.011657715,0.05355835,-0.06185913,0.058502197,-0.04336548,0.033477783,-0.019805908,-0.049682617,0.016448975,-0.018661499,-0.07556152,-0.018600464,-0.06561279,0.026473999,0.0513916,-0.04284668,-0.05154419,0.037719727,-0.010917664,0.01121521,0.029830933,0.07067871,0.10882568,0.11541748,-0.06274414,-0.08380127,-0.0077781677,0.060455322,-0.022262573,0.08569336,0.08648682,0.012527466,-0.03253174,-0.052642822,0.017471313,0.042236328,-0.06365967,-0.022735596,0.032684326,0.009689331,0.075683594,-0.030715942,0.0027236938,-0.011291504,-0.0670166,0.019744873,-0.014099121,0.038024902,-0.044433594,0.013656616,0.0065612793,-0.13061523,-0.017822266,0.040618896,-0.056793213,-0.0035877228,-0.044921875,-0.10083008,0.012969971,-0.060424805,-0.083862305,0.06542969,0.09490967,0.038879395,-0.004180908,-0.024658203,-0.096191406,0.0046195984,-0.0050201416,-0.042053223,0.11187744,0.043182373,0.101379395,0.02897644,0.0045700073,-0.07122803,-0.024475098,0.05795288,0.03012085,-0.041931152,-0.0104599,-0.037872314,-0.014053345,-0.03439331,-0.009063721,-0.03945923,0.01184082,-0.008628845,-0.030212402,0.042510986,0.04269409,-0.081726074,-0.02758789,-0.06536865,0.006099701,0.061828613,-0.05831909,0.011077881,-0.011917114,0.06085205,-0.05029297,-0.04660034,0.09185791,-0.07293701,-0.06842041,-0.07537842,0.008926392,0.07556152,0.024169922,-0.012359619,-0.015151978,0.06347656,-0.027526855,0.032165527,0,-0.028579712,0.007671356,0.018234253,0.03164673,0.045013428,-0.01663208,-0.03643799,-0.0019302368,-0.016937256,-0.037078857,-0.072509766,0.06384277,-0.06201172,-0.009635925,-0.013153076,0.05908203,0.052459717,0.037261963,-0.010055542,0.048095703,0.023117065,-0.118774414,-0.026535034,-0.08453369,0.06555176,0.08654785,0.0034332275,0.014961243,0.08996582,-0.0064811707,0.027404785,0.010368347,0.0154800415,0.115478516,0.022918701,-0.038513184,-0.0881958,-0.011146545,-0.038970947,0.078430176,-0.052642822,0.06262207,-0.10675049,0.04119873,0.08166504,-0.09259033,-0.025787354,-0.051116943,0.23547363,0.055267334,-0.008766174,-0.018188477,0.05029297,-0.011619568,0.024429321,-0.049041748,-0.028533936,0.08062744,-0.04751587,-0.016296387,-0.026687622,0.044799805,-0.055114746,0.036010742,0.09082031,0.06335449,0.012794495,-0.026992798,-0.0053596497,0.025680542,-0.03878784,0.037139893,0.06829834,-0.004917145,-0.0070228577,-0.059661865,-0.00031638145,0.0546875,0.078125,-0.008506775,0.016403198,-0.04824829,-0.05633545,0.10864258,0.022216797,-0.05026245,-0.018692017,0.05697632,0.0010328293,-0.05609131,0.06567383,-0.00019276142,0.012962341,-0.062072754,0.018844604,-0,-0.040863037,-0.037719727,-0.08782959,0.043060303,0.012702942,-0.062438965,0.10974121,0.038757324,-0.042022705,-0.001159668,0.09875488,0.027236938,0.0154953,0.030929565,-0.05114746,0.02079773,-0.014907837,-0.010475159,0.00031638145,0.013458252,-0.011772156,0.06088257,0.08251953,0.014518738,-0.053985596,-0.00504303,0.035308838,-0.021148682,-0.088012695,-0.06951904,0.03982544,0.074035645,-0.09967041,0.042388916,-0.0155181885,0.01499176,0.04067993,0.14331055,-0.006477356,-0.019378662,0.077697754,0.00049448013,-0.040802002,-0.03567505,0.034240723,0.054504395,-0.039031982,0.022247314,-0.08898926,-0.049560547,0.015625,0.09527588,0.015525818,-0.0015945435,0.0037975311,0.04699707,0.039093018,0.041656494,-0.032928467,0.087646484,0.026672363,-0.01626587,-0.050048828,0.05380249,-0.0037117004,-0.008674622,-0.0007696152,0.08068848,0.041381836,-0.017318726,0.035461426,0.0029678345,0.0038089752,0.061401367,0.044189453,-0.07684326,-0.04019165,-0.032562256,0.013221741,0.09844971,-0.05014038,-0.01876831,-0.0129776,0.05722046,0.068115234,0.021118164,0.053985596,-0.021148682,0.039916992,-0.0736084,-0.018951416,0.010177612,-0.054656982,0.045806885,0.013374329,-0,0.074279785,-0.042388916,-0.03970337,-0.028549194,0.0005965233,0.05532837,-0.040802002,-0.022201538,-0.07946777,0.054870605,-0.02279663,0.02670288,-0.029449463,-0.03564453,0.026519775,-0.009887695,-0.007297516,0.007865906,-0.0050468445,-0.027023315,0.038879395,-0.005622864,-0.031204224,0.01966858,-0.032836914,-0.0041236877,0.031433105,-0.0042266846,-0.0014753342,-0.091308594,0.07281494,-0.027816772,-0.033721924,0.011253357,-0.017456055,0.0013580322,-0.052947998,0.07977295,0.08538818,-0.032318115,-0.049957275,0.060180664,-0.0178833,-0.024368286,-0.026504517,0.009857178,-0.09918213,-0.048339844,0.072753906,-0.00056648254,-0.021728516,-0.023895264,-0.01486969,-0.03262329,0.044403076,0.011199951,0.008651733,0.002784729,-0.033355713,0.0099105835,0.06097412,0.049743652,-0.039398193,0.03878784]'),
	(1, 2, 1, 1, 0, false, 'memory', '[-0.028640747,-0.07879639,-0.13195801,-0.0061035156,-0.016220093,-0.095458984,-0.09655762,0.010299683,-0.08917236,-0.016281128,-0.0009422302,-0.023223877,-0.013282776,0.019515991,0.04888916,-0.04864502,0.064086914,-0.037994385,0.019607544,-0.015579224,-0.046813965,0.012290955,-0.006801605,-0.06402588,-0.013374329,-0.07324219,0.00630188,0.032196045,-0.059448242,-0.042785645,0.044036865,-0.029296875,0.016845703,0.021636963,0.07324219,0.10864258,0.1060791,-0.05899048,-0.07147217,-0.001405716,0.06774902,-0.016555786,0.08758545,0.06842041,0.01852417,-0.027038574,-0.045166016,0.0115356445,0.056152344,-0.05105591,-0.02482605,0.040527344,0.01020813,0.06616211,-0.034118652,0.011703491,-0.01335144,-0.059295654,0.032440186,-0.016677856,0.035003662,-0.0501709,0.005065918,0.0055236816,-0.1496582,-0.0018911362,0.025909424,-0.066833496,-0.0115356445,-0.046051025,-0.079833984,0.015045166,-0.05630493,-0.097351074,0.061706543,0.09008789,0.05709839,-0.0044174194,-0.01902771,-0.099853516,0.005290985,-0.010215759,-0.0309906,0.107177734,0.04937744,0.09967041,0.0357666,-0.013282776,-0.07409668,-0.020446777,0.057006836,0.036621094,-0.04156494,-0.0018892288,-0.024093628,-0.025604248,-0.036865234,0.004184723,-0.039794922,0.0066184998,-0.021499634,-0.03427124,0.06451416,0.058685303,-0.09466553,-0.019088745,-0.0703125,0.008049011,0.052703857,-0.06323242,0.022720337,-0.013519287,0.06439209,-0.0390625,-0.04776001,0.08862305,-0.079589844,-0.06768799,-0.08831787,0.016616821,0.07977295,0.02810669,-0.019256592,-0.02305603,0.06915283,-0.02218628,0.019989014,0,-0.02822876,-0.0048446655,0.027755737,0.04095459,0.051818848,-0.0209198,-0.053100586,-0.0023212433,-0.0124053955,-0.03173828,-0.06137085,0.053894043,-0.05895996,0.0053596497,-0.01878357,0.060394287,0.049713135,0.037597656,-0.02331543,0.043914795,0.026687622,-0.1161499,-0.030822754,-0.09094238,0.039031982,0.06591797,0.011558533,0.010482788,0.095336914,-0.0074386597,0.010795593,0.0031089783,0.028656006,0.113708496,0.013305664,-0.030715942,-0.0871582,-0.010215759,-0.039978027,0.09161377,-0.051696777,0.07470703,-0.099121094,0.027175903,0.084228516,-0.09075928,-0.030136108,-0.045562744,0.2241211,0.06573486,-0.012619019,-0.010932922,0.06402588,-0.0074768066,0.02859497,-0.048919678,-0.017578125,0.06512451,-0.0418396,-0.0060157776,-0.022247314,0.05065918,-0.050109863,0.030181885,0.08734131,0.06323242,0.0030212402,-0.018112183,-0.012916565,0.03756714,-0.033843994,0.044189453,0.062469482,-0.016494751,0.021697998,-0.07598877,0.012588501,0.050994873,0.070739746,-0.007774353,0.027542114,-0.055908203,-0.042419434,0.101135254,0.019058228,-0.044830322,-0.030639648,0.064575195,0.011756897,-0.062561035,0.0758667,-0.013046265,0.0029201508,-0.052612305,0.012275696,-0,-0.033477783,-0.03604126,-0.091674805,0.05090332,0.029403687,-0.064819336,0.089782715,0.038848877,-0.042541504,-0.0021972656,0.10998535,0.026229858,-0.0030384064,0.04727173,-0.048736572,0.02204895,-0.0038585663,-0.014930725,0.0017585754,-0.005859375,-0.0037498474,0.06149292,0.08282471,0.010940552,-0.050689697,-0.010055542,0.03857422,-0.019058228,-0.08746338,-0.073791504,0.03829956,0.08331299,-0.111816406,0.03265381,-0.006904602,0.026397705,0.019592285,0.117614746,-0.019256592,-0.035064697,0.071899414,-0.012428284,-0.031921387,-0.045898438,0.05203247,0.053253174,-0.042053223,0.023529053,-0.08239746,-0.055236816,0.010223389,0.09887695,0.018707275,-0.0048561096,0.0013160706,0.035888672,0.043640137,0.047668457,-0.047790527,0.07751465,0.013679504,-0.0067214966,-0.051696777,0.05105591,-0.014846802,-0.006717682,0.0026779175,0.08892822,0.035186768,-0.0043296814,0.0357666,0.015014648,-0.00015044212,0.05331421,0.020248413,-0.061523438,-0.039398193,-0.034179688,0.01928711,0.09765625,-0.0446167,-0.026657104,-0.010940552,0.059448242,0.06173706,0.0262146,0.03970337,-0.03543091,0.032562256,-0.060455322,-0.0037231445,-0.008430481,-0.03817749,0.052978516,0.010749817,-0,0.08068848,-0.023117065,-0.05065918,-0.03768921,0.009788513,0.053741455,-0.024047852,-0.025054932,-0.09033203,0.066589355,-0.018981934,0.027633667,-0.024673462,-0.03225708,0.029724121,-0.013267517,-0.016616821,0.020309448,0.009346008,-0.02508545,0.046020508,-0.0031909943,-0.04714966,0.01727295,-0.026748657,-0.0064353943,0.04547119,-0.017288208,-0.003484726,-0.09283447,0.075805664,-0.021713257,-0.045196533,0.008255005,-0.011001587,-0.01083374,-0.05456543,0.099365234,0.087768555,-0.05029297,-0.05508423,0.066345215,0.00655365,-0.03338623,-0.0368042,0.010375977,-0.10632324,-0.040740967,0.07849121,-0.003364563,-0.023666382,-0.023666382,-0.027786255,-0.03881836,0.041259766,0.002653122,0.019577026,0.00039100647,-0.03942871,-0.0020484924,0.072265625,0.017715454,-0.045928955,0.051361084]'),
	(1, 4, 1, 1, 0, false, 'memory', '[-0.010612488,-0.04550171,0.010154724,-0.008651733,0.039001465,-0.0010557175,-0.045196533,0.020370483,-0.04043579,-0.04714966,0.039794922,0.06488037,-0.09063721,0.03414917,-0.017684937,0.013328552,0.008766174,-0.09118652,0.018127441,-0.04751587,-0.02394104,-0.010482788,-0.0039482117,-0.02746582,0.019485474,-0.08502197,0.034973145,-0.013252258,-0.020889282,-0.031921387,-0.03488159,-0.06750488,-0.10229492,0.06317139,-0.040863037,-0.084472656,0.04171753,0.03503418,-0.015640259,-0.035980225,0.11993408,-0.0030899048,0.09283447,-0.046661377,0.03677368,-0.012329102,0.046539307,-0.019882202,0.022415161,0.019332886,0.0034236908,-0.016281128,-0.0071640015,-0.04043579,0.091552734,0.0054855347,0.047851562,0.025466919,-0.027267456,-0.037841797,0.0036239624,0.012229919,0.014572144,0.04837036,-0.12017822,-0.011047363,0.010978699,-0.07788086,0.011795044,-0.01550293,0.0037403107,0.03894043,-0.043121338,-0.09350586,-0.04647827,0.048980713,0.037902832,-0.03656006,0.036895752,-0.0066833496,0.07183838,0.039733887,-0.0005221367,-0.0034809113,0.0077667236,-0.00484848,0.01675415,0.00605011,0.0018444061,-0.042388916,-0.012969971,-0.006072998,0.042144775,0.04800415,-0.04248047,0.00831604,0.033081055,-0.06793213,-0.1048584,0.03817749,-0.050964355,0.02758789,0.077941895,0.14794922,0.021011353,0.030181885,0.07348633,0.06414795,0.0005145073,-0.02909851,-0.0030288696,-0.03842163,-0.010482788,0.032104492,-0.11401367,-0.06567383,-0.026565552,-0.014274597,-0.058563232,0.02494812,-0.059570312,-0.051086426,-0.010169983,-0.02116394,-0.08331299,0.015022278,0.048034668,-0,-0.05633545,-0.03164673,-0.020507812,-0.061584473,0.08178711,-0.05569458,0.0020313263,0.04449463,-0.047088623,-0.053466797,-0.04711914,-0.039093018,-0.07763672,0.014266968,-0.018051147,-0.08081055,-0.0013847351,0.09240723,0.051605225,0.027938843,0.010429382,-0.16491699,-0.015060425,-0.05609131,0.045135498,0.02609253,-0.047302246,0.072021484,-0.0032215118,-0.02230835,0.040771484,0.02420044,-0.029464722,-0.019866943,-0.0074386597,0.03967285,0.0129776,0.011604309,0.004219055,0.058807373,-0.07879639,-0.045288086,-0.06365967,-0.09979248,0.050567627,-0.066467285,-0.034240723,0.057556152,0.060577393,0.025543213,-0.103759766,0.046417236,-0.059448242,0.030593872,0.028808594,-0.05895996,0.020492554,0.091552734,0.02810669,0.039489746,0.07720947,-0.038513184,-0.07525635,0.001783371,0.041900635,0.05911255,-0.03137207,7.367134e-05,0.08465576,-0.036254883,-0.040252686,-0.02494812,0.010299683,0.06213379,0.051818848,0.055389404,-0.07006836,-0.013824463,0.034698486,0.044647217,-0.011161804,0.028274536,-0.006641388,0.072265625,0.042816162,0.03302002,-0.020523071,0.0069389343,0.06549072,0.058654785,-0.03741455,0.07055664,0.042022705,0.059783936,-0.06591797,0,-0.10040283,0.006954193,-0.09118652,0.02420044,-0.06185913,0.027389526,0.09460449,0.03366089,-0.00076532364,0.063964844,0.023483276,0.085754395,0.05621338,-0.13989258,0.07824707,-0.057006836,-0.006046295,0.023269653,0.01108551,0.04837036,-0.008674622,0.078063965,-0.08135986,-0.10424805,-0.006542206,0.03152466,0.05557251,0.10900879,-0.06866455,-2.3126602e-05,-0.028015137,0.025558472,-0.044128418,0.000106573105,0.06616211,-0.007671356,0.05215454,-0.022064209,0.018692017,-0.009681702,0.09741211,-0.013961792,-0.067993164,0.018295288,0.034973145,-0.00022649765,-0.027252197,-0.0025405884,-0.039642334,-0.031982422,0.017578125,-0.039215088,0.05899048,0.07733154,0.036010742,0.073913574,0.038970947,0.06982422,0.027450562,-0.026290894,-0.018814087,0.023422241,-0.038146973,0.06945801,0.05529785,0.017303467,0.030380249,0.06573486,0.03363037,0.0065956116,0.0016298294,0.012184143,0.12890625,-0.015014648,0.008720398,-0.040039062,0.03390503,0.05670166,-0.0022773743,-0.037963867,0.04067993,-0.055847168,-0.030670166,-0.058563232,0.06536865,-0.077697754,0.021408081,0.07714844,0.049438477,-0.016555786,-0.06976318,0.0047569275,-0.11138916,0.01612854,-0.019683838,-0,0.015655518,-0.0067100525,-0.0032730103,-0.020553589,0.07989502,0.04663086,0.07354736,-0.047821045,-0.044921875,0.03552246,0.017471313,-0.04208374,-0.07287598,0.03692627,0.03567505,-0.031829834,-0.059753418,0.013031006,0.012809753,-0.016113281,-0.11529541,-0.0049438477,-0.001168251,-0.03567505,-0.011421204,0.0066375732,-0.0023097992,-0.012611389,-0.011505127,0.023498535,-0.066101074,0.074645996,-0.027328491,0.010635376,-0.03652954,0.08984375,0.02949524,0.14282227,0.042419434,-0.019546509,0.012992859,-0.035247803,0.017730713,-0.050231934,-0.00023984909,0.04248047,-0.09008789,0.12109375,0.0014781952,-0.027313232,-0.041015625,0.032104492,-0.038482666,-0.06585693,-0.041046143,-0.059020996,-0.006248474,-0.119384766,-0.11413574,0.050598145,0.04058838,0.07659912,-0.023742676,-0.08673096]'),
	(1, 3, 1, 1, 0, true, 'memory', '[-0.015029907,-0.046905518,0.001335144,0.022567749,0.018737793,-0.015457153,-0.039520264,-0.00233078,-0.040527344,-0.016616821,0.037750244,0.063964844,-0.095703125,0.041412354,-0.024841309,0.021575928,0.008659363,-0.0914917,0.036071777,-0.04714966,-0.029708862,-0.0206604,-0.01612854,-0.004776001,0.019546509,-0.08880615,0.031463623,0.006416321,-0.010986328,-0.04626465,-0.045715332,-0.054351807,-0.08538818,0.04727173,-0.025772095,-0.089904785,0.0736084,0.025390625,-0.00093078613,-0.033111572,0.12207031,-0.010978699,0.098083496,-0.066467285,0.022399902,-0.020523071,0.031341553,-0.04437256,0.04928589,0.005016327,0.0010662079,-0.0143585205,-0.013061523,-0.046813965,0.08544922,0.0040245056,0.029159546,0.0054512024,-0.035308838,-0.02558899,0.0028381348,-0.016235352,0.0115356445,0.05456543,-0.15905762,-0.036621094,0.007911682,-0.07574463,0.0064468384,-0.011528015,-0.017166138,0.026321411,-0.027328491,-0.06317139,-0.034576416,0.055786133,0.030166626,-0.04547119,0.032440186,-0.050628662,0.07562256,0.039611816,-0.012252808,-0.009605408,0.0017995834,-0.007774353,0.005340576,0.0006966591,0.008552551,-0.037231445,0.010940552,0.0010900497,0.04916382,0.03491211,-0.03543091,0.013671875,0.044891357,-0.06970215,-0.101379395,0.050354004,-0.059783936,0.03302002,0.08648682,0.13378906,0.01965332,0.020843506,0.06365967,0.06274414,0.0042648315,-0.037994385,0.00566864,-0.045776367,0.017929077,0.040496826,-0.115478516,-0.058624268,-0.02508545,-0.007888794,-0.05859375,0.025604248,-0.056793213,-0.054779053,0.007545471,0.002916336,-0.08843994,-0.011512756,0.05340576,-0,-0.05718994,-0.051208496,-0.010810852,-0.04083252,0.06762695,-0.05706787,0.039520264,0.030151367,-0.03012085,-0.08251953,-0.04473877,-0.043640137,-0.07745361,0.005393982,-0.018920898,-0.07849121,-0.00055503845,0.08331299,0.048461914,0.030883789,0.028244019,-0.17370605,-0.035369873,-0.04864502,0.05670166,0.041992188,-0.046844482,0.075927734,-0.009521484,-0.023361206,0.04437256,0.032440186,-0.010772705,-0.0069503784,-0.016036987,0.028793335,-0.00087833405,0.017593384,-0.0069351196,0.087524414,-0.08062744,-0.042266846,-0.059661865,-0.081726074,0.03729248,-0.052764893,-0.038635254,0.081970215,0.06274414,0.05102539,-0.09967041,0.043792725,-0.07702637,0.012214661,0.034362793,-0.030136108,0.0043258667,0.09466553,0.053222656,0.017944336,0.078430176,-0.030838013,-0.0758667,0.004173279,0.047576904,0.08166504,-0.036224365,-0.0054016113,0.038208008,-0.039093018,-0.052368164,-0.014060974,0.016403198,0.06854248,0.053497314,0.046875,-0.08392334,-0.05319214,0.013801575,0.04067993,-0.040222168,0.015930176,-0.027770996,0.07885742,0.027755737,0.03768921,-0.014343262,-0.010025024,0.05883789,0.054107666,-0.04611206,0.076049805,0.033416748,0.07879639,-0.06329346,0,-0.090026855,-0.000957489,-0.07385254,0.050109863,-0.061279297,0.041107178,0.089904785,0.058929443,-0.014099121,0.057006836,0.051452637,0.10839844,0.05432129,-0.123168945,0.072387695,-0.030685425,-0.019714355,0.009429932,0.0077438354,0.045135498,-0.01966858,0.072631836,-0.08734131,-0.08270264,0.012756348,0.035980225,0.03878784,0.08288574,-0.062805176,0.02192688,-0.014022827,0.017669678,-0.031234741,-0.010948181,0.057525635,0.0016403198,0.046539307,-0.038238525,0.008895874,-0.008674622,0.058624268,-0.023345947,-0.05014038,-0.013320923,0.052368164,-0.024047852,-0.0076904297,-0.0289917,-0.015586853,-0.041992188,0.01737976,-0.024551392,0.06567383,0.058044434,0.0074272156,0.06756592,0.039093018,0.08441162,0.055877686,-0.024841309,0.004699707,-0.01235199,-0.033813477,0.074401855,0.06640625,0.028259277,0.009887695,0.09112549,0.034484863,0.0035037994,-0.002193451,-0.0014390945,0.13903809,-0.008972168,0.015129089,-0.062561035,0.0473938,0.054138184,-0.023742676,-0.031097412,0.03665161,-0.04360962,-0.05758667,-0.050323486,0.052520752,-0.06439209,0.0435791,0.071899414,0.04257202,-0.008224487,-0.07525635,-0.0042381287,-0.11602783,0.02079773,-0.027267456,-0,-0.00045204163,-0.03463745,-0.0066947937,-0.019058228,0.11602783,0.05206299,0.050872803,-0.041778564,-0.03869629,0.021850586,0.015045166,-0.03302002,-0.046051025,0.06689453,0.026062012,-0.018844604,-0.077941895,0.0102005005,0.02029419,-0.02142334,-0.07904053,-0.033325195,-0.031707764,-0.04360962,0.003255844,-0.021774292,0.0016298294,0.012054443,-0.03463745,-0.0115737915,-0.088256836,0.064819336,0.014961243,0.025558472,-0.01739502,0.12432861,0.017608643,0.13146973,0.045562744,-0.009300232,0.0015058517,-0.018066406,0.038726807,-0.060302734,0.010887146,0.035858154,-0.07330322,0.14501953,0.02166748,-0.014091492,-0.03387451,0.040130615,-0.021438599,-0.071777344,-0.009010315,-0.048309326,-0.0053863525,-0.10003662,-0.08618164,0.024139404,0.039520264,0.06341553,-0.04058838,-0.06762695]'),
	(1, 5, 1, 1, 0, false, 'memory', '[-0.02067566,0.08581543,0.0079422,0.010940552,-0.023910522,0.033355713,0.047332764,0.024246216,-0.07281494,-0.04269409,0.11779785,-0.12768555,0.05609131,-0.010810852,-0.016723633,-0.043029785,-0.029418945,0.012138367,0.011604309,-0.007820129,0.00080394745,0.039916992,0.0017499924,-0.039916992,0.036956787,0.012680054,-0.07696533,0.029266357,0.058685303,-0.059631348,0.029693604,0.083862305,0.066345215,0.018356323,0.035339355,0.018814087,-0.005214691,-0.0317688,0.068481445,0.08117676,-0.07727051,-0.036834717,-0.018249512,-0.053619385,0.017623901,0.037841797,-0.001996994,0.058929443,-0.014678955,0.013343811,-0.05227661,-0.012268066,-0.041625977,0.10882568,-0.013839722,0.026000977,0.01399231,-0.03488159,-0.040008545,0.008735657,-0.025466919,0.028762817,0.026901245,0.0059051514,-0.043182373,-0.02142334,-0.022415161,-0.032562256,-0.015357971,-0.027130127,0.035583496,-0.03945923,-0.040649414,-0.030197144,-0.08093262,-0.02810669,-0.034179688,-0.021270752,-0.020263672,-0.042785645,-0.020980835,-0.0015459061,0.0073165894,0.026382446,-0.026123047,0.019744873,-0.12866211,-0.03378296,-0.055389404,0.0031547546,-0.022750854,-0.021774292,0.0074272156,-0.007419586,-0.072509766,-0.010154724,0.028701782,0.03753662,0.00070381165,0.044891357,-0.05041504,-0.03842163,-0.041168213,-0.030578613,-0.14892578,-0.06298828,0.05432129,-0.019134521,0.050598145,0.00484848,-0.025344849,-0.06890869,-0.11517334,-0.15490723,0.036956787,0.039093018,-0.008110046,0.004558563,-0.05947876,0.052703857,0.04598999,0.03152466,-0.07775879,-0.019760132,0.0041542053,-0.06021118,0.034301758,-0,0.02230835,0.025848389,-0.0029201508,-0.019836426,-0.024932861,0.031082153,-0.008224487,-0.035369873,-0.03665161,-0.051086426,0.008117676,0.06463623,-0.073791504,0.00869751,0.0107040405,0.019866943,0.0027313232,-0.003332138,0.018875122,-0.0345459,0.04800415,0.023666382,-0.0036182404,0.015701294,0.0234375,-0.020126343,0.0023422241,-0.036987305,-0.08514404,0.05065918,0.007297516,0.029129028,-0.046417236,-0.049224854,-0.034973145,-0.06085205,0.0055160522,0.04660034,-0.028778076,0.0009965897,0.028320312,-0.03970337,-0.030929565,-0.087890625,0.060455322,-0.0053634644,-0.001004219,-0.015625,0.059814453,0.0053215027,0.02861023,-0.03753662,-0.025253296,0.03942871,0.014755249,-0.031951904,0.0075263977,0.034240723,-0.027435303,0.02557373,0.015625,-0.050323486,-0.034118652,0.040527344,-0.07867432,-0.011695862,-0.06939697,-0.007835388,0.071777344,-0.0287323,-0.15002441,0.027908325,0.057617188,0.070373535,-0.0982666,-0.0154418945,-0.09790039,0.04196167,-0.07196045,0.01953125,-0.13806152,0.016555786,-0.0647583,-0.08691406,0.028411865,0.1159668,0.02949524,-0.052978516,-0.036010742,-0.02885437,-0.107543945,-0.066101074,0.06750488,0.039794922,0.009674072,-0,0.04071045,-0.033203125,-0.024169922,-0.06237793,-0.03652954,-0.025863647,0.056549072,0.114746094,-0.0054779053,0.10650635,0.010528564,-0.009780884,-0.008163452,-0.014595032,-0.02696228,0.064086914,0.09124756,0.061309814,-0.016525269,0.01473999,-0.02508545,-0.10272217,-0.030670166,0.019058228,-0.03366089,0.041870117,0.046691895,-0.09625244,0.07110596,0.03201294,-0.009147644,-0.020401001,-0.08355713,0.09851074,-0.011451721,-0.006011963,-0.055358887,-0.025253296,-0.03488159,0.025848389,0.029647827,0.0056533813,0.03567505,0.12805176,0.05001831,0.0104522705,-0.006034851,-0.05734253,-0.09674072,-0.08483887,0.09283447,-0.017166138,0.019638062,-0.06161499,0.05508423,0.02394104,-0.08581543,-0.0124053955,-0.041046143,-0.059906006,0.026931763,0.046051025,-0.00818634,0.05001831,0.009681702,-0.05783081,-0.04385376,0.021820068,0.037109375,-0.033477783,0.052581787,-0.04147339,-0.0209198,0.07434082,-0.07727051,0.0037441254,-0.09539795,0.07086182,-0.029815674,0.13378906,-0.09613037,-0.025787354,-0.044006348,0.054626465,-0.004627228,-0.088134766,-0.00356102,0.07122803,0.03842163,-0.0513916,0.002544403,0.057250977,0.09906006,-0.023803711,0.024215698,-5.9604645e-08,-0.034179688,-0.15319824,-0.0055236816,0.015579224,0.0592041,-0.04940796,-0.089904785,-0.007980347,0.014945984,-0.012641907,0.06359863,-0.0066184998,-0.048095703,-0.011268616,0.066345215,0.04034424,0.023391724,0.12158203,0.06347656,-0.11651611,0.01713562,-0.09588623,-0.0049209595,-0.026153564,-0.04989624,0.059295654,-0.08294678,-0.023208618,-0.024429321,0.03213501,0.030944824,-0.023803711,-0.025238037,-0.04232788,-0.0124435425,0.04232788,0.06549072,0.003194809,0.04119873,-0.026351929,0.03717041,-0.007408142,0.07128906,0.024978638,0.05166626,-0.019607544,0.0552063,0.0087509155,0.010307312,-0.117370605,-0.013557434,-0.010513306,-0.03186035,0.029022217,-0.03793335,0.07904053,0.0023174286,-0.049713135,0.043640137,-0.030975342,0.06604004,0.076660156,-0.013244629,0.057128906]'),
	(1, 6, 1, 1, 0, false, 'memory', '[-0.07623291,-0.05810547,0.06591797,-0.008743286,-0.038604736,-0.025802612,-0.0064697266,-0.029205322,-0.064819336,-0.06964111,-0.004310608,0.029205322,0.014663696,0.021759033,-0.050872803,0.0096588135,-0.040039062,-0.038116455,0.012550354,-0.109436035,0.0770874,0.07366943,-0.04144287,-0.018569946,0.015792847,-0.06591797,-0.012702942,0.0038490295,-0.03552246,-0.02204895,0.05117798,0.06719971,0.018707275,-0.011871338,0.10205078,-0.02468872,0.0892334,0.05960083,0.07342529,0.0079422,0.021362305,-0.08947754,0.0052337646,0.043273926,-0.057006836,0.043518066,-0.057800293,-0.12042236,0.022232056,0.091308594,0.066711426,-0.040863037,-0.04244995,-0.009529114,-0.03302002,0.06304932,0.055114746,0.064453125,-0.020935059,-0.026428223,0.043121338,0.041900635,-0.027008057,0.07318115,-0.07873535,-0.01838684,-0.017166138,-0.030456543,0.048828125,-0.1282959,0.027740479,-0.009742737,-0.041107178,0.0413208,0.06573486,-0.008018494,0.009742737,0.0049095154,0.09240723,-0.068115234,-0.0048103333,-0.0006341934,0.05923462,0.024414062,0.053833008,0.054016113,0.025360107,-0.033111572,0.06921387,0.030075073,0.09307861,-0.08782959,-0.01637268,-0.01134491,-0.066589355,0.030960083,-0.011291504,0.03414917,-0.015930176,0.06488037,-0.02330017,-0.06616211,-0.018692017,0.00053310394,-0.071777344,0.018661499,-0.0231781,-0.012184143,0.026275635,0.020141602,0.061950684,-0.017852783,0.039489746,0.023986816,-0.039764404,0.10095215,-0.116882324,0.025100708,0.009017944,-0.05899048,0.039733887,0.09844971,-0.01777649,-0.024093628,-0.1282959,-0.042266846,0.13793945,-0,-0.040740967,0.07537842,-0.011253357,0.0063171387,0.03326416,-0.023849487,0.024490356,0.06707764,0.0026721954,-0.024719238,-0.046905518,0.12609863,-0.03552246,-0.035461426,-0.062683105,-0.034851074,0.019500732,0.07458496,-0.05041504,0.04345703,0.04421997,-0.018661499,-0.022232056,0.05517578,-0.03265381,0.00409317,0.02670288,0.05618286,0.0074043274,0.02331543,-0.02468872,-0.026809692,0.08660889,-0.006904602,0.03326416,0.061523438,0.033325195,-0.041870117,0.0028858185,-0.06542969,-0.01247406,0.067993164,-0.0016050339,0.10522461,-0.07208252,-0.078552246,0.072509766,0.011711121,0.10101318,0.04724121,0.0077934265,-0.025482178,-0.07537842,-0.04272461,-0.019256592,-0.06298828,-0.037506104,0.00554657,0.0011949539,-0.11755371,0.08746338,-0.049346924,-0.02911377,0.0026855469,-0.02407837,-0.024246216,0.00013959408,-0.060791016,0.060943604,-0.066467285,0.011955261,-0.022247314,-0.02418518,-0.03729248,-0.017684937,0.010688782,-0.013694763,0.08380127,0.0116119385,-0.010444641,0.001004219,-0.025634766,-0.030136108,-0.008346558,0.10272217,0.08947754,0.03970337,0.04296875,-0.01802063,0.08013916,-0.00025582314,0.04559326,-0.012718201,0.06726074,0.09112549,0,-0.023468018,-0.03967285,-0.06640625,0.034240723,0.0047912598,-0.021591187,-0.032989502,0.009506226,-0.03302002,-0.055877686,0.04196167,0.004722595,0.0010643005,0.026550293,-0.0045280457,-0.030395508,-0.058746338,0.06512451,-0.060821533,0.078308105,-0.009979248,0.056854248,-0.045410156,0.006374359,-0.00055885315,0.049102783,-0.08892822,0.016342163,0.055786133,0.020339966,-0.00051927567,0.019821167,-0.04296875,0.11883545,-0.022506714,-0.033111572,0.06585693,-0.070251465,-0.028900146,0.07977295,0.07873535,-0.035827637,0.030029297,0.055633545,0.064819336,-0.05230713,0.05996704,-0.0009226799,0.07635498,0.010444641,-0.072265625,-0.05316162,-0.008964539,-0.04421997,-0.03768921,0.0869751,0.032409668,0.030197144,-0.08270264,-0.026748657,0.07543945,0.051940918,0.03262329,-0.015090942,0.0015983582,-0.012931824,-0.028808594,0.009933472,-0.07989502,-0.012840271,0.04559326,-0.015007019,-0.07556152,-0.12670898,-0.05218506,-0.08984375,0.035003662,-0.026885986,-0.07788086,0.029846191,-0.10595703,0.011299133,-0.064331055,0.0680542,-0.02331543,-0.03390503,0.039764404,-0.07867432,0.036102295,0.028884888,-0.03765869,0.008781433,-0.06896973,-0.042388916,-0.032806396,-0,0.01852417,0.103759766,-0.045715332,-0.020050049,0.07196045,-0.053619385,0.01626587,0.001162529,0.0071411133,-0.02204895,-0.010498047,-0.02796936,0.0025806427,-0.074157715,0.052093506,0.0635376,-0.0047721863,0.0023860931,-0.046875,-0.016906738,0.008529663,-0.022064209,0.05050659,0.054504395,-0.1274414,0.054840088,0.06021118,0.09051514,0.00020372868,-0.03970337,-0.023162842,-0.013465881,0.009803772,-0.030456543,0.03857422,-0.013931274,0.009422302,-0.048797607,-0.02394104,0.033172607,-0.045135498,0.048919678,0.030700684,0.0949707,0.03173828,0.021133423,-0.054473877,-0.05319214,-0.007194519,-0.02305603,-0.051818848,-0.06768799,-0.022750854,-0.007896423,-0.13879395,0.020355225,0.018295288,0.026062012,-0.066101074,0.031158447,0.0005469322,-0.05279541,0.074035645,-0.048950195]'),
	(1, 7, 2, 1, 0, false, 'memory', '[0.048919678,0.08239746,-0.032409668,0.024291992,-0.0690918,0.055908203,0.04449463,-0.04449463,0.020355225,0.084106445,0.035980225,-0.0390625,-0.00017464161,0.021575928,0.0725708,-0.034179688,-0.028823853,0.004096985,-0.0047569275,0.01423645,0.009712219,0.051574707,0.07537842,0.0064353943,-0.01411438,0.020751953,0.039031982,-0.113220215,0.060760498,-0.013008118,-0.009132385,0.07232666,0.0748291,0.07910156,-0.017623901,0.13916016,-0.014129639,-0.020141602,0.014167786,-0.031463623,0.009094238,0.018951416,-0.026535034,-0.0014562607,0.004878998,-0.0134887695,-0.004169464,0.009277344,-0.030395508,-0.030380249,-0.10247803,-0.05154419,-0.076171875,-0.0060424805,-0.010467529,0.010025024,0.04537964,0.033233643,0.023544312,-0.05709839,-0.038726807,0.099609375,-0.055023193,0.030014038,0.030029297,0.0046081543,0.06921387,0.11236572,-0.047576904,0.11401367,-0.053619385,-0.06359863,-0.063964844,-0.04611206,-0.082336426,-0.060699463,-0.033447266,-0.0209198,-0.040649414,-0.080566406,-0.07489014,-0.08087158,-0.033050537,0.026000977,-0.025604248,-0.000374794,-0.0038375854,0.022491455,0.056549072,-0.028869629,-0.007896423,-0.049957275,0.04574585,-0.092041016,0.0019264221,0.03665161,-0.05239868,-0.03189087,-0.009674072,0.029281616,0.009925842,0.10076904,-0.05026245,-0.022338867,-0.054016113,-0.010856628,0.014221191,-0.081970215,0.015640259,0.0042800903,-0.036895752,0.019256592,0.02166748,-0.049072266,0.0713501,0.060028076,0.014778137,0.03201294,0.046417236,0.026245117,0.05886841,0.012306213,-0.035705566,0.033081055,-0.05883789,-0.09954834,0.024261475,-0,0.091308594,-0.048919678,-0.029678345,0.047973633,-0.03173828,0.092285156,0.050964355,-0.05206299,0.0020809174,3.3438206e-05,0.04421997,-0.10949707,-0.005256653,0.09466553,-0.06719971,-0.06365967,0.029891968,0.028121948,-0.02128601,0.06585693,0.04815674,0.08050537,-0.036102295,0.00021362305,0.03314209,-0.011070251,0.045166016,-0.0067749023,-0.03894043,-0.004032135,0.057281494,-0.018936157,-0.05215454,0.053497314,0.013977051,0.019805908,-0.051940918,-0.010948181,0.070617676,-0.03274536,-0.024017334,0.003019333,-0.07727051,-0.01448822,0.058898926,0.027755737,0.03363037,0.041778564,0.12384033,0.047821045,0.041992188,0.018310547,0.037109375,-0.09515381,0.045013428,0.052581787,0.023742676,0.047027588,-0.034576416,-0.029174805,-0.018463135,-0.0018625259,-0.04144287,0.016799927,-0.0032348633,0.011520386,-0.14453125,-0.010345459,0.08508301,-0.0026721954,-0.12915039,0.04333496,-0.0925293,0.03778076,-0.022781372,-0.01083374,-0.022003174,-0.070373535,-0.012016296,0.0037078857,-0.075927734,-0.033355713,-0.03857422,0.0390625,0.11279297,0.037475586,0.06567383,0.06451416,-0.0025577545,0.0385437,0.016983032,-0.019973755,0.11218262,-0.06451416,0.022384644,0,-0.020111084,0.030288696,-0.10687256,0.09448242,-0.039611816,-0.027954102,-0.032714844,-0.15258789,0.03363037,-0.0027389526,-0.05596924,-0.019042969,0.002576828,-0.012229919,0.08477783,-0.051757812,-0.026611328,0.03857422,0.010826111,0.019348145,-0.03387451,0.013252258,0.046081543,0.042053223,0.019500732,-0.018569946,0.035491943,0.034240723,-0.021514893,0.0013723373,0.0031223297,0.019317627,-0.1262207,0.0052223206,-0.0065956116,-0.08880615,0.023376465,0.050598145,-0.10180664,0.02229309,0.026519775,-0.017211914,0.01638794,0.09411621,-0.06210327,-0.052886963,-0.025421143,-0.0058784485,-0.0859375,0.02859497,-0.04916382,-0.033477783,-0.05722046,-0.121154785,0.04675293,-0.0076675415,0.020446777,-0.06390381,0.045898438,-0.025817871,0.013946533,0.062286377,0.08911133,0.02381897,0.026046753,-0.026901245,-0.019424438,0.053253174,-0.03265381,0.03375244,0.052825928,-0.031799316,0.005378723,0.0158844,0.0036907196,-0.016540527,-0.055603027,-0.068603516,0.026794434,0.0071640015,0.052001953,0.022705078,-0.08532715,0.015823364,-0.06311035,-0.035705566,-0.013542175,0.0619812,-0.017044067,-0.0016918182,-0.10369873,0.034851074,0.041900635,-0.08795166,-0.011077881,-0,-0.056365967,-0.048950195,-0.013908386,0.030853271,0.072265625,-0.05130005,-0.046020508,-0.061920166,-0.0463562,-0.01096344,0.025863647,-0.009231567,0.0025901794,-0.0049552917,0.03793335,-0.04168701,0.057403564,-0.080200195,-0.079833984,-0.008522034,0.06732178,-0.009613037,-0.010658264,0.012145996,-0.022659302,0.096191406,0.09515381,0.11627197,0.018447876,0.06878662,0.080322266,-0.015129089,0.015777588,-0.044128418,-0.014007568,-0.013847351,0.093688965,0.025985718,0.09460449,0.0044784546,0.005859375,0.012702942,0.017166138,0.047210693,0.0011148453,0.0054626465,-0.013282776,0.013847351,-0.024810791,-0.044647217,-0.0982666,0.040771484,0.051635742,0.087646484,0.004463196,0.052703857,0.0541687,0.0038604736,-0.022628784,-0.04421997,0.051818848,0.045959473,-0.025161743,-0.11437988]'),
	(1, 10, 1, 1, 0, false, 'memory', '[-0.052978516,0.06817627,0.033813477,-0.0018892288,-0.107543945,-0.059936523,-0.04498291,-0.025665283,0.021697998,-0.022094727,0.021209717,0.08355713,-0.07006836,0.029449463,-0.016555786,-0.032989502,0.014297485,-0.07757568,0.029586792,0.024002075,0.03555298,-0.009727478,-0.101623535,-0.017944336,0.08691406,0.019515991,-0.052246094,-0.00844574,0.026062012,-0.07635498,-0.031402588,-0.012145996,-0.00484848,-0.040771484,0.095581055,0.025268555,0.07299805,0.025054932,0.064453125,0.026321411,0.07086182,-0.031311035,0.022659302,-0.03201294,-0.0413208,-0.0256958,0.060577393,0.03918457,0.064208984,0.087402344,-0.02696228,-0.032409668,-0.017807007,0.09490967,-0.014099121,0.018493652,0.04638672,-0.038757324,-0.013381958,-0.015670776,-0.10357666,0.008598328,-0.04135132,0.005897522,-0.051330566,0.008911133,0.017608643,0.033416748,-0.07519531,-0.05999756,-0.018478394,-0.0041236877,0.007041931,0.06359863,0.05203247,-0.024673462,0.06530762,-0.026245117,-0.0070991516,-0.074523926,0.02406311,0.008041382,-0.02885437,0.04916382,0.008308411,-0.002155304,0.013313293,0.05029297,0.078430176,-0.02420044,0.0059432983,-0.03302002,0.014831543,-0.015792847,-0.026763916,-0.06341553,-0.009849548,0.0541687,0.13391113,0.061309814,0.04812622,0.020202637,0.045959473,0.064453125,-0.0070724487,-0.06137085,-0.0012350082,-0.020584106,-0.0317688,-0.040802002,-0.020019531,-0.013252258,0.10235596,-0.074401855,-0.06744385,0.08154297,0.0064888,0.067993164,0.010887146,-0.062469482,0.015106201,0.10266113,-0.021560669,-0.04244995,-0.13085938,0.017654419,0.08850098,-0,-0.064697266,-0.047424316,0.014968872,0.020019531,0.094055176,-0.0446167,0.010261536,0.072021484,0.036132812,-0.036010742,-0.058532715,-0.03665161,-0.03375244,-0.039764404,-0.12017822,0.022628784,-0.012161255,0.114868164,-0.037384033,0.034057617,-0.05444336,-0.11230469,-0.02558899,0.06112671,0.0052948,0.028213501,-0.016708374,-0.007045746,0.019744873,-0.005420685,0.08050537,-0.0027580261,0.03277588,0.053863525,-0.00712204,0.105529785,-0.018325806,-0.0121154785,0.08099365,-0.045196533,-0.029724121,-0.0064468384,-0.010147095,-0.03555298,-0.089660645,0.03616333,0.044281006,0.02168274,0.12359619,0.07702637,-0.0023765564,0.019515991,-0.014915466,0.0039749146,-0.046813965,-0.012252808,0.077941895,-0.085632324,0.014778137,-0.07232666,0.031555176,0.02268982,-0.013145447,0.03414917,-0.09039307,-0.036499023,-0.0064811707,-0.004951477,0.06707764,0.0010795593,-0.017562866,0.01751709,0.016784668,-0.0904541,0.0385437,0.09210205,0.011268616,-0.05343628,0.032073975,-0.016830444,0.024841309,0.0035648346,0.088256836,0.023727417,0.062927246,0.10784912,0.064208984,0.009513855,-0.019989014,-0.013427734,-0.066345215,0.021377563,-0.0154418945,0.07696533,0.13061523,-0,0.01979065,-0.017242432,-0.0546875,0.008132935,0.0074882507,0.040100098,-0.00064611435,0.068481445,0.0149002075,0.10095215,0.041229248,0.015686035,-0.07751465,-0.03149414,0.018722534,-0.053222656,0.09075928,0.0003402233,0.050933838,0.047576904,0.0037956238,0.015945435,-0.029449463,0.0690918,-0.001496315,0.04083252,0.0087890625,-0.06225586,-0.0021781921,-0.0042915344,-0.1126709,-0.061401367,-0.046722412,0.03717041,0.007686615,0.021453857,-0.12768555,0.012535095,0.04586792,0.038269043,0.029403687,-0.00019049644,0.053497314,0.018478394,-0.022521973,-0.03604126,-0.0039596558,-0.03567505,-0.012771606,-0.00831604,-0.082092285,0.05508423,0.0050354004,-0.003610611,-0.031234741,0.09210205,0.051483154,-0.070495605,-0.028945923,0.050994873,-0.052734375,-0.012283325,0.004009247,0.005039215,-0.041381836,-0.050079346,0.031280518,-0.039794922,0.09295654,-0.0017604828,-0.024719238,-0.0206604,-0.013496399,-0.12042236,-0.021072388,-0.01461792,0.038513184,-0.091308594,-0.028427124,-0.040649414,-0.10321045,-0.008514404,0.0055122375,0.06311035,-0.061553955,-0.03857422,0.012557983,-0.07489014,0.024795532,0.08685303,-0.03829956,0.06121826,0.032165527,0.044830322,-0.05883789,-0,-0.0042915344,0.02041626,0.006046295,0.02355957,0.021408081,-0.20336914,0.033599854,0.058929443,0.025039673,0.0077934265,0.10217285,-0.06750488,0.030654907,-0.046661377,0.010726929,-0.010177612,0.007827759,-0.07672119,-0.061401367,-0.06695557,-0.024963379,-0.004837036,0.0048294067,-0.050933838,0.013336182,-0.04144287,-0.016921997,0.1217041,0.047424316,0.046661377,-0.068481445,0.13366699,0.008110046,-0.06719971,-0.03955078,-0.04940796,-0.01876831,-0.012397766,-0.016830444,-0.048583984,0.033721924,-0.031951904,-0.0082092285,-0.015312195,0.00052404404,0.008117676,-0.103271484,-0.0018701553,-0.02432251,-0.07556152,-0.024551392,0.032806396,0.052886963,0.008888245,0.018051147,-0.04486084,0.025817871,-0.07354736,0.034820557,0.025741577,-0.0074691772,0.024475098,0.038085938,0.0018701553]'),
	(1, 13, 2, 1, 0, false, 'memory', '[0.02293396,0.017852783,0.056884766,-0.044555664,0.074035645,0.035949707,-0.030914307,-0.08026123,-0.05307007,-0.059753418,0.030883789,0.028579712,-0.0070266724,0.046142578,0.019699097,-0.068237305,0.060943604,-0.04055786,-0.032318115,-0.01876831,-0.13842773,-0.0025691986,-0.032287598,0.02067566,0.13378906,0.11248779,0.054473877,-0.076171875,-0.057128906,-0.07055664,-0.099487305,-0.020385742,-0.03463745,0.032684326,0.07952881,-0.016326904,0.05633545,-0.057006836,0.028915405,-0.049591064,0.045440674,0.013702393,0.0016498566,-0.061676025,-0.09136963,0.07122803,-0.013679504,0.043823242,0.052215576,0.04650879,-0.034729004,0.028213501,-0.037841797,0.026016235,0.019195557,0.12536621,0.05441284,0.0045814514,0.014533997,0.018692017,0.035247803,-0.02305603,0.0149002075,0.04321289,0.0074768066,-0.05078125,-0.05722046,0.02331543,-0.0093307495,-0.0070648193,-0.013885498,0.037719727,0.03125,-0.0146484375,0.03137207,-0.005302429,0.047424316,-0.054504395,0.046783447,0.0357666,-0.08843994,0.04928589,0.041992188,0.012435913,-0.028335571,-0.017791748,-0.019607544,0.013145447,0.033294678,-0.0137786865,0.031677246,0.012939453,-0.015602112,-0.028640747,0.0124435425,-0.05178833,-0.09979248,-0.046813965,0.09906006,0.121276855,-0.025039673,0.11956787,0.011856079,-0.015945435,0.077941895,-0.09539795,-0.049468994,-0.047546387,-0.029632568,0.012718201,0.043426514,0.07562256,0.06890869,-0.017822266,-0.040405273,-0.0140686035,-0.005218506,-0.021118164,-0.105285645,0.018829346,-0.061401367,0.021408081,-0.006702423,-0.027404785,-0.044555664,0.11743164,0.021148682,-0,-0.05532837,-0.084228516,0.03704834,-0.055023193,0.14929199,-0.14160156,-0.000813961,0.0062942505,0.062683105,-0.08081055,0.03060913,-0.08996582,0.039520264,-0.019424438,-0.00083112717,-0.048553467,0.035614014,0.068237305,0.009819031,-0.008102417,-0.012237549,0.01966858,0.04034424,-0.03567505,-0.010131836,0.032714844,-0.022705078,0.011802673,0.054473877,0.014701843,0.0007300377,0.026794434,-0.026443481,0.00466156,0.019210815,0.038024902,0.040283203,-0.07470703,0.024475098,-0.063964844,0.0859375,-0.040374756,-0.04901123,-0.04458618,0.051727295,0.01096344,0.078063965,0.029846191,0.07086182,-0.052459717,0.02619934,-0.048736572,-0.012329102,-0.08526611,-0.0970459,-0.029647827,0.026733398,-0.01890564,0.06738281,-0.02760315,0.07897949,0.041778564,0.035736084,-0.005466461,0.056396484,-0.046783447,-0.068603516,-0.04486084,0.017990112,0.014427185,0.07739258,-0.026794434,0.06365967,0.03793335,0.08959961,0.008918762,-0.057861328,-0.030319214,0.015129089,-0.016220093,0.15026855,-0.00049972534,-0.01776123,-0.038757324,0.013427734,0.033843994,-0.047912598,0.0046310425,0.029174805,0.061920166,-0.050994873,-0.040496826,-0.054351807,0.046813965,0.012634277,0,0.004878998,-0.022216797,-0.048431396,-0.022079468,0.032836914,-0.049926758,-0.033477783,0.019241333,0.0082473755,-0.0064048767,-0.08996582,-0.0068855286,0.022094727,-0.06347656,-0.014572144,0.12573242,0.112854004,-0.03479004,-0.02420044,0.002111435,-0.045562744,-0.014045715,-0.012252808,0.03817749,0.03010559,0.012710571,0.09967041,0.05505371,-0.061553955,-0.09466553,-0.05645752,-0.060821533,0.024902344,0.054901123,0.032287598,0.053253174,-0.116882324,0.0055160522,0.006275177,0.012306213,0.021759033,-0.054382324,0.012077332,0.018554688,0.03729248,0.0925293,-0.0040779114,-0.1027832,-0.046417236,-0.016998291,0.0262146,-0.01473999,0.06561279,-0.031555176,0.010635376,0.08312988,-0.021820068,-0.028381348,-0.041992188,-0.014625549,0.016052246,0.00071430206,0.032470703,0.019302368,-0.003993988,0.027832031,-0.06854248,-0.10424805,-0.023040771,-0.05432129,-0.049102783,-0.011604309,0.021499634,-0.0040130615,-0.09472656,0.016540527,0.05090332,0.04449463,-0.03640747,-0.0071640015,-0.113708496,-0.024887085,-0.052368164,-0.02772522,-0.0073013306,0.015327454,0.015823364,0.0019989014,0.0027484894,0.09063721,-0.0128479,0.055908203,0.058929443,0.0014886856,0.012931824,-0,0.1027832,-0.04638672,0.024887085,0.099731445,0.07434082,-0.080566406,0.051330566,-0.00932312,0.05960083,0.101135254,-0.04815674,-0.013885498,0.0054512024,0.023208618,-0.03845215,-0.06555176,0.040618896,-0.056274414,-0.020736694,-0.028244019,-0.042907715,0.007457733,0.0637207,0.055999756,0.050079346,0.06402588,-0.034088135,0.055480957,0.059143066,0.024139404,-0.0124435425,0.05328369,-0.09460449,-0.017990112,-0.03894043,-0.03930664,-0.00856781,-0.0053634644,0.027053833,-0.05154419,-0.032928467,-0.03503418,-0.022415161,-0.045898438,-0.04171753,0.09631348,-0.045135498,-0.0057411194,-0.001698494,0.014099121,-0.013038635,0.0028381348,-0.02154541,0.022842407,0.0053596497,0.024780273,0.0004339218,-0.10211182,0.05331421,-0.028182983,-0.09411621,0.049591064,-0.08483887,-0.008956909]'),
	(1, 12, 1, 1, 0, true, 'memory', '[-0.0076293945,0.07220459,-0.0070533752,-0.02798462,0.04144287,-0.0018033981,0.13635254,-0.028060913,0.03692627,-0.04849243,0.04714966,0.0423584,-0.048461914,-0.032714844,0.03186035,-0.018096924,-0.030975342,-0.06677246,0.07324219,-0.014717102,0.079711914,-0.0569458,-0.042633057,0.05328369,-0.0385437,0.056274414,0.002161026,-0.009963989,0.01890564,-0.029067993,0.0054130554,0.07684326,0.027450562,0.020553589,-0.020309448,0.041778564,0.08215332,0.027008057,0.057922363,0.033477783,0.0015888214,-0.00504303,-0.0044136047,0.045928955,-0.0056114197,0.082336426,-0.028564453,-0.0016469955,-0.048583984,0.0017461777,0.020736694,-0.113708496,-0.007282257,-0.10662842,0.025985718,0.0058555603,0.055999756,-0.042633057,0.08862305,-0.015686035,0.04916382,-0.012771606,-0.047576904,0.09448242,0.11883545,-0.09075928,0.018432617,-0.0892334,-0.0725708,-0.059265137,0.10241699,-0.0026054382,0.012619019,0.004878998,-0.058685303,0.0011148453,0.0463562,-0.00054216385,-0.0056533813,0.03753662,0.021881104,0.016418457,-0.026306152,-0.005683899,0.06213379,0.08532715,-0.02557373,-0.015975952,-0.023895264,0.00046372414,-0.08758545,0.09399414,0.03604126,0.0033111572,-0.086120605,0.039031982,-0.06451416,-0.011192322,-0.02859497,0.08355713,0.013549805,-0.007587433,0.088256836,-0.017288208,0.07305908,-0.031311035,0.008956909,0.0022602081,0.052856445,0.11279297,0.0012950897,0.021316528,-0.069885254,0.074645996,-0.02619934,-0.05871582,-0.0748291,-0.016433716,0.02507019,-0.08453369,0.058776855,0.0018157959,-0.06750488,-0.021469116,-0.058410645,-0.08093262,-0.059906006,-0,0.012168884,0.048583984,0.06866455,-0.018173218,-0.034423828,-0.035308838,-0.0021038055,-0.06488037,-0.056884766,0.056152344,-0.034820557,-0.00037431717,-0.041168213,0.1381836,-0.006641388,-0.083496094,-0.02217102,-0.06738281,0.0070381165,-0.05630493,-0.03604126,-0.005290985,-0.043792725,-0.052337646,-0.040130615,-0.0019683838,0.0016536713,-0.03378296,0.07348633,0.0032901764,0.08227539,0.025405884,0.016342163,0.000562191,-0.010803223,-0.10961914,0.032043457,-0.08087158,-0.026794434,0.07574463,0.0154953,-0.060424805,-0.04119873,0.09490967,-0.02067566,0.054626465,0.058746338,-0.076660156,0.05328369,0.009643555,-0.016937256,-0.0871582,0.00793457,-0.022491455,-0.039520264,-0.021728516,0.010925293,0.011314392,0.0041160583,-0.058807373,-0.02130127,0.008987427,0.07293701,0.04724121,0.0209198,0.09954834,-0.031204224,-0.012886047,0.03326416,-0.068237305,-0.01864624,-0.0034103394,0.11834717,-0.04925537,-0.053131104,0.008666992,-0.016174316,-0.015388489,-0.06390381,0.13500977,-0.07989502,-0.09265137,0.0021038055,-0.025497437,-0.0037288666,-0.019760132,0.02557373,-0.017120361,0.0044670105,-0.016677856,-0.049591064,-0.03717041,-0.0014467239,0.03286743,-0.04385376,0,-0.009727478,-0.037597656,0.06112671,-0.0006227493,0.008453369,-0.019729614,0.022369385,0.074523926,-0.12023926,0.015388489,-0.012771606,0.076416016,-0.046325684,-0.04473877,0.0012931824,0.072021484,0.08996582,0.01826477,-0.036865234,-0.02444458,-0.031555176,0.0013933182,-0.037872314,0.023651123,-0.03262329,0.12371826,0.12866211,-0.03564453,-0.012710571,-0.026565552,-0.028457642,-0.028320312,0.040039062,0.021347046,0.03717041,-0.011329651,0.0063705444,-0.09033203,-0.056549072,-0.009613037,-0.04458618,-0.02772522,-0.0003786087,0.11218262,0.018676758,-0.037994385,0.0135269165,-0.014808655,0.019805908,0.10430908,0.025741577,-0.013305664,0.066467285,-0.008857727,0.003917694,-0.02545166,-0.11773682,0.04309082,0.025665283,0.050811768,0.056365967,8.7201595e-05,-0.083496094,-0.0056762695,-0.0007891655,0.013259888,-0.0178833,0.012916565,-0.099853516,0.0574646,-0.0031318665,0.055999756,-0.036346436,-0.019088745,-0.013397217,-0.033966064,0.0368042,0.0016803741,-0.03805542,0.063964844,-0.062683105,-0.01184082,-0.1015625,0.13720703,0.06842041,0.0014352798,-0.075683594,-0.06137085,0.019592285,-0.016174316,-0.012382507,0.0904541,0.044708252,0.042510986,0.031143188,-0,0.04425049,-0.009803772,0.06573486,-0.1116333,0.023529053,0.064575195,0.049468994,-0.17700195,0.002796173,-0.054016113,-0.093566895,-0.04171753,-0.03729248,0.025497437,0.022399902,-0.038635254,-0.055480957,0.026748657,-0.009468079,0.039398193,-0.006038666,-0.02003479,0.047607422,-0.030853271,-0.10131836,0.01651001,0.028961182,-0.0059890747,0.0016088486,0.015197754,-0.0076789856,0.07739258,0.03933716,0.043945312,0.033996582,0.030639648,0.021057129,0.021240234,-0.034484863,-0.03668213,0.032714844,-0.045013428,-0.002609253,0.026565552,-0.0357666,0.057861328,-0.0020866394,-0.027862549,0.027496338,0.043121338,0.024383545,0.03277588,-0.06341553,0.049316406,-0.029403687,-0.09967041,0.0027656555,0.021484375,0.029037476,0.03793335,0.025314331,-0.07861328,0.008323669,-0.011291504]'),
	(1, 15, 1, 1, 0, false, 'memory', '[-0.010368347,0.05923462,-0.03704834,0.015838623,-0.03427124,-0.06732178,0.040771484,0.0904541,0.004016876,0.008918762,0.004825592,0.08660889,0.032440186,0.028793335,0.058685303,-0.019744873,-0.04272461,0.034240723,0.029724121,0.016647339,-0.0072021484,0.019104004,0.11651611,0.051330566,0.016708374,-0.087524414,0.04159546,0.08123779,-0.016494751,0.03010559,-0.02079773,-0.002401352,0.0016994476,0.05770874,0.05795288,0.009361267,-0.005393982,-0.016494751,-0.0032997131,-0.0036373138,0.14819336,-0.044189453,-0.14941406,-0.0074272156,-0.026473999,0.0023441315,0.021240234,0.0211792,0.022277832,0.039520264,-0.041656494,0.07446289,0.027450562,-0.06555176,-0.09210205,-0.015289307,0.06896973,0.032836914,0.17602539,-0.13916016,-0.01928711,-0.04385376,-0.014022827,0.018295288,8.881092e-06,-0.04257202,-0.009788513,0.010505676,0.007507324,0.024673462,0.07312012,-0.0028839111,-0.0090408325,-0.025787354,0.00598526,-0.03012085,0.11053467,-0.11846924,-0.03515625,0.09259033,-0.020843506,-0.13183594,-0.08703613,0.042816162,0.07714844,-0.0793457,-0.015457153,0.02897644,-0.043029785,-0.123046875,0.008636475,-0.08166504,-0.047302246,0.070373535,0.015716553,0.06072998,0.034576416,-0.02218628,-0.029266357,-0.05331421,0.030166626,-0.09643555,-0.017730713,0.09265137,0.051727295,0.0030536652,0.034942627,-0.08428955,0.00983429,-0.0418396,-0.11755371,-0.06744385,-0.038909912,-0.026184082,-0.02571106,0.017807007,-0.045806885,0.058746338,-0.039611816,0.06903076,0.028259277,0.00072336197,-0.015274048,-0.0146865845,-0.05227661,-0.03479004,0.036010742,-0,-0.07165527,-0.050567627,0.06542969,-0.08935547,0.09320068,0.048095703,0.01927185,-0.030166626,-0.070739746,0.02659607,-0.035614014,-0.030426025,-0.0030975342,0.008804321,-0.048736572,0.02557373,-0.027801514,-0.0071907043,0.091674805,0.025558472,-0.021133423,-0.023757935,0.03060913,0.042053223,-0.11383057,0.014297485,0.041870117,0.038391113,0.0758667,-0.0129776,-0.081726074,-0.03250122,0.034484863,0.02659607,-0.09283447,-0.029022217,-0.011421204,-0.017318726,-0.06756592,-0.07269287,-0.11480713,-0.007522583,0.01725769,-0.0038661957,0.0107803345,0.031082153,-0.009147644,0.07098389,-0.027297974,0.08404541,-0.034118652,-0.041625977,-0.034698486,0.02128601,-0.054626465,-0.107299805,-0.021560669,0.014289856,0.041931152,-0.101257324,0.029281616,0.0067634583,0.06311035,-0.025360107,-0.019958496,0.05392456,0.01335907,0.039398193,-0.019134521,0.05606079,-0.010360718,0.06958008,-0.02180481,0.029174805,0.024536133,0.03866577,0.04699707,-0.017501831,0.016067505,0.021316528,0.014915466,-0.020126343,-0.043548584,0.07525635,-0.07141113,-0.072753906,-0.088256836,0.017166138,-0.00573349,0.010971069,0.010131836,-0.047790527,-0.05545044,-0.0063209534,-0.04547119,-0,-0.0034885406,0.11254883,-0.012168884,0.056762695,0.011314392,-0.068603516,0.004497528,0.028884888,0.08087158,-0.017959595,-0.06939697,-0.04333496,0.008636475,-0.05154419,0.013404846,0.124816895,-0.05996704,0.05819702,0.012336731,-0.09613037,-0.115234375,0.06097412,-0.025756836,0.05947876,-0.08557129,0.0118255615,0.04547119,-0.0030403137,0.00409317,-0.013252258,0.005077362,0.07330322,-0.079711914,0.11999512,-0.0007362366,0.11035156,0.058166504,-0.06500244,0.032196045,-0.008239746,0.052001953,0.0947876,0.034088135,0.0039978027,0.077819824,-0.009315491,0.045043945,-0.017456055,0.030288696,-0.030853271,-0.025115967,0.07598877,-0.010147095,-0.012176514,-0.017440796,0.026733398,-0.0090408325,0.07196045,-0.06793213,-0.12683105,-0.05340576,0.022018433,-0.00044941902,0.059936523,-0.04397583,-0.042755127,-0.025939941,-0.042236328,0.012077332,-0.014076233,0.0016117096,0.024490356,0.06201172,-0.0016355515,-0.042236328,0.041656494,-0.07409668,0.017852783,0.056610107,0.02281189,-0.009147644,-0.016494751,0.021911621,-0.0062561035,-0.03967285,-0.052246094,-0.019744873,0.06149292,0.002981186,-0.04107666,-0.0020542145,-0.08880615,0.0078086853,0.00843811,0.022888184,-0,0.016021729,0.03665161,-0.005619049,0.022964478,0.0066223145,-0.013557434,0.010108948,0.059753418,0.006378174,0.033477783,0.033050537,0.014076233,-0.03564453,-0.008552551,-0.049438477,0.05343628,-0.012802124,-0.0006623268,0.041778564,-0.06628418,-0.0021018982,-0.012390137,-0.07476807,-0.0024261475,-0.018600464,0.036895752,-0.02798462,-0.0011444092,-0.03503418,-0.026641846,0.031158447,-0.047180176,0.035980225,0.0019741058,0.03564453,0.0073242188,0.06414795,0.014984131,0.035583496,0.0501709,-0.09667969,-0.018432617,-0.087524414,-0.025299072,-0.04940796,0.037506104,-0.07598877,0.06951904,-0.0309906,-0.055603027,0.04348755,0.0012674332,-0.06488037,-0.06048584,0.036987305,0.025970459,-0.049835205,-0.015312195,0.04421997,-0.09246826,0.030670166,-0.011741638,0.00081062317,0.00050258636]'),
	(1, 20, 1, 1, 0, false, 'handoff', '[-0.04486084,0.02885437,0.030899048,-0.064941406,-0.053497314,0.10498047,-0.0047187805,0.03765869,0.008590698,0.009056091,0.05206299,-0.011375427,-0.03616333,-0.0236969,0.0004606247,0.011741638,-0.022491455,0.061523438,0.028747559,0.009086609,0.07220459,0.024734497,0.019622803,-0.017333984,0.10986328,-0.12445068,-0.05239868,0.023086548,-0.008865356,0.039916992,-0.0024147034,0.035827637,-0.08477783,0.05328369,0.02809143,-0.12963867,0.056274414,-0.019485474,0.031066895,0.035614014,0.0009784698,-0.022994995,-0.13244629,0.06732178,0.007041931,-0.0317688,-0.02418518,0.06048584,0.04800415,0.06903076,-0.0037384033,0.05822754,-0.01638794,-0.028747559,0.076171875,0.010871887,-0.058166504,-0.029144287,0.081848145,-0.04827881,-0.02330017,-0.036376953,0.022583008,0.015220642,0.030044556,0.016052246,-0.07043457,0.06347656,-0.17150879,0.020614624,-0.018218994,-0.038635254,-0.026351929,-0.057037354,-0.057373047,-0.13586426,-0.0446167,0.051513672,-0.011627197,-0.058288574,0.02583313,-0.02015686,-0.038238525,0.033477783,0.06585693,-0.06915283,0.09222412,0.010650635,0.049987793,0.04171753,-0.011772156,0.052978516,-0.016098022,0.019424438,-0.066711426,-0.025726318,0.060150146,-0.011833191,0.016723633,0.022201538,-0.00048708916,-0.011062622,-0.0137786865,-0.04421997,-0.05215454,-0.02885437,-0.009277344,0.07458496,-0.028762817,-0.052734375,0.005508423,0.011375427,-0.10626221,-0.08850098,-0.019180298,0.045715332,0.043182373,-0.05206299,0.06011963,-0.095703125,-0.015426636,0.075927734,-0.09503174,0.0056114197,0.032287598,-0.038909912,0.0010032654,-0,-0.09234619,0.055999756,0.00894928,-0.029281616,0.009017944,0.033416748,0.005355835,0.035339355,-0.07489014,-0.01576233,-0.055389404,-0.048583984,-0.0574646,0.01171875,0.040374756,-0.03353882,-0.03353882,0.018859863,0.07928467,0.013412476,0.019989014,-0.009628296,0.03463745,0.05203247,-0.04156494,0.048675537,0.005077362,-0.016906738,-0.0104599,0.013298035,0.08880615,0.017578125,0.053588867,0.004524231,-0.048828125,0.020462036,0.05947876,-0.043762207,0.023925781,0.044647217,-0.01864624,-0.017745972,0.042785645,0.008956909,-0.05517578,0.017562866,0.0592041,-0.07110596,0.08807373,0.0056610107,-0.017425537,0.013496399,-0.0592041,0.009109497,-0.015380859,0.037231445,-0.05078125,-0.03353882,-0.013122559,-0.019729614,0.052337646,-0.043151855,-0.027374268,-0.04663086,-0.061157227,-0.052337646,0.049865723,-0.010124207,0.066223145,-0.053222656,-0.0068092346,-0.019363403,0.017807007,0.048309326,0.15026855,0.08258057,-0.058044434,0.0209198,0.062316895,-0.072753906,-0.08068848,-0.10827637,-0.037231445,-0.016845703,0.10089111,-0.019042969,0.08312988,0.06100464,-0.017654419,-0.012046814,-0.06286621,-0.05895996,0.0078086853,0.07330322,0.0063972473,0,0.003540039,0.038970947,-0.005458832,0.057159424,-0.049346924,-0.029846191,0.04348755,-0.07537842,0.0256958,0.032073975,0.016616821,-0.021774292,0.0017528534,0.06317139,-0.06713867,0.08129883,0.0019989014,0.039520264,0.00030732155,-0.040893555,-0.07196045,0.053253174,0.026870728,0.087402344,-0.0690918,0.04144287,-0.004878998,-0.0008378029,-0.033081055,-0.042907715,-0.06347656,0.015670776,-0.0028877258,0.013175964,-0.03491211,0.015945435,0.018417358,-0.05722046,0.064453125,0.050811768,0.027648926,-0.015975952,-0.018844604,0.006580353,0.043762207,0.010826111,0.06439209,0.034698486,0.0038604736,0.03060913,0.04586792,0.066711426,-0.097473145,0.037078857,-0.012840271,0.07055664,0.056732178,-0.07342529,-0.049224854,-0.050048828,0.03640747,0.11016846,-0.00068092346,-0.041381836,0.11413574,0.014839172,0.0016756058,-0.044555664,0.12011719,-0.021011353,-0.013168335,-0.03741455,-0.08404541,-0.04373169,-0.08685303,0.02166748,0.032836914,0.010910034,0.07141113,-0.015930176,-0.07397461,-0.045196533,0.024719238,-0.015396118,-0.06970215,-0.07525635,0.073791504,-0.036132812,0.05859375,0.013267517,-0.13378906,0.08325195,0.012420654,-0.033050537,0.017044067,-0,0.030014038,0.018936157,-0.113220215,0.06689453,0.04119873,-0.05505371,-0.026382446,0.080078125,-0.020950317,-0.038146973,0.024017334,0.0287323,-0.016357422,0.010772705,-0.020309448,0.038146973,0.0014429092,0.06222534,-0.016952515,-0.06161499,0.014251709,0.12841797,0.0049743652,0.004306793,-0.01335144,0.027297974,-0.006893158,0.042510986,0.0287323,-0.009155273,0.056854248,0.0027370453,-0.17553711,0.020858765,-0.04171753,-0.009651184,-0.08416748,0.030410767,0.107177734,0.0045280457,0.0050849915,-0.07220459,-0.053375244,0.043273926,0.013679504,-0.05355835,-0.054229736,-0.08380127,-0.035949707,-0.0049438477,0.08428955,-0.021331787,-0.0027008057,-0.04385376,0.02154541,0.0045700073,-0.029418945,0.03829956,-0.05883789,0.0597229,0.0029201508,-0.03768921,0.026397705,-0.035095215]'),
	(1, 22, 1, 1, 0, false, 'handoff', '[-0.009635925,0.05618286,-0.020736694,0.012779236,-0.029296875,-0.047607422,0.030456543,0.09698486,-0.013206482,0.021377563,-0.0023937225,0.08514404,0.00712204,0.031799316,0.06878662,-0.029373169,-0.042877197,0.05505371,0.031799316,0.04336548,-0.0076179504,0.022399902,0.10797119,0.04171753,0.0104522705,-0.0859375,0.043121338,0.08947754,-0.03656006,-0.01914978,-0.03338623,0.02658081,0.016921997,0.027557373,0.047180176,0.016067505,0.031829834,-0.009353638,0.019683838,-0.037353516,0.14221191,-0.031036377,-0.15563965,0.0025615692,-0.017456055,0.037872314,0.029312134,0.01322937,0.00381279,0.061920166,-0.027740479,0.06439209,0.024597168,-0.084472656,-0.09906006,0.00042247772,0.09008789,0.071777344,0.19396973,-0.15283203,-0.0021686554,-0.039245605,0.00919342,0.0062332153,-0.015304565,-0.008857727,-0.0067214966,-0.0011987686,0.005088806,0.004146576,0.082092285,0.0068244934,0.0035686493,-0.042266846,0.011703491,-0.026000977,0.0881958,-0.07684326,-0.010757446,0.070495605,-0.0076293945,-0.11663818,-0.09136963,0.027282715,0.06829834,-0.07836914,-0.030090332,0.009056091,-0.046325684,-0.14477539,-0.00894928,-0.08605957,-0.03213501,0.05291748,0.01108551,0.05429077,0.030288696,-0.0049057007,0.01272583,-0.029754639,0.02468872,-0.08276367,-0.002161026,0.079956055,0.062286377,-0.008079529,0.03692627,-0.08453369,0.01878357,-0.038208008,-0.10418701,-0.06982422,-0.034210205,-0.046325684,-0.014167786,0.0041503906,-0.04736328,0.083862305,-0.057769775,0.08404541,0.05593872,0.0016670227,-0.008972168,-0.017044067,-0.06298828,-0.03894043,0.033966064,-0,-0.051940918,-0.04901123,0.056793213,-0.04751587,0.11785889,0.02848816,0.020095825,-0.049987793,-0.052520752,0.01876831,-0.0053749084,-0.018295288,0.010505676,0.011299133,-0.043701172,0.0256958,-0.051513672,-0.017501831,0.10626221,0.008102417,-0.046539307,-0.0009727478,0.006336212,0.028274536,-0.115112305,0.023635864,0.043945312,0.033843994,0.07775879,-0.026733398,-0.03164673,-0.04144287,0.03881836,0.052490234,-0.097351074,-0.050201416,-0.011856079,-0.04232788,-0.077941895,-0.07305908,-0.09588623,-0.010757446,0.009239197,0.016067505,-0.0020313263,0.017990112,-0.0099487305,0.07055664,-0.043182373,0.04537964,-0.02468872,-0.015625,-0.04260254,0.023605347,-0.025619507,-0.10455322,-0.02947998,0.023117065,0.049804688,-0.13574219,0.068115234,-0.004863739,0.059265137,0.00749588,0.009819031,0.060302734,-0.009315491,0.02067566,-0.048736572,0.07385254,-0.040863037,0.045043945,-0.05734253,0.03353882,0.009376526,0.04159546,0.032562256,-0.0035629272,0.005382538,-0.007282257,-0.010177612,0.0059547424,-0.052093506,0.079956055,-0.06378174,-0.089416504,-0.08465576,0.025527954,-0.0051498413,0.004951477,0.034820557,-0.039398193,-0.06359863,0.008323669,-0.0054016113,-0,-0.02810669,0.103149414,-0.012687683,0.08154297,0.013214111,-0.08288574,0.01852417,0.019714355,0.08862305,-0.0002861023,-0.07299805,-0.060424805,-0.008346558,-0.075805664,0.00031518936,0.12512207,-0.040374756,0.02998352,-0.008399963,-0.101379395,-0.121276855,0.06738281,-0.014076233,0.06088257,-0.06085205,0.025558472,0.02645874,0.015022278,0.023773193,-0.026885986,-0.024536133,0.07183838,-0.085510254,0.14758301,0.015960693,0.088256836,0.06854248,-0.051208496,0.01399231,-0.011238098,0.055603027,0.06781006,0.03274536,-0.008781433,0.072143555,0.009788513,0.043426514,-0.013328552,0.01637268,-0.053375244,-0.0022678375,0.074523926,-0.023452759,-0.02772522,0.021240234,0.047454834,0.01939392,0.039611816,-0.05493164,-0.11236572,-0.051818848,0.014770508,0.0047569275,0.057800293,-0.046173096,-0.029327393,-0.036346436,-0.056915283,0.02027893,-0.027114868,0.008049011,0.02079773,0.04220581,0.005657196,-0.04272461,0.0009784698,-0.06530762,-0.0009608269,0.039489746,0.0031776428,0.0074272156,-0.029434204,0.015777588,0.0024147034,-0.02041626,0.014183044,-0.046783447,0.074401855,0.017700195,-0.05065918,-0.009025574,-0.08642578,0.018844604,0.0008983612,0.024368286,-5.9604645e-08,0.023025513,0.036010742,-0.020980835,0.027999878,0.0010976791,-0.01776123,-0.019760132,0.062927246,-0.00617218,0.014335632,0.037902832,0.04940796,0.008605957,-0.008110046,-0.062561035,0.031829834,0.008178711,0.0020065308,0.037994385,-0.06713867,-0.016342163,0.003824234,-0.06561279,-0.0032691956,0.0098724365,0.012237549,-0.0012903214,8.690357e-05,-0.04547119,-0.03012085,0.022537231,-0.045898438,0.03326416,0.0231781,0.035583496,-0.028305054,0.031204224,0.014953613,0.040283203,0.068847656,-0.08129883,-0.00034832954,-0.11431885,-0.018081665,-0.10253906,-0.02067566,-0.064697266,0.04095459,-0.04034424,-0.058013916,0.034362793,0.0262146,-0.05319214,-0.03842163,0.06665039,0.037994385,-0.037994385,-0.03286743,0.03741455,-0.06726074,0.011871338,-0.010353088,0.008110046,-0.022247314]'),
	(1, 23, 2, 1, 0, false, 'note', '[0.05682373,0.062805176,0.039764404,0.02609253,0.009597778,0.08642578,0.15771484,0.030380249,-0.0072746277,-0.10723877,-0.013801575,0.0074882507,0.041778564,0.02166748,0.010520935,-0.10406494,0.011154175,-0.026611328,0.059692383,0.019439697,-0.027526855,-0.0154800415,0.06677246,0.04119873,-0.0029029846,-0.0034561157,-0.036956787,-0.06414795,0.057739258,-0.042144775,-0.05871582,0.07159424,0.018005371,0.0029907227,-0.02357483,0.04534912,-0.012542725,0.021087646,0.072753906,0.10809326,-0.056610107,-0.11663818,-0.09503174,0.012741089,0.045654297,0.023147583,-0.09625244,-0.0007824898,0.036895752,0.05154419,-0.11987305,0.004173279,0.041381836,-0.0121154785,0.06347656,-0.083862305,0.023742676,0.007686615,0.034057617,-0.00434494,0.035827637,-0.0925293,-0.021240234,0.037017822,0.012306213,0.023452759,-0.014701843,0.0435791,-0.031585693,0.06036377,0.040771484,0.019470215,-0.055480957,-0.0413208,-0.052947998,0.037109375,-0.041137695,-0.012786865,-0.044036865,0.04156494,0.033996582,-0.01638794,-0.056762695,-0.017089844,-0.01461792,0.029586792,0.026107788,-0.06762695,-0.041900635,0.04547119,-0.072631836,0.052856445,0.016098022,0.019561768,-0.10015869,-0.056793213,-0.056671143,0.010917664,0.044006348,-0.010612488,-0.05102539,0.074157715,0.026412964,0.037628174,-0.11553955,-0.07556152,-0.02218628,-0.08483887,0.060821533,0.027252197,-0.012962341,-0.08026123,-0.028625488,-0.078063965,0.004245758,-0.03302002,0.05014038,-0.0597229,0.030181885,0.013572693,0.045715332,-0.021270752,-0.0692749,0.010139465,-0.08190918,0.039520264,0.088378906,0,-0.031982422,0.067871094,-0.002407074,0.068237305,0.031097412,-0.025894165,-0.020324707,-0.008468628,-0.046875,0.0637207,-0.018554688,0.07543945,-0.022705078,-0.045898438,-0.01449585,-0.0061683655,0.061645508,-0.0031013489,0.041656494,0.041900635,0.06677246,0.066345215,-0.0041542053,0.020629883,0.0020523071,-0.031341553,0.036956787,0.022994995,0.016174316,-0.022781372,-0.0078086853,-0.015045166,-0.03414917,0.029312134,-0.07147217,-0.15771484,0.03375244,0.08728027,-0.006198883,0.0132751465,0.0007801056,-0.02607727,-0.017181396,-0.003446579,0.03062439,0.057739258,0.0152282715,0.043792725,0.05392456,-0.011116028,-0.06604004,0.014480591,-0.05871582,0.1237793,0.064208984,-0.07110596,-0.019805908,-0.031921387,0.021774292,7.665157e-05,-0.0066947937,-0.0034980774,0.02923584,0.0059127808,-0.02015686,-0.08050537,0.019851685,0.021743774,0.027313232,0.013183594,-0.010314941,0.015960693,-0.013076782,0.06854248,-0.03074646,0.0006670952,-0.12536621,-0.00020802021,-0.0259552,0.07519531,-0.02154541,0.020767212,0.10394287,0.051086426,0.019546509,0.074157715,0.088134766,-0.042877197,-0.036010742,0.054351807,-0.12414551,0.012878418,0.010192871,0.022033691,-0.027023315,-0,0.09814453,-0.019088745,-0.06100464,0.041381836,-0.03604126,0.025497437,0.03237915,0.009384155,0.0033569336,0.08569336,0.06463623,-0.047058105,0.0009794235,0.056121826,-0.06149292,-0.0104522705,0.078063965,-0.018005371,-0.13842773,-0.011772156,-0.06866455,-0.040893555,-0.05392456,0.110961914,-0.030944824,0.07324219,0.12780762,-0.010948181,-0.08441162,0.04534912,-0.010932922,-0.008888245,0.014572144,0.13024902,0.049987793,0.007007599,0.06652832,0.028045654,-0.05038452,0.070739746,0.059906006,0.007259369,-0.0016241074,0.026245117,0.048706055,-0.0647583,-0.051239014,-0.06518555,-0.04724121,0.031463623,0.03640747,0.03137207,-0.05029297,-0.06878662,-0.021362305,-0.023712158,-0.008850098,0.046813965,-0.0016431808,0.049102783,0.08392334,-0.0155181885,0.037139893,-0.022491455,0.012054443,-0.043060303,-0.00027489662,-0.028167725,0.07940674,0.02947998,0.021911621,0.021881104,0.056610107,0.080078125,-0.0869751,0.055023193,0.005924225,0.09814453,0.053863525,0.02003479,0.011924744,-0.04043579,-0.032318115,-0.007144928,-0.020202637,-0.01826477,-0.010223389,-0.028549194,-0.008041382,-0.034973145,0.0070381165,0.0024299622,-0.05496216,0.0051727295,0.007751465,-0,0.04977417,-0.18261719,-0.011039734,0.023498535,-0.0062408447,-0.08862305,-0.016784668,-0.122558594,-0.04675293,-0.021865845,-0.046020508,0.0032730103,-0.04397583,0.08337402,-0.028671265,-0.020385742,0.0012273788,0.08093262,-0.00121212,-0.027908325,-0.0010700226,-0.04058838,-0.01676941,-0.10839844,0.04156494,-0.014053345,-0.0115737915,0.03845215,0.03704834,-0.100097656,0.0006570816,-0.0680542,-0.059020996,0.0236969,-0.02470398,0.026809692,0.012886047,0.05432129,-0.028442383,-0.016342163,-0.010025024,-0.04562378,-0.023117065,-0.03768921,-0.08673096,-0.03302002,-0.03479004,-0.012268066,0.03036499,0.019805908,-0.05267334,0.04437256,0.08203125,0.024383545,-0.09307861,0.03387451,0.012268066,-0.006462097,-0.0068969727,-0.04812622,-0.04360962,0.032409668,0.013374329,-0.066467285]'),
	(1, 24, 2, 1, 0, false, 'note', '[0.0012865067,0.0042495728,0.00945282,0.004119873,0.06097412,-0.08477783,0.049438477,-0.099609375,-0.055267334,0.042938232,0.053253174,0.0619812,-0.045715332,0.029205322,-0.0038032532,-0.005592346,-0.016342163,-0.1171875,0.044891357,-0.016571045,-0.05718994,-0.019134521,-0.039978027,0.028671265,0.050689697,0.0138168335,-0.09118652,-0.028396606,-0.021209717,-0.0692749,-0.10839844,0.053131104,-0.025131226,0.008369446,0.08630371,0.07684326,-0.022750854,-0.013748169,-0.03894043,-0.0004851818,-0.015029907,-0.024749756,-0.0017194748,0.048187256,-0.005680084,-0.045928955,0.012420654,0.0069351196,-0.0035057068,0.053619385,0.009605408,-0.082336426,-0.05908203,0.02017212,0.04437256,0.020996094,-0.0680542,-0.043884277,0.067993164,-0.0016460419,0.015144348,0.02973938,-0.083984375,0.036865234,-0.039642334,0.046539307,0.059387207,-0.005744934,-0.022766113,0.061035156,0.031677246,0.06298828,-0.05432129,0.0029659271,-0.06677246,0.04916382,0.041229248,-0.0039138794,0.07495117,0.009544373,0.0008711815,0.006084442,-0.00018882751,0.047668457,-0.013954163,0.015098572,-0.00920105,0.020858765,0.055267334,-0.0017433167,0.011489868,-0.004245758,0.032684326,0.03781128,-0.09625244,0.0023288727,0.0138168335,0.0390625,-0.050109863,0.09234619,0.019683838,0.008270264,0.11077881,-0.07873535,0.0008511543,0.086120605,-0.04888916,0.00844574,-0.030059814,-0.013671875,-0.10394287,0.08728027,-0.007335663,-0.060272217,-0.05923462,0.011497498,-0.06573486,0.010063171,-0.013305664,0.08959961,0.0335083,0.025817871,0.020324707,-0.018493652,0.006088257,0.06976318,0.03012085,-0,0.08050537,-0.06347656,-0.0054626465,0.06896973,0.05105591,-0.02267456,-0.038024902,-0.035858154,-0.024246216,-0.020095825,-0.0057411194,0.0022850037,-0.032928467,0.02015686,0.09515381,-0.031219482,0.057250977,0.1060791,0.051757812,-0.0037460327,-0.0058898926,-0.022583008,-0.16296387,-0.013679504,0.025680542,0.016036987,0.08483887,-0.026504517,-0.01878357,0.057403564,-0.014099121,0.019439697,0.06976318,0.044555664,0.048858643,-0.019165039,-0.040863037,-0.035949707,-0.009666443,-0.05935669,-0.012504578,0.0022888184,-0.12512207,-0.1015625,0.04550171,-0.05267334,0.08618164,-0.05355835,0.09161377,0.0022010803,0.0007314682,0.022476196,0.008628845,-0.018997192,0.046875,0.007572174,-0.0015268326,-0.017044067,0.013641357,-0.0074806213,0.028701782,-0.048461914,-0.013374329,-0.05255127,-0.0021953583,-0.046783447,0.017028809,-0.011955261,-0.043121338,0.08294678,0.08178711,-0.0024852753,0.028961182,-0.07873535,0.023162842,-0.06982422,0.0064048767,0.051849365,0.013954163,0.08251953,-0.008071899,-0.01737976,-0.05441284,-0.029296875,0.039794922,0.058288574,0.08319092,0.02999878,-0.027191162,0.03970337,-0.0008158684,0.042022705,-0.10168457,-0.056152344,0.010643005,-0,-0.041656494,-0.02722168,-0.041168213,0.039978027,-0.061340332,-0.042877197,0.016296387,0.030883789,0.016647339,0.018188477,0.037353516,0.019363403,-0.1005249,-0.047943115,-0.0014123917,-0.042541504,0.046020508,-0.08721924,0.037353516,0.060516357,-0.03463745,-0.03149414,-0.027175903,0.07897949,0.030761719,-0.062164307,-0.050689697,0.06726074,-0.014289856,-0.049041748,0.03842163,-0.05831909,-0.07122803,0.011528015,-0.03878784,0.042755127,-0.06188965,0.1282959,0.011291504,-0.06072998,0.03866577,0.012306213,0.02128601,-0.0069770813,-0.057891846,0.06713867,0.007411957,-0.06304932,-0.0024776459,-0.099975586,-0.0491333,-0.0390625,-0.01651001,-0.06341553,0.01675415,0.030044556,-0.013641357,-0.07702637,-0.050842285,0.083740234,0.07116699,-0.030136108,-0.052337646,0.015274048,-0.07208252,0.006385803,-0.06921387,0.032440186,-0.07421875,0.015449524,0.030715942,0.004886627,-0.109313965,-0.055633545,-0.091430664,-0.0041122437,0.042419434,0.01663208,0.0014314651,-0.037109375,0.0075569153,0.040863037,-0.12475586,0.033050537,-0.09893799,-0.033569336,0.054016113,0.031204224,-0.0065727234,0.13342285,-0.016998291,0.005016327,-0.047698975,0.017105103,-0.0029678345,-0,0.0007314682,0.103759766,0.02909851,0.0023880005,0.031799316,-0.0058937073,0.12573242,0.030700684,0.08581543,0.040222168,0.060699463,-0.054901123,-0.026489258,0.05783081,0.07702637,0.006526947,-0.018753052,-0.0017938614,-0.030273438,-0.07330322,-0.043792725,-0.0056533813,0.047210693,-0.04660034,0.033843994,0.087402344,0.021652222,0.04724121,0.054901123,0.10510254,-0.013626099,0.011543274,-0.055389404,-0.03540039,-0.006298065,0.029052734,-0.018005371,-0.014411926,0.022888184,-0.076293945,-0.07208252,0.08648682,0.056274414,-0.0069503784,-0.05050659,0.002937317,-0.024520874,-0.07043457,-0.034210205,-0.08306885,0.04196167,-0.050476074,0.019805908,0.09008789,0.06640625,0.053344727,0.13952637,-0.085510254,0.061065674,-0.011550903,0.035064697,-0.056518555,-0.09326172,0.047912598]'),
	(1, 30, 3, 1, 0, false, 'memory', '[0.046691895,0.034729004,0.05770874,0.0317688,-0.0008158684,0.04083252,0.095214844,-0.013214111,0.0026435852,0.02027893,0.01663208,-0.1875,-0.08093262,-0.021713257,-0.043029785,0.026931763,0.027770996,-0.0904541,0.010375977,0.028121948,-0.008224487,0.012710571,-0.04714966,0.103271484,0.013305664,0.03475952,0.056243896,0.0039138794,-0.097595215,-0.027786255,-0.025222778,-0.009796143,0.023010254,0.086242676,-0.012870789,-0.022338867,0.018997192,-0.022506714,0.088378906,0.006855011,0.026107788,-0.056243896,-0.026382446,-0.008735657,-0.01083374,-0.0075950623,0.037719727,0.019927979,0.032073975,0.037384033,-0.037261963,-0.008384705,-0.06994629,0.026657104,0.023910522,0.060546875,-0.0047798157,0.072265625,0.0013694763,0.06286621,0.043762207,0.030151367,-0.07287598,0.07373047,0.0046691895,-0.0256958,0.00283432,0.019119263,-0.017990112,-0.030670166,-0.019058228,-0.024139404,0.042510986,0.0047836304,0.041046143,0.043029785,0.066711426,-0.041931152,0.04800415,-0.020523071,-0.05090332,0.0006957054,-0.08898926,-0.024612427,0.03829956,0.009986877,0.05343628,-0.009223938,0.013198853,-0.018249512,-0.0070991516,0.01725769,-0.0068359375,0.022003174,0.01235199,-0.054229736,-0.03692627,0.084472656,-0.05822754,0.10882568,0.008628845,0.13891602,0.011116028,0.037628174,-0.061950684,0.020950317,-0.028518677,-0.084350586,-0.011711121,0.028457642,-0.059936523,-0.07965088,-0.01436615,0.0013780594,0.07867432,0.057250977,0.035736084,-0.058807373,0.06512451,0.023925781,-0.039916992,-0.054229736,-0.041625977,0.08343506,0.032562256,-0.011734009,0.046691895,-0,-0.028930664,-0.016113281,0.06549072,0.12927246,-0.019134521,0.012702942,-0.099609375,0.03756714,-0.031036377,-0.041381836,-0.016204834,-0.0058937073,-0.042236328,-0.0085372925,0.0061073303,0.11230469,0.06536865,-0.036499023,-0.07739258,0.033721924,-0.045440674,-0.041137695,-0.07891846,0.0042304993,0.009933472,0.0020065308,0.009239197,-0.11590576,0.09106445,0.03717041,-0.017059326,0.070129395,0.020706177,0.037994385,-0.05090332,0.054351807,-0.034240723,0.009559631,-0.024490356,0.043304443,-0.0062408447,0.047332764,0.08648682,0.02760315,0.01423645,-0.01852417,0.07537842,-0.010971069,0.0847168,-0.018051147,-0.07342529,-0.09765625,-0.032836914,0.018753052,0.08251953,-0.011306763,-0.07183838,0.0552063,0.07946777,0.0093307495,-6.8068504e-05,-0.006538391,0.009208679,0.091430664,0.055603027,-0.033599854,-0.03857422,-0.005619049,0.11773682,-0.015037537,-0.03265381,0.0012331009,0.03515625,0.09576416,-0.12817383,-0.0146484375,0.015182495,-0.023040771,-0.07495117,0.006904602,-0.083984375,-0.008712769,-0.048553467,0.057861328,0.12854004,-0.017242432,0.008644104,-0.03591919,-0.0146865845,-0.0024986267,-0.030899048,0.051635742,-0.0034160614,-0.08728027,-0.097961426,0,0.05709839,-0.081726074,-0.07574463,-0.03048706,-0.0006966591,-0.00422287,-0.0020961761,0.06072998,0.013366699,-0.025772095,-0.050872803,-0.10235596,0.12249756,-0.031234741,0.07745361,0.0026607513,0.06793213,-0.047912598,0.033843994,0.015930176,-0.056243896,0.02709961,-0.05569458,0.035217285,0.024719238,-0.05279541,0.021774292,0.078186035,-0.046661377,-0.02168274,-0.05355835,-0.020248413,-0.07531738,0.020904541,-0.06530762,0.07519531,0.014266968,-0.05831909,0.0021209717,0.050933838,-0.046844482,-0.018417358,-0.025665283,0.06994629,-0.011955261,0.025177002,0.029251099,0.030593872,-0.036712646,-0.063964844,0.06628418,-0.10748291,-0.058380127,-0.058288574,-0.024795532,0.04486084,0.022628784,-0.041046143,-0.035125732,0.0053253174,-0.02053833,0.025604248,-0.016143799,-0.06573486,-0.09613037,-0.026901245,-0.07342529,0.0045433044,-0.026885986,0.033050537,0.11682129,-0.051605225,-0.09124756,0.021575928,-0.05038452,-0.022659302,0.023971558,0.043640137,0.03186035,-0.0012340546,-0.08459473,-0.02130127,0.0154418945,0.017562866,0.061706543,0.02357483,-0.0748291,-0.062072754,0.020095825,0.07543945,0.03289795,0.029144287,-0.005241394,-0.09069824,-0.10479736,-0,0.06689453,-0.029891968,0.06585693,0.014572144,0.01600647,0.04776001,-0.012680054,0.05444336,-0.032043457,0.014732361,-0.05480957,0.011627197,0.02330017,-0.011741638,0.05935669,0.0053596497,0.05722046,0.098083496,-0.06390381,0.029754639,-0.021011353,0.05734253,-0.0033931732,-0.05731201,-0.026168823,0.058288574,0.02180481,-0.011230469,-0.07720947,0.013763428,0.02758789,0.077941895,0.028289795,-0.04360962,-0.04083252,-0.03994751,0.022659302,0.008728027,-0.105285645,-0.062683105,0.041168213,-0.02027893,-0.004776001,-0.048614502,0.020263672,0.004749298,0.085876465,-0.09979248,-0.0015707016,-0.060058594,-0.03375244,0.04534912,0.064697266,0.044281006,0.03756714,-0.023223877,0.044006348,-0.05279541,0.062194824,0.01953125,0.045654297,0.040283203,-0.07397461,-0.038238525]'),
	(1, 31, 3, 1, 0, false, 'memory', '[0.06793213,-0.00037169456,-0.0030899048,0.017608643,-0.043701172,-0.014503479,0.020980835,-0.04196167,0.11541748,0.064819336,-0.007980347,0.06750488,0.04916382,-0.018707275,0.0026836395,-0.051727295,0.13208008,-0.015266418,-0.014213562,0.09857178,-0.09753418,0.027755737,-0.0013656616,0.0345459,-0.06536865,-0.085632324,-0.0014953613,0.06744385,0.015380859,-0.0625,-0.015205383,-0.03845215,0.0546875,0.033569336,-0.051971436,-0.07714844,0.01940918,-0.02041626,0.01322937,-0.034851074,-0.0055885315,0.034942627,0.021575928,-0.0016965866,0.03466797,-0.0076408386,-0.030197144,-0.053253174,0.043792725,0.0340271,0.04046631,0.043426514,-0.014434814,0.013694763,-0.020050049,0.045043945,-0.09210205,-0.021499634,-0.055419922,-0.00017261505,0.014457703,0.01826477,0.02670288,0.0158844,-0.11584473,-0.02230835,0.029342651,-0.004688263,-0.009880066,-0.003042221,-0.07104492,0.08691406,0.0035152435,0.03036499,-0.078125,-0.032928467,0.05105591,-0.043395996,-0.021453857,0.024368286,-0.08203125,-0.05935669,-0.0395813,-0.007637024,0.050445557,0.002368927,-0.09234619,0.044799805,-0.15930176,-0.04196167,-0.02519226,-0.011276245,0.05606079,0.031951904,-0.05493164,0.070007324,0.004802704,0.09307861,0.01637268,0.07110596,0.0051116943,0.054138184,0.019714355,0.13134766,-0.05340576,-0.05999756,-0.059265137,-0.015975952,0.0121154785,-0.09790039,-0.06677246,0.001958847,0.03286743,0.056243896,-0.11651611,0.03366089,-0.032196045,-0.01914978,0.07940674,0.0037155151,-0.029052734,0.027160645,0.019424438,0.07739258,-0.0569458,-0.06866455,0.00014185905,-0,-0.075927734,-0.03881836,0.03567505,-0.05307007,0.076416016,0.0043258667,-0.064453125,0.023132324,0.05621338,-0.03564453,0.008010864,-0.07702637,0.06378174,-0.09753418,0.036956787,-0.049682617,-0.10784912,0.13085938,-0.15686035,-0.044677734,-0.08050537,0.085510254,0.01550293,0.04650879,0.046875,0.007835388,0.07501221,0.019119263,-0.06188965,0.037506104,-0.0158844,-0.02230835,0.014839172,0.007675171,-0.005077362,0.0026054382,-0.052612305,-0.014038086,-0.04849243,0.011917114,-0.07067871,0.0025997162,-0.0012178421,0.09893799,0.02116394,0.07354736,0.036132812,0.0413208,0.03253174,0.03390503,-0.056396484,0.04321289,0.046447754,-0.017288208,-0.032806396,-0.058258057,0.0725708,0.006374359,-0.039794922,-0.045654297,-0.10858154,0.041625977,0.034576416,-0.085754395,-0.051635742,0.04660034,-0.0014429092,-0.053222656,0.083862305,0.034301758,0.02079773,0.06304932,0.026443481,0.05065918,-0.034942627,-0.0020103455,-0.014785767,-0.044036865,0.018630981,-0.10333252,0.05923462,0.05899048,0.029785156,0.016723633,0.079833984,-0.07354736,-0.034729004,0.03262329,0.044403076,-0.002981186,0.012886047,0.008628845,0.072387695,-0.003686905,-0.00041151047,0,0.05105591,-0.042938232,-0.06726074,0.060150146,0.047668457,-0.05407715,-0.00051641464,-0.09039307,0.0060653687,-0.004257202,-0.011154175,0.025268555,0.06604004,0.0287323,0.08154297,0.0036640167,0.03778076,-0.021362305,0.0116119385,0.030044556,0.02609253,-0.02444458,-0.010986328,0.036987305,-0.013946533,0.010551453,0.0032672882,0.053375244,-0.06951904,-0.037475586,-0.09222412,-0.066833496,-0.08642578,-0.006629944,0.032348633,-0.0069007874,-0.10644531,0.044952393,-0.045440674,0.041870117,-0.04486084,-0.04055786,0.107543945,0.113098145,0.009338379,0.0019016266,0.017028809,-0.012565613,0.06604004,-0.022216797,-0.11352539,-0.0032196045,0.0014162064,-0.062927246,0.015853882,0.05343628,-0.028900146,-0.0073165894,0.005153656,0.01966858,0.026916504,0.05795288,0.016601562,0.054626465,-0.052886963,0.02998352,-0.048187256,-0.013023376,-0.09411621,0.05606079,0.01864624,-0.1348877,-0.017578125,0.057495117,0.034088135,0.013641357,0.0881958,0.07092285,0.008766174,0.0044517517,-0.011993408,-0.02722168,0.021011353,-0.036010742,-0.0038852692,0.020507812,-0.055847168,0.009254456,-0.07867432,-0.022979736,0.028289795,0.029754639,0.009689331,-0.03366089,0.04458618,-0,0.030288696,-0.029724121,0.09918213,-0.028076172,-0.09863281,-0.10192871,-0.034088135,0.04498291,-0.06829834,0.031799316,0.07922363,0.059387207,-0.013221741,0.0317688,0.005760193,0.08166504,-0.060272217,-0.035217285,-0.039733887,0.024368286,-0.024780273,0.014343262,0.044311523,-0.0002206564,0.031204224,0.03665161,0.017028809,0.047332764,0.04421997,-0.028778076,0.00032663345,-0.00349617,-0.02331543,-0.016052246,0.030044556,-0.0016565323,-0.03250122,-0.011566162,0.06329346,-0.023651123,-0.03805542,-0.06536865,-0.007358551,-0.020324707,0.07836914,0.0071868896,0.052764893,0.09472656,-0.022766113,-0.0010814667,-0.00042939186,-0.08898926,-0.036132812,0.03152466,0.07159424,0.027191162,0.0256958,0.0041275024,0.05142212,0.076660156,0.05218506,0.08886719,-0.016448975,0.0027217865]'),
	(1, 11, 1, 1, 0, true, 'memory', '[-0.026062012,0.064453125,0.04748535,-0.025924683,-0.10974121,-0.010498047,-0.06222534,-0.022506714,-0.015457153,-0.034576416,-0.018081665,0.07757568,-0.078308105,0.049438477,-0.0036392212,-0.057373047,0.009552002,-0.05255127,-0.013267517,0.030075073,0.0055503845,-0.003484726,-0.08502197,0.011642456,0.056396484,0.036834717,-0.05239868,-0.05078125,-0.0025577545,-0.054901123,-0.064086914,0.016235352,-0.029769897,-0.025909424,0.08544922,0.012237549,0.07519531,0.032958984,0.05996704,0.031311035,0.05657959,-0.03845215,0.0072784424,-0.039093018,-0.039276123,-0.029449463,0.031921387,0.028198242,0.079711914,0.08935547,-0.03427124,-0.039031982,-0.022338867,0.09552002,0.006175995,0.025863647,0.04058838,-0.05697632,0.03137207,-0.02444458,-0.08642578,0.038970947,-0.043273926,0.055999756,-0.062316895,0.0413208,-0.030517578,0.06500244,-0.06549072,-0.07159424,-0.033355713,-0.013671875,0.025650024,0.07385254,0.07446289,-0.008361816,0.06500244,-0.06439209,-0.008781433,-0.031280518,0.0025157928,0.006225586,-0.047210693,0.024429321,-0.01259613,0.004348755,0.005783081,0.08929443,0.07574463,-0.017196655,0.00819397,-0.014831543,0.03491211,-0.055786133,-0.045074463,-0.055999756,-0.016204834,0.025238037,0.10473633,0.08428955,0.09423828,0.0149383545,0.003929138,-0.011177063,-0.011482239,-0.04031372,-0.006801605,-0.005065918,-0.025390625,-0.07092285,-0.033233643,0.02230835,0.053833008,-0.085754395,-0.05596924,0.034423828,0.03137207,0.0637207,-0.0031986237,-0.07434082,-0.009117126,0.07714844,-0.023452759,-0.045959473,-0.08148193,0.04647827,0.048980713,-0,-0.068725586,-0.051513672,0.058044434,-0.019989014,0.07006836,-0.05545044,0.020935059,0.08239746,0.022720337,-0.07537842,-0.019592285,-0.021224976,-0.055267334,-0.033233643,-0.08703613,0.0077171326,0.0053977966,0.12371826,-0.011627197,0.017684937,-0.046783447,-0.07330322,-0.012466431,0.08288574,-0.00856781,-0.00217247,0.0056915283,0.010238647,0.058410645,0.01020813,0.11151123,0.017990112,0.09716797,0.048614502,0.008232117,0.10498047,-0.05822754,0.017623901,0.0385437,-0.012924194,-0.007411957,-0.062561035,-0.053863525,-0.02973938,-0.061401367,0.04736328,0.08721924,-0.020736694,0.080200195,-0.00096416473,-0.024978638,0.028335571,-0.013313293,0.012825012,-0.028884888,-0.013938904,0.09057617,-0.079711914,0.015319824,-0.07879639,0.024627686,0.021530151,0.008918762,0.017120361,-0.09161377,-0.05038452,-0.041381836,-0.028015137,0.05911255,0.019851685,-0.0075149536,0.037902832,-0.022964478,-0.0758667,0.03692627,0.010009766,-0.032836914,-0.056854248,0.03540039,0.01928711,0.0848999,0.01158905,0.09466553,0.007534027,0.1161499,0.07733154,0.027862549,0.013900757,-0.03286743,-0.01751709,-0.07434082,-0.018432617,-0.035614014,0.050720215,0.14416504,-0,0.019332886,-0.043914795,-0.05126953,0.04324341,0.013092041,0.046539307,0.00046420097,0.0670166,0.036712646,0.08190918,-0.012924194,0.025878906,-0.079711914,-0.045043945,0.02973938,-0.053955078,0.06750488,-0.013946533,0.093811035,0.029373169,-0.0026760101,0.0031204224,-0.0015068054,0.057678223,0.0066604614,0.053222656,-0.012184143,-0.024337769,0.011459351,0.015655518,-0.1003418,-0.08984375,-0.04864502,0.036834717,-0.04660034,0.011489868,-0.07659912,0.051605225,0.010124207,0.0284729,0.012908936,0.014846802,0.073913574,0.02519226,-0.025253296,-0.0066604614,-0.033477783,0.028503418,-0.0030574799,-0.007904053,-0.11804199,0.04788208,-0.022827148,0.034698486,-0.015426636,0.07232666,0.041015625,-0.041931152,-0.052703857,0.058654785,-0.06185913,-0.007095337,-0.021392822,-0.009628296,0.006378174,-0.032196045,0.021530151,-0.06591797,0.035186768,-0.012901306,-0.030792236,-0.07159424,-0.020477295,-0.15942383,-0.05517578,0.027938843,0.048309326,-0.06359863,-0.037719727,0.029937744,-0.109802246,-0.05065918,0.025390625,0.090148926,-0.060394287,-0.059509277,0.0037155151,-0.018341064,0.05883789,0.12249756,0.006916046,0.067871094,0.023605347,0.057769775,-0.0053253174,-0,0.045166016,-0.024612427,0.02078247,0.0041503906,0.036956787,-0.19055176,0.034210205,0.0513916,0.038024902,0.040985107,0.09326172,-0.10784912,0.019210815,-0.03616333,0.020462036,-0.02217102,0.016235352,-0.021850586,-0.046691895,-0.020004272,-0.010406494,-0.055999756,0.0010242462,0.019882202,0.03466797,-0.01902771,-0.035461426,0.121276855,0.015403748,0.07885742,-0.101867676,0.10473633,-0.005027771,-0.070495605,-0.01600647,-0.05380249,-0.005126953,-0.020248413,-0.037139893,-0.051818848,0.028030396,-0.071899414,-0.0020809174,-0.03189087,0.015930176,0.008918762,-0.07098389,0.012878418,-0.0032749176,-0.032958984,-0.044708252,0.0031719208,0.021606445,0.0016298294,0.022338867,-0.03918457,0.057159424,-0.120910645,0.048614502,0.0027332306,-0.000177145,0.021057129,0.030380249,-0.014419556]'),
	(1, 19, 1, 1, 0, false, 'note', '[0.02923584,-0.066833496,-0.053741455,0.01675415,0.07470703,0.010147095,-0.025878906,0.011810303,-0.08758545,0.09667969,0.04147339,0.04257202,-0.087768555,0.061187744,0.04812622,0.14465332,0.01361084,-0.03161621,0.1505127,0.06188965,-0.08874512,-0.03378296,0.08721924,-0.0119018555,-0.0033550262,-0.0019111633,0.04232788,0.10101318,0.013473511,-0.02684021,-0.03704834,0.08886719,0.07946777,-0.014060974,-0.02670288,0.10571289,-0.10437012,-0.07208252,-0.10424805,-0.06530762,0.11364746,0.03463745,0.012413025,-0.06744385,-0.0234375,0.0715332,-0.026382446,-0.036010742,0.0126953125,-0.0011529922,0.0036888123,-0.027755737,-0.039215088,-0.06719971,0.023895264,0.023468018,0.04196167,0.04434204,-0.0118255615,-0.026428223,-0.055877686,-0.018173218,-0.061187744,-0.034057617,0.054870605,0.12585449,0.08642578,0.06756592,-0.027954102,0.026901245,0.0423584,0.009063721,-0.00868988,-0.02279663,-0.0524292,0.022949219,-0.046081543,-0.043151855,0.013404846,0.031143188,-0.040618896,0.035583496,-0.03945923,0.038269043,0.030136108,0.08239746,-0.042816162,0.011657715,0.02645874,-0.0023536682,0.0047416687,-0.022079468,0.013923645,0.050872803,-0.08068848,-0.00022804737,0.052612305,0.032348633,-0.06506348,-0.019439697,0.022323608,-0.039520264,-0.033355713,0.05419922,3.4987926e-05,0.016021729,0.049957275,-0.010070801,0.011383057,0.107177734,-0.00983429,0.02633667,-0.0041885376,-0.04724121,-0.04058838,-0.007369995,0.010177612,0.020523071,0.03591919,0.065979004,-0.08679199,0.0087890625,-0.0017604828,0.002008438,-0.068115234,-0.017913818,-0.037200928,0,0.07562256,-0.0045433044,-0.021942139,0.028442383,0.10040283,0.04147339,0.08087158,-0.0032787323,-0.10583496,-0.10571289,0.0006608963,-0.06161499,-0.050201416,0.040161133,-0.06304932,-0.09655762,-0.010917664,0.020339966,0.072509766,0.0031414032,-0.020965576,-0.013023376,-0.04260254,0.0054512024,0.03137207,0.023773193,0.06311035,0.024627686,0.028625488,-0.011634827,0.05718994,0.04574585,-0.03286743,-0.01424408,-0.0030841827,-0.04446411,-0.11834717,0.035827637,-0.11932373,-0.0836792,-0.015365601,0.011383057,0.006904602,-0.039978027,-0.03781128,-0.038482666,0.024765015,0.019226074,0.07501221,-0.018859863,-0.04397583,0.08306885,-0.06048584,0.002105713,0.04800415,-0.08532715,-0.016235352,0.003276825,-0.0149383545,-0.08099365,0.045837402,0.05029297,0.04168701,-0.06713867,0.03704834,0.07543945,-0.091918945,-0.046875,0.06109619,0.023956299,0.047210693,-0.0064888,-0.008476257,0.09094238,-0.046020508,-0.01864624,-0.011734009,0.054656982,0.031021118,0.015914917,0.0107421875,0.0065727234,-0.0619812,0.024383545,0.024490356,-0.05630493,0.054016113,-0.007171631,-0.00056648254,0.01108551,0.121032715,-0.044189453,0.04815674,-0.013389587,-0.15283203,-0,-0.02519226,-0.0068130493,-0.044921875,0.09857178,-0.08331299,-0.039916992,-0.023773193,-0.052124023,0.045318604,0.045288086,0.06903076,0.01878357,0.04336548,-0.020477295,0.04849243,0.016998291,-0.056854248,-0.0048103333,-0.023651123,-0.069885254,-0.020187378,0.03643799,0.006526947,0.07122803,0.00025057793,-0.005657196,-0.01096344,0.019714355,-0.0262146,-0.049041748,-0.03112793,0.08917236,-0.17749023,-0.046844482,-0.022338867,0.033843994,-0.06262207,0.08135986,-0.031829834,0.06689453,-0.010406494,0.012138367,-0.08081055,0.019180298,-0.026763916,-0.016830444,0.04449463,0.0073776245,0.0357666,-0.03451538,-0.035064697,0.018005371,0.061584473,-0.08074951,0.02609253,-0.02166748,0.0016241074,0.05908203,0.027801514,-0.0524292,0.05026245,-0.09515381,-0.08947754,-0.02734375,-0.038024902,0.027664185,-0.0769043,0.07122803,0.03945923,-0.010948181,-0.04043579,0.012069702,0.12805176,-0.0077323914,-0.03970337,-0.018112183,0.022857666,0.04309082,0.0061302185,0.0065078735,0.029571533,0.00097227097,0.0231781,0.061798096,-0.025894165,-0.041809082,0.0541687,-0.017211914,-0.04550171,0.03314209,0.019470215,0.023635864,0.005744934,0.03994751,0.011207581,-0,0.019378662,-0.058441162,0.006038666,0.013885498,0.10430908,-0.05230713,0.016052246,0.021377563,0.005760193,0.04272461,-0.004055023,0.029556274,-0.07495117,0.06854248,0.06463623,-0.026977539,-0.017868042,0.09851074,-0.05834961,-0.06427002,-0.07977295,-0.022125244,-0.07836914,0.024810791,0.040771484,-0.0053253174,0.08294678,0.04006958,-0.013450623,0.037719727,-0.039367676,-0.012069702,-0.050567627,-0.02168274,-0.03955078,0.0496521,0.036590576,0.032226562,0.022247314,-0.06323242,-0.06829834,-0.066833496,-0.048706055,0.05014038,-0.10748291,0.010894775,0.029708862,-0.014968872,-0.043640137,-0.041107178,0.045562744,0.008720398,0.0546875,0.039886475,0.044952393,0.01852417,0.02041626,-0.015289307,0.01751709,-0.052368164,0.047576904,-0.013671875,0.028121948,-0.040222168]'),
	(2, 35, 4, 1, 0, false, 'memory', '[0.041778564,-0.01499939,0.036224365,-0.008155823,-0.021514893,-0.054016113,-0.11907959,-0.07952881,-0.038146973,0.015296936,-0.096191406,0.043182373,0.03918457,-0.010665894,0.05783081,-0.037322998,0.010032654,-0.06817627,0.0826416,-0.05130005,-0.03253174,-0.076660156,0.045898438,0.019134521,0.081604004,-0.0021800995,-0.050109863,0.028442383,-0.012870789,-0.055603027,-0.05142212,0.04574585,-0.1184082,0.011703491,0.10217285,0.05230713,-0.040130615,0.02180481,-0.044555664,0.034423828,0.06933594,-0.036743164,-0.021835327,-0.006088257,-0.055541992,0.039733887,-0.002111435,-0.07470703,0.08569336,0.053344727,0.041259766,-0.04724121,0.020996094,0.008201599,0.052612305,0.090148926,-0.036956787,-0.011123657,0.10986328,0.04168701,0.043304443,0.087646484,-0.046875,-0.00762558,0.016799927,-0.0053215027,-0.043914795,0.0054855347,0.093811035,0.0009531975,-0.045654297,-0.0050811768,0.079833984,-0.07928467,0.032684326,0.054992676,0.0050964355,-0.040100098,0.07910156,-0.066101074,0.008888245,-0.11224365,0.021621704,0.00016903877,-0.027145386,-0.04006958,0.010444641,-0.0037651062,0.03982544,0.0070533752,-0.0014467239,-0.0138549805,0.010574341,0.04547119,-0.043701172,0.04714966,-0.025512695,0.08679199,0.13867188,0.009132385,-0.010673523,-0.025878906,0.0791626,-0.04937744,-0.088134766,-0.03994751,-0.0001553297,0.027389526,-0.05307007,-0.03668213,-0.0040893555,0.060028076,0.12243652,-0.002506256,0.04763794,0.14147949,-0.03564453,0.047729492,-0.059692383,0.038848877,0.095581055,-0.013046265,0.068115234,-0.03866577,-0.009666443,0.05239868,0.062072754,-0,0.03466797,0.026184082,-0.052337646,0.048797607,0.072753906,-1.9907951e-05,0.0009908676,-0.0047912598,-1.013279e-05,-0.039398193,0.047210693,-0.034179688,-0.05493164,-0.020141602,-0.036193848,-0.03253174,0.05026245,0.10168457,-0.09564209,-0.037902832,-0.08026123,0.03567505,0.011199951,0.009155273,0.068603516,0.009597778,0.06378174,0.059631348,-0.03543091,0.004486084,-0.015357971,0.020690918,0.017410278,0.09893799,0.013259888,0.022384644,0.022583008,0.012718201,-0.07092285,0.01826477,-0.052246094,0.011131287,-0.01309967,-0.025115967,0.059448242,0.014755249,-0.017929077,-0.019897461,0.023147583,-0.036834717,0.019866943,0.027252197,-0.037597656,-0.013824463,0.040161133,0.06628418,-0.007633209,-0.057495117,0.05819702,0.06878662,0.042755127,0.008651733,-0.061920166,0.048034668,-0.044891357,0.04232788,0.022964478,0.023788452,0.023269653,-0.003452301,0.016098022,-0.1003418,0.03881836,-0.03491211,-0.026535034,-0.10021973,0.07684326,0.0703125,0.0035800934,0.095947266,-0.015167236,0.045318604,-0.051818848,0.026550293,0.072265625,-0.062683105,0.023620605,-0.01902771,-0.043914795,0.021697998,-0.08050537,-0.080444336,0.01159668,-0.012649536,-0.0018634796,0,0.051239014,-0.03768921,-0.04006958,0.0236969,-0.06500244,-0.10003662,-0.06842041,0.0053100586,-0.009521484,0.017593384,0.0021591187,0.041534424,0.0025177002,-0.0317688,-0.070129395,-0.13208008,0.059020996,-0.11138916,0.007736206,0.05496216,0.07446289,0.009292603,-0.04650879,0.002696991,-0.051361084,0.047058105,-0.01625061,0.0262146,-0.086242676,-0.02204895,-0.0029258728,-0.096191406,-0.06817627,0.039001465,0.02355957,0.07122803,0.07373047,-0.013175964,-0.018753052,0.018066406,0.020690918,-0.031204224,-0.050964355,0.08483887,-0.010261536,0.009063721,0.017028809,-0.028137207,0.03967285,-0.030197144,-0.008666992,-0.024902344,-0.09753418,-0.075683594,-0.019378662,-0.04034424,-0.05331421,0.01348114,-0.070129395,0.030456543,0.065979004,-0.015899658,-0.026260376,0.030700684,-0.021072388,0.041259766,-0.017166138,0.023590088,-0.031311035,0.07208252,0.026565552,0.00907135,-0.18395996,0.026016235,-0.03704834,-0.0104599,-0.07531738,0.017578125,0.039398193,0.016799927,-0.07720947,-0.094177246,-0.04083252,0.033294678,0.02368164,0.048980713,0.045318604,0.07421875,0.02017212,0.016860962,-0.041778564,-0.057556152,-0.0848999,0.026229858,-0.05682373,-0,-0.0057144165,0.06365967,0.039886475,0.0035934448,0.020812988,-0.14416504,0.048919678,0.062072754,0.04714966,0.026138306,-0.0020656586,-0.0010023117,0.075805664,-0.033233643,-0.039764404,-0.007774353,0.0006299019,0.011116028,-0.08325195,-0.044891357,-0.06793213,0.044799805,0.034423828,0.017440796,0.037261963,0.06756592,0.008178711,0.01966858,-0.014038086,0.07104492,0.04727173,-0.0569458,-0.025405884,-0.013702393,0.030685425,-0.08496094,0.038085938,0.042175293,0.05456543,-0.03591919,-0.07788086,-0.0023593903,0.02319336,0.03466797,0.002122879,0.022827148,-0.05630493,-0.0057373047,-0.023361206,-0.11566162,0.047943115,-0.030212402,0.007068634,0.04248047,0.039611816,0.0418396,0.026901245,0.07989502,0.064453125,0.03543091,0.014183044,-0.082092285,-0.048553467,0.008277893]'),
	(1, 14, 1, 1, 0, false, 'memory', '[-0.014083862,-0.07458496,-0.08355713,-0.003921509,0.082458496,-0.037994385,-0.044281006,0.009437561,-0.061676025,0.095703125,0.07434082,0.06213379,-0.09649658,0.07397461,0.01751709,0.1328125,0.009140015,0.030715942,0.16967773,0.032409668,-0.097229004,-0.04269409,0.06439209,0.0067367554,-0.013092041,0.011405945,0.04638672,0.0814209,0.015853882,-0.052734375,-0.03894043,0.051757812,0.045959473,0.010276794,-0.033477783,0.12878418,-0.08465576,-0.0657959,-0.10095215,-0.06939697,0.07910156,0.048461914,0.0044021606,-0.049713135,0.02609253,0.037322998,-0.013153076,-0.04055786,0.023361206,-0.0001411438,-0.02746582,-0.029342651,-0.05340576,-0.0206604,0.015266418,-0.02532959,0.05621338,0.023864746,-0.044158936,-0.025650024,-0.02142334,0.0015392303,-0.072631836,-0.0050735474,0.07128906,0.09716797,0.08526611,0.058502197,0.022155762,-0.044891357,-0.013259888,-0.019241333,-0.009185791,0.0011386871,-0.08026123,0.029266357,-0.017028809,-0.03967285,0.02520752,0.030456543,-0.0104522705,0.046875,-0.015350342,-0.0008354187,0.06530762,0.09564209,-0.03427124,0.030883789,-0.013450623,0.007068634,0.04373169,0.008598328,0.028778076,0.049713135,-0.049194336,0.00749588,0.057891846,0.025756836,-0.037475586,-0.018554688,0.0007109642,-0.047546387,-0.072143555,0.020736694,-0.007434845,0.01838684,0.027999878,0.00035357475,0.029006958,0.09259033,-0.017456055,0.031051636,0.0051231384,-0.033996582,-0.043029785,-0.0009150505,-0.002796173,0.015380859,0.022384644,0.08392334,-0.09057617,0.0357666,0.023834229,-0.005962372,-0.08306885,-0.0597229,-0.010604858,0,0.07116699,0.03074646,-0.01184845,0.031829834,0.09637451,0.029220581,0.070129395,0.013313293,-0.09753418,-0.13415527,-0.028640747,-0.08660889,-0.029281616,0.014709473,-0.05569458,-0.095825195,-0.0069389343,0.03060913,0.07373047,0.016571045,-0.016113281,-0.06298828,-0.018569946,0.040863037,0.06524658,0.046691895,0.058563232,0.030029297,0.043701172,-0.014320374,0.009063721,0.05569458,-0.08074951,-0.0209198,0.028656006,-0.03036499,-0.12976074,-0.0003426075,-0.10760498,-0.0690918,-0.045928955,0.016448975,0.03262329,-0.03491211,-0.02168274,-0.05316162,-0.010345459,0.00598526,0.057617188,-0.010658264,-0.022277832,0.064331055,-0.068359375,0.019607544,0.048339844,-0.05706787,0.003894806,-0.033691406,-0.020401001,-0.051757812,0.036315918,0.015060425,0.016464233,-0.062408447,0.03378296,0.076416016,-0.11669922,-0.019821167,0.08850098,0.03366089,0.0680542,-0.03604126,0.02798462,0.09820557,-0.029632568,-0.025115967,-0.007797241,0.058410645,0.0082473755,0.021087646,0.003030777,0.005634308,-0.066711426,0.046417236,0.0026512146,-0.03466797,0.06585693,-0.0018472672,-0.015281677,0.03173828,0.08300781,-0.048339844,0.05029297,-0.013458252,-0.13867188,-0,-0.01914978,-0.031311035,-0.05517578,0.0680542,-0.08178711,-0.019058228,-0.059570312,-0.03111267,0.035339355,0.08227539,0.055541992,0.009140015,0.044769287,-0.01928711,0.051727295,0.012397766,-0.045196533,-0.04071045,-0.046417236,-0.05618286,-0.025039673,0.06854248,0.020614624,0.025650024,0.03652954,0.0011758804,-0.00073194504,-0.008026123,-0.053649902,-0.008850098,-0.021133423,0.06713867,-0.18762207,-0.054595947,-0.036621094,0.045440674,-0.020812988,0.042755127,-0.013893127,-0.01902771,-0.002954483,0.046691895,-0.10858154,0.009094238,-0.03253174,-0.03829956,0.02407837,0.04953003,0.025741577,-0.0181427,-0.034606934,0.017471313,0.030303955,-0.083740234,0.020950317,0.0017232895,-0.016159058,0.061584473,-0.0011425018,-0.06085205,0.009002686,-0.07922363,-0.079956055,-0.02998352,-0.042785645,0.056610107,-0.03604126,0.10180664,0.033355713,-0.0032291412,-0.0053863525,0.06210327,0.12109375,0.047180176,-0.04849243,-0.017684937,0.016433716,0.055541992,-0.009300232,-0.03930664,0.034942627,-0.017745972,0.039733887,0.09881592,-0.00027751923,-0.08477783,0.07763672,-0.09197998,-0.046691895,0.022399902,-0.0012769699,0.039611816,-0.017562866,0.05999756,0.04043579,-0,0.042755127,-0.00062704086,0.021606445,-0.0134887695,0.09942627,-0.030883789,0.016571045,0.021148682,0.021133423,0.025848389,0.025360107,-0.0052108765,-0.08856201,0.07116699,0.06921387,-0.026412964,-0.007858276,0.064331055,-0.081726074,-0.08001709,-0.062164307,0.025146484,-0.08319092,0.039794922,0.033111572,0.0013923645,0.109069824,0.026977539,-0.024993896,-0.029129028,-0.0637207,0.028625488,-0.033477783,-0.025161743,0.025161743,0.053649902,0.047424316,0.007671356,0.009689331,-0.033111572,-0.07336426,-0.060638428,0.008392334,0.056030273,-0.07495117,0.023330688,-0.017425537,-0.0317688,-0.04675293,-0.025741577,0.044555664,0.019546509,0.023025513,0.027175903,0.018310547,0.04852295,0.013961792,-0.036376953,0.030136108,-0.044769287,0.05065918,-0.019866943,0.047912598,-0.030822754]'),
	(1, 16, 1, 1, 0, false, 'turn', '[0.0118255615,-0.048553467,-0.07940674,-0.006515503,0.06298828,-0.04437256,0.019210815,0.027053833,-0.062805176,0.089782715,0.057037354,0.04751587,-0.09460449,0.0736084,0.018829346,0.12658691,0.009002686,0.008972168,0.17578125,0.025909424,-0.10461426,-0.041229248,0.07421875,0.023101807,-0.015289307,0.0065193176,0.039520264,0.09259033,0.019470215,-0.017364502,-0.021835327,0.058288574,0.05328369,0.025360107,-0.03845215,0.13024902,-0.10394287,-0.04135132,-0.10406494,-0.074401855,0.08276367,0.04611206,-0.01953125,-0.028427124,-0.0023231506,0.03353882,-0.018615723,-0.052459717,0.008148193,0.00484848,-0.036071777,-0.01461792,-0.03930664,-0.054718018,0.02230835,-0.023330688,0.07556152,0.044555664,-0.03677368,-0.038635254,-0.048095703,-0.017242432,-0.07019043,-0.01171875,0.07421875,0.10046387,0.06298828,0.030960083,-0.00020563602,0.00592041,0.023010254,-0.0056648254,-0.03540039,-0.02670288,-0.07397461,-0.0047950745,-0.043182373,-0.014564514,0.020309448,0.034698486,0.0076560974,0.042144775,-0.021102905,-0.039916992,0.040252686,0.12231445,-0.03366089,-0.001627922,0.018203735,0.007827759,0.06842041,0.010917664,0.05847168,0.026153564,-0.062347412,-0.020507812,0.05307007,0.035949707,-0.04510498,0.0014696121,0.00088500977,-0.041168213,-0.054016113,0.021148682,0.01838684,0.041290283,0.038726807,-0.017425537,0.005302429,0.10522461,-0.019805908,0.014785767,0.0012149811,-0.027542114,-0.021774292,-0.009033203,-0.011138916,0.028640747,-0.0016021729,0.08239746,-0.08959961,0.030822754,0.02885437,0.0029335022,-0.083984375,-0.05239868,0.011451721,-0,0.07373047,0.022613525,-0.009994507,0.044189453,0.09283447,0.046447754,0.0748291,0.005542755,-0.09075928,-0.12731934,-0.003074646,-0.04675293,-0.005607605,0.028625488,-0.04534912,-0.06402588,-0.006706238,0.0034542084,0.08166504,0.014801025,-0.021331787,-0.074035645,-0.008430481,0.059326172,0.055603027,0.016159058,0.046813965,0.048980713,0.059906006,-0.010765076,0.01676941,0.056732178,-0.06616211,-0.008674622,0.013542175,-0.045288086,-0.09655762,0.020904541,-0.11450195,-0.072387695,-0.0127334595,0.0025634766,0.034057617,-0.021438599,-0.06689453,-0.07714844,0.014823914,0.03591919,0.055786133,0.0065689087,-0.036743164,0.064941406,-0.06524658,-0.0030574799,0.05505371,-0.07543945,-0.008163452,-0.02468872,-0.034820557,-0.076538086,0.048309326,0.03062439,0.015571594,-0.047332764,-0.0033226013,0.01953125,-0.11035156,-0.040802002,0.08770752,0.050445557,0.047668457,-0.039031982,-0.009315491,0.08538818,-0.06488037,-0.047607422,-0.022705078,0.09680176,0.018737793,0.042816162,0.013038635,-0.019744873,-0.0736084,0.04119873,-0.017349243,-0.024291992,0.045318604,-0.009094238,-0.019989014,0.02746582,0.09429932,-0.060394287,0.06048584,0.009803772,-0.1274414,-0,-0.034423828,-0.031555176,-0.06719971,0.036956787,-0.06616211,-0.016830444,-0.0435791,-0.038513184,-0.0016822815,0.04067993,0.02859497,0.027923584,0.0647583,-0.011459351,0.03652954,0.007232666,-0.068237305,-0.038269043,-0.059448242,-0.0569458,-0.019439697,0.07519531,0.01096344,0.03540039,0.023788452,-0.010047913,0.009117126,-0.012359619,-0.03881836,-0.034088135,-0.020858765,0.05102539,-0.19372559,-0.09875488,-0.042633057,0.03302002,-0.04324341,0.09765625,-0.017318726,0.02798462,0.015029907,0.054016113,-0.081604004,-0.004875183,-0.03213501,-0.024856567,0.020721436,0.0011873245,0.010345459,-0.005958557,-0.032989502,0.031707764,0.07550049,-0.09320068,0.028747559,-0.008712769,-0.0044670105,0.039520264,0.042541504,-0.05239868,0.01979065,-0.091796875,-0.07385254,0.0036735535,-0.055023193,0.031402588,-0.0546875,0.10296631,0.034484863,-0.0028152466,0.0012226105,0.030212402,0.099731445,0.022491455,-0.036254883,-0.024810791,-0.009674072,0.035888672,0.004837036,-0.035491943,0.031677246,-0.011062622,0.0362854,0.09210205,-0.03543091,-0.10998535,0.07318115,-0.072631836,-0.04598999,0.036956787,0.032836914,0.02432251,-0.05215454,0.025421143,0.038482666,-0,0.030059814,-0.008125305,0.0006480217,0.005718231,0.14025879,-0.03390503,0.007575989,0.017227173,0.027526855,0.049438477,0.01940918,0.013496399,-0.080322266,0.07366943,0.08673096,-0.021957397,-0.020721436,0.08111572,-0.07897949,-0.088378906,-0.07366943,0.016067505,-0.0904541,0.033691406,0.027374268,0.02357483,0.080322266,0.014892578,-0.030639648,-0.003353119,-0.041931152,0.02053833,-0.033416748,-0.023361206,0.0055351257,0.05166626,0.03656006,0.011802673,0.00084400177,-0.033111572,-0.087646484,-0.047027588,0.014335632,0.057128906,-0.08569336,0.013595581,0.0035247803,-0.0058288574,-0.043884277,-0.018569946,0.03555298,0.0073127747,0.029785156,0.053497314,0.032043457,0.019424438,0.038085938,-0.008140564,0.027267456,-0.072143555,0.043670654,-0.0024585724,0.03213501,-0.024520874]'),
	(1, 17, 1, 1, 0, false, 'turn', '[-0.040649414,0.040374756,-0.05722046,0.072753906,-0.0121536255,-0.049346924,-0.039093018,0.021575928,0.012992859,0.0048980713,0.07159424,0.012397766,-0.060577393,-0.008895874,-0.04232788,-0.04751587,0.032714844,-0.014709473,-0.024673462,-0.05307007,0.004890442,-0.007183075,0.011512756,0.042388916,-0.015266418,-0.004676819,0.021621704,0.00415802,-0.0024929047,-0.032440186,-0.048583984,0.0050086975,0.02243042,0.042877197,0.058563232,-0.088134766,0.06689453,0.00031089783,0.0031642914,-0.019699097,0.026473999,-0.115478516,-0.11645508,0.04550171,0.055633545,-0.055236816,-0.016433716,0.019836426,0.015098572,0.087768555,0.014060974,0.025405884,-0.0031433105,0.008003235,-0.07879639,0.08312988,0.064453125,-0.045440674,0.074523926,0.04373169,-0.07269287,-0.0715332,-0.019927979,0.12017822,0.040161133,0.051086426,-0.03756714,-0.111694336,-0.032165527,-0.047088623,0.029129028,0.039215088,0.043060303,-0.057159424,0.09991455,0.057159424,0.017028809,-0.09210205,0.06506348,0.013328552,-0.08068848,-0.08453369,-0.032073975,0.00024235249,0.07867432,0.030395508,0.093444824,-0.0075263977,0.017684937,-0.017623901,0.006088257,-0.100097656,-0.10821533,0.05630493,-0.03024292,0.033935547,0.047943115,-0.014762878,0.04119873,0.021652222,0.006439209,-0.026351929,-0.030593872,-0.021148682,-0.08050537,-0.09753418,0.055847168,-0.058898926,0.061340332,-0.042388916,-0.04788208,-0.048919678,0.040496826,0.03074646,-0.09576416,0.030258179,-0.025009155,-0.017105103,-0.028762817,0.027160645,0.045684814,0.057006836,-0.032684326,-0.0118637085,-0.028289795,-0.0018672943,0.08605957,-0,-0.051757812,-0.037719727,0.03805542,-0.043914795,-0.02709961,0.047973633,-0.0030345917,0.06689453,-0.0082473755,0.06695557,0.023010254,0.0692749,-0.03488159,0.0052337646,-0.09716797,0.091552734,-0.058685303,0.08306885,-0.010810852,0.046447754,0.016143799,-0.036254883,-0.0033626556,-0.06738281,-0.03186035,0.10723877,0.009590149,0.06719971,0.058624268,0.042877197,-0.03164673,-0.031951904,-0.059265137,0.060913086,-0.0031661987,0.02949524,0.051483154,0.022384644,0.010406494,-0.006374359,-0.07269287,-0.013725281,0.038024902,-0.034851074,-0.08605957,-0.09283447,0.0059394836,-0.045410156,0.057373047,0.06311035,-0.09509277,0.034973145,-0.0020275116,0.013977051,-0.038208008,-0.113586426,0.04071045,-0.013183594,-0.0184021,-0.0033416748,0.06896973,0.03564453,-0.017318726,0.013542175,-0.09863281,0.066345215,-0.062561035,-0.05670166,0.012786865,0.058898926,-0.020812988,0.027572632,-0.021133423,0.05065918,0.00554657,-0.004711151,0.012123108,0.078186035,0.080078125,-0.046417236,0.03829956,-0.076293945,0.019500732,0.058135986,-0.015625,-0.029586792,-0.09039307,-0.07501221,-0.015357971,-0.08380127,0.010803223,0.0647583,-0.039764404,0.029327393,0.12768555,0,-0.017471313,0.085998535,-0.07885742,0.056518555,0.009803772,-0.05105591,-0.0063819885,-0.035308838,0.026138306,0.042633057,-0.024642944,-0.005718231,-0.064208984,0.009887695,0.0129852295,0.017364502,-0.023803711,-0.053985596,0.032928467,-0.05392456,-0.085876465,0.14624023,0.00598526,0.022994995,-0.062347412,-0.005065918,0.036468506,-0.040985107,0.011734009,-7.623434e-05,-0.010070801,-0.03652954,-0.04220581,0.08642578,0.00818634,-0.000562191,0.07849121,-0.04006958,-0.0038108826,0.10070801,0.056121826,0.010925293,-0.01259613,0.008460999,0.044067383,0.038604736,0.068359375,-0.042388916,0.044708252,0.030975342,-0.00013709068,0.07940674,-0.032592773,0.024459839,-0.06124878,0.09051514,-0.0038909912,0.025543213,-0.05203247,-0.025741577,-0.0017929077,0.06390381,0.008354187,0.06573486,0.012527466,-0.0423584,0.07904053,-0.09686279,0.055877686,0.020141602,0.022369385,-0.020401001,0.028274536,-0.03353882,0.09979248,0.018417358,-0.07824707,-0.07788086,0.05050659,-0.06768799,-0.035583496,-0.090148926,0.047546387,0.09564209,-0.034729004,0.025634766,-0.027938843,0.01777649,-0.045928955,0.06738281,0.015403748,0.019256592,-0.045074463,-0.008384705,-0.068237305,-0,-0.016662598,-0.0178833,0.02784729,0.04840088,-0.0126571655,-0.042663574,0.013580322,0.07489014,-0.05154419,-0.026626587,0.024032593,0.026565552,-0.006587982,-0.026947021,0.0019102097,-0.025177002,0.06713867,0.028579712,-0.013282776,-0.0149383545,-0.037597656,0.050048828,0.010543823,0.013534546,-0.030639648,0.038116455,0.025131226,0.17736816,-0.01802063,0.023147583,0.064819336,-0.023513794,-0.014083862,-0.021560669,0.04058838,0.047668457,-0.018234253,0.05722046,0.043914795,0.083740234,-0.09082031,-0.008506775,-0.06744385,-0.008811951,0.029953003,0.003025055,-0.09710693,-0.012130737,-0.00995636,-0.10394287,-0.04309082,-0.05215454,-0.027755737,0.014030457,0.0390625,-0.06298828,0.051849365,-0.05819702,-0.044769287,0.024856567,0.09631348,-0.015823364,-0.05065918,-0.04800415]'),
	(1, 18, 1, 1, 0, false, 'handoff', '[0.003967285,0.0048065186,-0.06149292,0.03945923,0.017486572,-0.043151855,0.022918701,0.093566895,-0.0501709,0.06640625,0.024856567,0.07897949,-0.012268066,0.066223145,0.070495605,0.043823242,-0.035827637,0.04916382,0.097473145,0.03955078,-0.05819702,0.003446579,0.13061523,0.05404663,-0.020523071,-0.05267334,0.064453125,0.086242676,-0.02456665,8.028746e-05,-0.02381897,0.027557373,0.058532715,0.05645752,0.042785645,0.054016113,-0.023361206,-0.05355835,-0.044128418,-0.056365967,0.14831543,-0.007572174,-0.13537598,-0.025054932,0.016708374,0.030029297,0.024536133,0.0017242432,0.005077362,0.06652832,-0.064575195,0.06365967,0.011764526,-0.0758667,-0.08569336,-0.027191162,0.097595215,0.048828125,0.13696289,-0.1328125,-0.024749756,-0.07232666,-0.02520752,-0.038360596,0.032226562,0.020584106,0.044525146,0.04562378,-0.0077438354,0.014076233,0.105163574,-0.030029297,-0.004497528,-0.052124023,-0.056518555,-0.007843018,0.056762695,-0.08227539,-0.00178051,0.09307861,-0.0041656494,-0.09875488,-0.06726074,0.008346558,0.055877686,-0.02407837,-0.022842407,0.022659302,-0.049987793,-0.09710693,0.0016269684,-0.06304932,-0.033111572,0.06048584,0.011367798,0.023788452,0.07159424,0.018554688,-0.00182724,-0.059295654,0.035095215,-0.06994629,-0.04321289,0.06225586,0.07281494,0.02470398,0.049713135,-0.07531738,0.029251099,0.021362305,-0.09686279,-0.057556152,-0.025527954,-0.045837402,-0.017410278,-0.00046300888,-0.050323486,0.04232788,-0.03857422,0.0960083,-0.011505127,0.014770508,0.005458832,-0.01890564,-0.06707764,-0.058013916,0.032684326,0,-0.039031982,-0.026428223,0.016601562,-0.033477783,0.12512207,0.050750732,0.0637207,-0.018463135,-0.089782715,-0.020721436,-0.027893066,-0.045898438,0.0017976761,0.017105103,-0.09692383,-0.019378662,-0.057037354,-0.02381897,0.11505127,0.031555176,-0.05831909,-0.03378296,0.035369873,0.053344727,-0.06713867,0.019973755,0.06506348,0.051116943,0.09753418,-0.03314209,-0.028060913,-0.00472641,0.021331787,0.013473511,-0.05706787,-0.06951904,-0.046966553,-0.010246277,-0.09552002,-0.07196045,-0.10192871,-0.0019779205,0.031829834,-0.007686615,-0.03466797,-0.011833191,-0.009208679,0.061584473,0.0040245056,0.03866577,-0.04473877,-0.0054359436,-0.066101074,0.0072402954,-0.0030403137,-0.11816406,-0.043426514,-0.021194458,0.0014801025,-0.14758301,0.05606079,0.017196655,0.042510986,-0.043792725,-0.0044174194,0.06542969,-0.059814453,0.033111572,0.0031356812,0.06854248,0.03036499,0.006187439,-0.044769287,0.057128906,0.019317627,0.056243896,0.0569458,0.040802002,0.014350891,0.016357422,-0.0025043488,-0.022872925,-0.052856445,0.07336426,-0.063964844,-0.062194824,-0.06201172,0.011695862,-0.01448822,0.013893127,0.05734253,-0.0501709,-0.044677734,-0.004169464,-0.026977539,-0,-0.017425537,0.11315918,-0.031311035,0.087402344,-0.0140686035,-0.08068848,-0.048553467,-0.009902954,0.07745361,0.03552246,-0.058746338,-0.030441284,0.04321289,-0.04473877,0.0152282715,0.11047363,-0.04550171,0.00819397,-0.010368347,-0.117248535,-0.09094238,0.06274414,0.0015354156,0.050079346,-0.02986145,0.040985107,0.02961731,-0.007331848,0.011772156,-0.008911133,-0.011917114,0.06317139,-0.10131836,0.07098389,-0.005168915,0.08538818,0.040924072,-0.014564514,0.01977539,-0.0206604,0.030883789,0.04272461,-0.015808105,-0.024124146,0.058776855,-0.032165527,0.03756714,0.025268555,0.039520264,-0.03488159,-0.019012451,0.08123779,-0.02217102,-0.0491333,0.006916046,0.014175415,0.0032691956,0.087402344,-0.035247803,-0.12548828,-0.022994995,-0.008346558,-0.013587952,0.022644043,-0.05709839,-0.024841309,-0.013694763,-0.024154663,0.02104187,-0.010818481,-0.0121536255,0.05279541,0.10028076,0.035125732,-0.043823242,0.042175293,-0.06994629,0.03274536,0.06298828,-0.020629883,0.03250122,-0.02178955,0.033233643,0.06402588,-0.036254883,-0.04156494,0.010116577,0.0042381287,-0.007686615,-0.03930664,0.02897644,-0.07678223,-0.009109497,-0.0017490387,0.036193848,-5.9604645e-08,0.034820557,-0.004676819,-0.038208008,0.0040512085,0.049468994,-0.044952393,-0.023925781,0.05203247,0.026000977,0.06109619,0.055511475,0.022903442,-0.062194824,0.03463745,-0.03253174,-0.001127243,0.007572174,0.031799316,0.011154175,-0.07318115,-0.032318115,-0.012809753,-0.07507324,0.029891968,0.028137207,0.040130615,0.033935547,0.0026416779,-0.048583984,-0.02659607,-0.02104187,-0.05505371,0.009483337,-0.017623901,0.04675293,-0.0010175705,0.059020996,0.02027893,0.012008667,0.017105103,-0.10925293,-0.028427124,-0.08959961,0.0028152466,-0.09674072,0.0066452026,-0.077697754,0.048217773,-0.054840088,-0.053497314,0.048431396,0.032806396,-0.017318726,0.00166893,0.027679443,0.045043945,-0.029144287,-0.03237915,0.029907227,-0.09136963,0.041290283,-0.02192688,-0.0026378632,-0.042419434]'),
	(1, 21, 1, 1, 0, false, 'memory', '[-0.010368347,0.05923462,-0.03704834,0.015838623,-0.03427124,-0.06732178,0.040771484,0.0904541,0.004016876,0.008918762,0.004825592,0.08660889,0.032440186,0.028793335,0.058685303,-0.019744873,-0.04272461,0.034240723,0.029724121,0.016647339,-0.0072021484,0.019104004,0.11651611,0.051330566,0.016708374,-0.087524414,0.04159546,0.08123779,-0.016494751,0.03010559,-0.02079773,-0.002401352,0.0016994476,0.05770874,0.05795288,0.009361267,-0.005393982,-0.016494751,-0.0032997131,-0.0036373138,0.14819336,-0.044189453,-0.14941406,-0.0074272156,-0.026473999,0.0023441315,0.021240234,0.0211792,0.022277832,0.039520264,-0.041656494,0.07446289,0.027450562,-0.06555176,-0.09210205,-0.015289307,0.06896973,0.032836914,0.17602539,-0.13916016,-0.01928711,-0.04385376,-0.014022827,0.018295288,8.881092e-06,-0.04257202,-0.009788513,0.010505676,0.007507324,0.024673462,0.07312012,-0.0028839111,-0.0090408325,-0.025787354,0.00598526,-0.03012085,0.11053467,-0.11846924,-0.03515625,0.09259033,-0.020843506,-0.13183594,-0.08703613,0.042816162,0.07714844,-0.0793457,-0.015457153,0.02897644,-0.043029785,-0.123046875,0.008636475,-0.08166504,-0.047302246,0.070373535,0.015716553,0.06072998,0.034576416,-0.02218628,-0.029266357,-0.05331421,0.030166626,-0.09643555,-0.017730713,0.09265137,0.051727295,0.0030536652,0.034942627,-0.08428955,0.00983429,-0.0418396,-0.11755371,-0.06744385,-0.038909912,-0.026184082,-0.02571106,0.017807007,-0.045806885,0.058746338,-0.039611816,0.06903076,0.028259277,0.00072336197,-0.015274048,-0.0146865845,-0.05227661,-0.03479004,0.036010742,-0,-0.07165527,-0.050567627,0.06542969,-0.08935547,0.09320068,0.048095703,0.01927185,-0.030166626,-0.070739746,0.02659607,-0.035614014,-0.030426025,-0.0030975342,0.008804321,-0.048736572,0.02557373,-0.027801514,-0.0071907043,0.091674805,0.025558472,-0.021133423,-0.023757935,0.03060913,0.042053223,-0.11383057,0.014297485,0.041870117,0.038391113,0.0758667,-0.0129776,-0.081726074,-0.03250122,0.034484863,0.02659607,-0.09283447,-0.029022217,-0.011421204,-0.017318726,-0.06756592,-0.07269287,-0.11480713,-0.007522583,0.01725769,-0.0038661957,0.0107803345,0.031082153,-0.009147644,0.07098389,-0.027297974,0.08404541,-0.034118652,-0.041625977,-0.034698486,0.02128601,-0.054626465,-0.107299805,-0.021560669,0.014289856,0.041931152,-0.101257324,0.029281616,0.0067634583,0.06311035,-0.025360107,-0.019958496,0.05392456,0.01335907,0.039398193,-0.019134521,0.05606079,-0.010360718,0.06958008,-0.02180481,0.029174805,0.024536133,0.03866577,0.04699707,-0.017501831,0.016067505,0.021316528,0.014915466,-0.020126343,-0.043548584,0.07525635,-0.07141113,-0.072753906,-0.088256836,0.017166138,-0.00573349,0.010971069,0.010131836,-0.047790527,-0.05545044,-0.0063209534,-0.04547119,-0,-0.0034885406,0.11254883,-0.012168884,0.056762695,0.011314392,-0.068603516,0.004497528,0.028884888,0.08087158,-0.017959595,-0.06939697,-0.04333496,0.008636475,-0.05154419,0.013404846,0.124816895,-0.05996704,0.05819702,0.012336731,-0.09613037,-0.115234375,0.06097412,-0.025756836,0.05947876,-0.08557129,0.0118255615,0.04547119,-0.0030403137,0.00409317,-0.013252258,0.005077362,0.07330322,-0.079711914,0.11999512,-0.0007362366,0.11035156,0.058166504,-0.06500244,0.032196045,-0.008239746,0.052001953,0.0947876,0.034088135,0.0039978027,0.077819824,-0.009315491,0.045043945,-0.017456055,0.030288696,-0.030853271,-0.025115967,0.07598877,-0.010147095,-0.012176514,-0.017440796,0.026733398,-0.0090408325,0.07196045,-0.06793213,-0.12683105,-0.05340576,0.022018433,-0.00044941902,0.059936523,-0.04397583,-0.042755127,-0.025939941,-0.042236328,0.012077332,-0.014076233,0.0016117096,0.024490356,0.06201172,-0.0016355515,-0.042236328,0.041656494,-0.07409668,0.017852783,0.056610107,0.02281189,-0.009147644,-0.016494751,0.021911621,-0.0062561035,-0.03967285,-0.052246094,-0.019744873,0.06149292,0.002981186,-0.04107666,-0.0020542145,-0.08880615,0.0078086853,0.00843811,0.022888184,-0,0.016021729,0.03665161,-0.005619049,0.022964478,0.0066223145,-0.013557434,0.010108948,0.059753418,0.006378174,0.033477783,0.033050537,0.014076233,-0.03564453,-0.008552551,-0.049438477,0.05343628,-0.012802124,-0.0006623268,0.041778564,-0.06628418,-0.0021018982,-0.012390137,-0.07476807,-0.0024261475,-0.018600464,0.036895752,-0.02798462,-0.0011444092,-0.03503418,-0.026641846,0.031158447,-0.047180176,0.035980225,0.0019741058,0.03564453,0.0073242188,0.06414795,0.014984131,0.035583496,0.0501709,-0.09667969,-0.018432617,-0.087524414,-0.025299072,-0.04940796,0.037506104,-0.07598877,0.06951904,-0.0309906,-0.055603027,0.04348755,0.0012674332,-0.06488037,-0.06048584,0.036987305,0.025970459,-0.049835205,-0.015312195,0.04421997,-0.09246826,0.030670166,-0.011741638,0.00081062317,0.00050258636]'),
	(1, 26, 3, 1, 0, false, 'turn', '[0.046691895,0.034729004,0.05770874,0.0317688,-0.0008158684,0.04083252,0.095214844,-0.013214111,0.0026435852,0.02027893,0.01663208,-0.1875,-0.08093262,-0.021713257,-0.043029785,0.026931763,0.027770996,-0.0904541,0.010375977,0.028121948,-0.008224487,0.012710571,-0.04714966,0.103271484,0.013305664,0.03475952,0.056243896,0.0039138794,-0.097595215,-0.027786255,-0.025222778,-0.009796143,0.023010254,0.086242676,-0.012870789,-0.022338867,0.018997192,-0.022506714,0.088378906,0.006855011,0.026107788,-0.056243896,-0.026382446,-0.008735657,-0.01083374,-0.0075950623,0.037719727,0.019927979,0.032073975,0.037384033,-0.037261963,-0.008384705,-0.06994629,0.026657104,0.023910522,0.060546875,-0.0047798157,0.072265625,0.0013694763,0.06286621,0.043762207,0.030151367,-0.07287598,0.07373047,0.0046691895,-0.0256958,0.00283432,0.019119263,-0.017990112,-0.030670166,-0.019058228,-0.024139404,0.042510986,0.0047836304,0.041046143,0.043029785,0.066711426,-0.041931152,0.04800415,-0.020523071,-0.05090332,0.0006957054,-0.08898926,-0.024612427,0.03829956,0.009986877,0.05343628,-0.009223938,0.013198853,-0.018249512,-0.0070991516,0.01725769,-0.0068359375,0.022003174,0.01235199,-0.054229736,-0.03692627,0.084472656,-0.05822754,0.10882568,0.008628845,0.13891602,0.011116028,0.037628174,-0.061950684,0.020950317,-0.028518677,-0.084350586,-0.011711121,0.028457642,-0.059936523,-0.07965088,-0.01436615,0.0013780594,0.07867432,0.057250977,0.035736084,-0.058807373,0.06512451,0.023925781,-0.039916992,-0.054229736,-0.041625977,0.08343506,0.032562256,-0.011734009,0.046691895,-0,-0.028930664,-0.016113281,0.06549072,0.12927246,-0.019134521,0.012702942,-0.099609375,0.03756714,-0.031036377,-0.041381836,-0.016204834,-0.0058937073,-0.042236328,-0.0085372925,0.0061073303,0.11230469,0.06536865,-0.036499023,-0.07739258,0.033721924,-0.045440674,-0.041137695,-0.07891846,0.0042304993,0.009933472,0.0020065308,0.009239197,-0.11590576,0.09106445,0.03717041,-0.017059326,0.070129395,0.020706177,0.037994385,-0.05090332,0.054351807,-0.034240723,0.009559631,-0.024490356,0.043304443,-0.0062408447,0.047332764,0.08648682,0.02760315,0.01423645,-0.01852417,0.07537842,-0.010971069,0.0847168,-0.018051147,-0.07342529,-0.09765625,-0.032836914,0.018753052,0.08251953,-0.011306763,-0.07183838,0.0552063,0.07946777,0.0093307495,-6.8068504e-05,-0.006538391,0.009208679,0.091430664,0.055603027,-0.033599854,-0.03857422,-0.005619049,0.11773682,-0.015037537,-0.03265381,0.0012331009,0.03515625,0.09576416,-0.12817383,-0.0146484375,0.015182495,-0.023040771,-0.07495117,0.006904602,-0.083984375,-0.008712769,-0.048553467,0.057861328,0.12854004,-0.017242432,0.008644104,-0.03591919,-0.0146865845,-0.0024986267,-0.030899048,0.051635742,-0.0034160614,-0.08728027,-0.097961426,0,0.05709839,-0.081726074,-0.07574463,-0.03048706,-0.0006966591,-0.00422287,-0.0020961761,0.06072998,0.013366699,-0.025772095,-0.050872803,-0.10235596,0.12249756,-0.031234741,0.07745361,0.0026607513,0.06793213,-0.047912598,0.033843994,0.015930176,-0.056243896,0.02709961,-0.05569458,0.035217285,0.024719238,-0.05279541,0.021774292,0.078186035,-0.046661377,-0.02168274,-0.05355835,-0.020248413,-0.07531738,0.020904541,-0.06530762,0.07519531,0.014266968,-0.05831909,0.0021209717,0.050933838,-0.046844482,-0.018417358,-0.025665283,0.06994629,-0.011955261,0.025177002,0.029251099,0.030593872,-0.036712646,-0.063964844,0.06628418,-0.10748291,-0.058380127,-0.058288574,-0.024795532,0.04486084,0.022628784,-0.041046143,-0.035125732,0.0053253174,-0.02053833,0.025604248,-0.016143799,-0.06573486,-0.09613037,-0.026901245,-0.07342529,0.0045433044,-0.026885986,0.033050537,0.11682129,-0.051605225,-0.09124756,0.021575928,-0.05038452,-0.022659302,0.023971558,0.043640137,0.03186035,-0.0012340546,-0.08459473,-0.02130127,0.0154418945,0.017562866,0.061706543,0.02357483,-0.0748291,-0.062072754,0.020095825,0.07543945,0.03289795,0.029144287,-0.005241394,-0.09069824,-0.10479736,-0,0.06689453,-0.029891968,0.06585693,0.014572144,0.01600647,0.04776001,-0.012680054,0.05444336,-0.032043457,0.014732361,-0.05480957,0.011627197,0.02330017,-0.011741638,0.05935669,0.0053596497,0.05722046,0.098083496,-0.06390381,0.029754639,-0.021011353,0.05734253,-0.0033931732,-0.05731201,-0.026168823,0.058288574,0.02180481,-0.011230469,-0.07720947,0.013763428,0.02758789,0.077941895,0.028289795,-0.04360962,-0.04083252,-0.03994751,0.022659302,0.008728027,-0.105285645,-0.062683105,0.041168213,-0.02027893,-0.004776001,-0.048614502,0.020263672,0.004749298,0.085876465,-0.09979248,-0.0015707016,-0.060058594,-0.03375244,0.04534912,0.064697266,0.044281006,0.03756714,-0.023223877,0.044006348,-0.05279541,0.062194824,0.01953125,0.045654297,0.040283203,-0.07397461,-0.038238525]'),
	(1, 27, 3, 1, 0, false, 'turn', '[0.04788208,0.09295654,-0.013671875,0.0026683807,-0.0074501038,0.016494751,0.065979004,0.021438599,0.032043457,0.12310791,-0.032928467,-0.00085783005,-0.027328491,-0.022781372,-0.08618164,-0.005935669,0.07476807,-0.055633545,0.002500534,0.10900879,0.014884949,-0.022003174,0.042510986,0.013198853,-0.039520264,-0.01461792,0.08215332,0.071777344,0.009613037,-0.045074463,-0.03201294,-0.13757324,0.07165527,0.02142334,-0.005821228,0.021987915,0.07495117,-0.09442139,-0.04058838,-0.024261475,0.017501831,0.046539307,-0.068115234,-0.0022830963,0.09509277,0.04949951,-0.0033607483,-0.073791504,0.048095703,0.046539307,0.03793335,-0.054107666,0.024169922,-0.02885437,-0.021850586,0.026138306,-0.11029053,-0.0018386841,-0.009887695,-0.029251099,-0.026123047,-0.076049805,-0.011650085,0.03466797,-0.056274414,-0.043640137,-0.074401855,-0.033325195,-0.04788208,-0.037750244,-0.016067505,0.027618408,-0.06561279,-0.0121536255,0.0014886856,-0.07397461,0.016647339,-0.08679199,-0.037139893,0.030014038,0.066711426,0.0025672913,-0.10992432,0.087646484,0.08660889,-0.012306213,-0.043762207,-0.012428284,-0.034820557,-0.022872925,0.0143966675,-0.0063591003,0.057800293,0.03152466,-0.042266846,0.088134766,-0.0038051605,0.025360107,0.017288208,0.04144287,-0.0016021729,0.08532715,0.007259369,0.077819824,-0.038146973,-0.029037476,-0.009422302,-0.057373047,0.010513306,-0.047668457,-0.07562256,-0.04067993,-0.00026607513,0.02357483,0.009536743,0.037872314,-0.0068855286,-0.042663574,0.09661865,-0.031280518,-0.04043579,0.021606445,0.022079468,0.13549805,-0.036590576,-0.007320404,-0.01374054,-0,-0.06225586,0.0395813,-0.010856628,0.029418945,0.03866577,0.03475952,-0.065979004,0.02609253,0.017593384,0.046813965,-0.059570312,-0.1083374,0.042175293,-0.056793213,0.017669678,0.08251953,-0.0023822784,0.046447754,-0.11315918,0.010139465,0.020202637,-0.01171875,-0.010429382,0.032989502,0.08453369,-0.07196045,0.059661865,-0.052703857,0.021591187,0.0016698837,-0.06451416,0.005783081,-0.019943237,-0.022369385,0.014175415,0.016983032,-0.031311035,0.02748108,-0.056427002,-0.025299072,-0.061340332,-0.045410156,-0.012916565,0.07183838,0.0020313263,0.03012085,0.031082153,0.039001465,0.06713867,-0.024673462,-0.062042236,0.05911255,0.022094727,-0.016830444,-0.05593872,-0.053222656,0.04373169,0.052246094,-0.028381348,-0.020706177,0.000101685524,0.016494751,0.03488159,-0.0154418945,0.04425049,-0.0034828186,-0.025619507,-0.08648682,0.07354736,0.0077171326,-0.019073486,0.00060892105,0.05166626,0.091308594,-0.054656982,-0.015411377,-0.038848877,0.0051231384,0.056671143,-0.000626564,0.008850098,0.032958984,-0.022415161,0.085876465,0.04888916,-0.07531738,0.019699097,-0.07122803,0.03878784,-0.041900635,0.011352539,-0.032470703,0.06652832,-0.004524231,-0.05267334,0,0.082458496,-0.016204834,-0.07208252,0.002445221,0.017730713,0.019088745,0.054229736,-0.05303955,-0.013618469,0.022476196,-0.031021118,-0.0713501,0.09674072,-0.012054443,0.056518555,0.07897949,-0.016342163,-0.017791748,-0.0032978058,0.013183594,0.07220459,-0.014564514,0.032318115,0.008369446,0.028213501,0.022644043,0.057861328,0.04559326,-0.12390137,-0.005290985,-0.12866211,0.008987427,0.0030288696,0.05609131,-0.05166626,0.08905029,-0.07904053,0.030532837,-0.034088135,0.07220459,0.064575195,-0.092163086,0.078430176,0.0793457,0.04586792,-0.044403076,-0.018463135,0.015571594,0.0046539307,-0.07324219,-0.06427002,0.036315918,-0.10095215,0.061401367,0.05783081,0.04446411,-0.017120361,-0.033996582,0.034179688,-0.053771973,-0.007194519,-0.016296387,-0.0077438354,0.057769775,-0.03564453,-0.037384033,-0.010917664,-0.018585205,-0.070007324,0.05718994,-0.02571106,-0.03894043,0.05883789,0.07507324,0.031555176,-0.0023460388,0.1262207,0.045532227,0.060791016,-0.043640137,-0.09552002,0.00032901764,0.041168213,0.06750488,0.07043457,0.103149414,-0.01600647,0.0033512115,-0.09295654,-0.013076782,0.015083313,0.070617676,0.019729614,-0.07867432,-0.052734375,-0,0.024307251,-0.016067505,-0.004333496,-0.00025773048,0.0024490356,-0.11102295,-0.06173706,-0.0024337769,-0.1751709,-0.006996155,-0.021438599,0.06500244,-0.025756836,0.0015449524,0.0073051453,0.07714844,-0.08276367,0.05053711,-0.045776367,-0.0034370422,-0.03967285,0.061706543,-0.05343628,-0.04067993,-0.01739502,0.05114746,-0.030700684,0.060302734,0.06555176,-0.021591187,0.039978027,0.02545166,-0.08312988,-0.044921875,0.006427765,0.0158844,-0.0637207,-0.04812622,-0.0039482117,-0.018966675,-0.070373535,0.02331543,-0.024230957,0.012832642,0.055786133,0.018814087,0.026260376,-0.04144287,-0.0039749146,0.041259766,-0.015274048,-0.0440979,0.0028018951,0.06201172,0.025238037,0.041900635,-0.043273926,-0.093444824,-0.0385437,0.11126709,0.053771973,0.032318115,-0.11138916,0.021087646]'),
	(1, 28, 3, 1, 0, false, 'turn', '[0.06713867,0.01876831,-0.023986816,0.021316528,-0.0703125,-0.008720398,0.04876709,-0.017181396,0.080200195,0.047607422,0.0048065186,0.07946777,0.06488037,-0.0231781,-0.013961792,-0.03955078,0.13061523,-0.040924072,-0.00579834,0.082336426,-0.07299805,0.027648926,-0.004928589,0.050964355,-0.06567383,-0.07196045,-0.0017051697,0.08911133,0.008415222,-0.042236328,-0.015037537,-0.03125,0.08331299,0.043121338,-0.056488037,-0.09313965,0.026565552,-0.022918701,0.01802063,-0.04046631,-0.033813477,0.0048980713,0.010421753,0.005130768,0.031799316,-0.0047950745,-0.03829956,-0.049926758,0.033996582,0.047180176,0.019866943,0.040039062,-0.0043563843,0.0007610321,-0.045318604,0.032440186,-0.09674072,-0.010818481,-0.062042236,-0.008834839,0.02609253,-0.0031337738,0.012916565,0.029541016,-0.092285156,-0.02619934,-0.004360199,-0.03817749,-0.020309448,0.006011963,-0.068237305,0.086364746,0.0011138916,0.042053223,-0.054870605,-0.076293945,0.046844482,-0.06530762,-0.021072388,0.02217102,-0.08074951,-0.056274414,-0.041870117,-0.021865845,0.045135498,0.02418518,-0.06439209,0.039855957,-0.13891602,-0.056915283,0.00459671,-0.0018186569,0.099975586,0.023651123,-0.054656982,0.073791504,-0.012420654,0.06732178,0.014320374,0.06744385,0.0005302429,0.04156494,0.0395813,0.109436035,-0.06707764,-0.056152344,-0.056854248,-0.004386902,0.0132751465,-0.10021973,-0.082458496,-0.012550354,0.025100708,0.043914795,-0.106933594,0.03729248,-0.028701782,-0.039154053,0.0748291,0.0012989044,-0.05545044,0.036010742,0.018737793,0.091308594,-0.078430176,-0.07757568,-0.0031166077,-0,-0.107543945,-0.04736328,0.0395813,-0.033599854,0.06951904,0.0128479,-0.08483887,0.020629883,0.055236816,-0.038024902,0.03086853,-0.03579712,0.08190918,-0.07147217,0.06335449,-0.039154053,-0.10058594,0.1105957,-0.15637207,-0.042633057,-0.06982422,0.07409668,0.01927185,0.046936035,0.018173218,0.0009288788,0.047973633,0.02279663,-0.012489319,0.045684814,-0.019805908,-0.022720337,-0.0034370422,0.007850647,-0.025909424,0.014816284,-0.043548584,-0.0028057098,-0.05810547,0.0058021545,-0.088012695,0.01133728,0.017868042,0.10083008,-0.0024223328,0.08215332,0.06298828,0.052093506,0.024810791,0.05859375,-0.06414795,0.06958008,0.050048828,-0.009521484,-0.0021152496,-0.06890869,0.060668945,0.01776123,-0.042877197,-0.062561035,-0.0770874,0.060058594,0.045684814,-0.09692383,-0.06085205,0.006374359,0.0054359436,-0.046295166,0.0848999,0.034057617,0.013549805,0.05444336,0.019500732,0.07043457,-0.036224365,-0.00014007092,-0.031951904,0.004814148,0.016143799,-0.109375,0.050872803,0.048919678,0.028518677,0.0027275085,0.056793213,-0.06262207,-0.03491211,-0.009162903,0.040283203,-0.0038204193,0.0057411194,0.014305115,0.050689697,0.03363037,-0.021118164,0,0.038238525,-0.038085938,-0.07647705,0.038604736,0.034851074,-0.044036865,-0.008995056,-0.08520508,0.0002887249,-0.027633667,-0.03378296,0.02748108,0.072387695,0.010620117,0.05960083,-0.017532349,0.040130615,-0.051849365,-0.014839172,0.03994751,0.0073776245,-0.010360718,-0.033447266,0.05456543,-0.011177063,0.0016441345,0.033843994,0.036376953,-0.054992676,-0.062805176,-0.090270996,-0.07659912,-0.0949707,-0.040161133,0.030258179,-0.011550903,-0.10424805,0.053100586,-0.053588867,0.0423584,-0.010643005,-0.012702942,0.10845947,0.103393555,0.013069153,0.007709503,0.008636475,-0.04159546,0.05480957,-0.038909912,-0.10961914,-0.010612488,0.031280518,-0.078125,0.03237915,0.058624268,-0.018875122,-0.025512695,0.014526367,0.032165527,0.007858276,0.04196167,0.0062332153,0.05886841,-0.045166016,0.010726929,-0.059692383,-0.0025310516,-0.07330322,0.05303955,0.05758667,-0.12548828,-0.01751709,0.052215576,0.017425537,0.013549805,0.09881592,0.06591797,0.020889282,0.0066337585,-0.019180298,-0.03250122,0.038391113,-0.047790527,-0.007648468,0.010826111,-0.056549072,0.02003479,-0.072387695,-0.018295288,0.037994385,0.04776001,-0.018432617,-0.048706055,0.035461426,-0,0.018096924,-0.011108398,0.10650635,-0.010169983,-0.078308105,-0.09136963,-0.013130188,0.051208496,-0.08666992,0.054504395,0.06719971,0.061401367,-0.02456665,0.050689697,0.019210815,0.07940674,-0.06378174,0.0028839111,-0.06213379,-0.0013942719,-0.014221191,0.01889038,0.037109375,0.004634857,0.035827637,0.04611206,-0.00484848,0.04675293,0.048461914,-0.046081543,0.026748657,0.027359009,-0.0362854,-0.018157959,0.019256592,0.007858276,-0.04168701,0.0007195473,0.049346924,-0.029815674,-0.045776367,-0.072753906,-0.013587952,-0.012107849,0.11010742,0.020141602,0.04763794,0.08483887,-0.043060303,0.0032749176,-0.039276123,-0.09466553,-0.022598267,0.036224365,0.06896973,0.0074310303,0.030014038,0.004295349,0.028701782,0.06347656,0.059295654,0.08465576,-0.027282715,0.034423828]'),
	(1, 29, 3, 1, 0, false, 'turn', '[-0.04660034,0.0066719055,-0.028656006,0.009880066,-0.08734131,0.06738281,0.10687256,0.02204895,0.018417358,0.0256958,0.0010728836,-0.08441162,-0.013076782,0.04055786,-0.09289551,-0.06036377,0.08959961,-0.08605957,0.034088135,0.0113220215,-0.029403687,0.019760132,-0.017929077,0.045440674,-0.037963867,-0.046813965,0.026428223,0.01033783,-0.008415222,-0.12451172,-0.03302002,-0.075683594,0.105407715,0.028381348,0.09161377,0.00012350082,0.044921875,-0.104003906,0.047088623,-0.030853271,-0.017105103,-0.05819702,-0.0524292,-0.035888672,0.09844971,0.022720337,0.00059843063,-0.0231781,0.012619019,0.03894043,0.015159607,0.035217285,0.040802002,0.048339844,0.0019950867,0.06982422,-0.055908203,-0.03845215,-0.007881165,0.030792236,-0.0047340393,-0.049621582,-0.04171753,0.07501221,-0.09661865,-0.022979736,-0.06036377,-0.039642334,-0.007381439,-0.0390625,0.012229919,-0.011787415,-0.019760132,0.013206482,0.051849365,-0.00819397,0.03250122,0.0047721863,0.09509277,-0.028884888,-0.035095215,-0.07775879,-0.01322937,0.013908386,0.07336426,-0.06188965,-0.032196045,0.026565552,-0.049346924,-0.005115509,0.0014915466,0.016647339,0.05722046,0.032806396,-0.010215759,0.06616211,0.0043182373,0.025115967,0.033111572,0.08654785,-0.009757996,0.13049316,-0.045288086,0.04989624,-0.1171875,-0.032440186,0.03955078,-0.06311035,0.029525757,-0.084106445,-0.047576904,0.048736572,-0.022064209,-0.02558899,-0.030029297,0.09777832,-0.040161133,-0.023040771,0.021453857,-0.039978027,-0.0446167,-0.013427734,-0.048583984,0.071777344,-0.015930176,-0.07269287,0.08123779,-0,0.00096940994,-0.039794922,0.016036987,0.030654907,0.09692383,0.055877686,-0.017669678,-0.00096797943,0.014266968,-0.012237549,-0.03579712,-0.068237305,0.028442383,-0.13000488,-0.048431396,0.043151855,0.029022217,0.042114258,-0.066223145,-0.018234253,-0.035461426,0.056549072,0.0043029785,0.0077590942,0.052368164,0.08514404,-0.03286743,0.03125,0.103759766,0.06173706,-0.045440674,0.026535034,-0.0692749,0.078125,0.0044174194,-0.010063171,-0.0011539459,-0.043823242,0.04083252,-0.030944824,-0.039733887,0.037139893,-0.014060974,0.011192322,-0.055511475,0.034576416,0.03213501,0.024612427,0.042053223,0.13696289,-0.052124023,0.024291992,-0.043670654,-0.017608643,-0.05810547,-0.008430481,0.030044556,0.058532715,0.018798828,-0.039489746,0.07446289,0.04458618,-0.010879517,-0.009895325,-0.047332764,-0.059173584,-0.049102783,-0.06561279,0.12261963,-0.062408447,-0.037109375,0.015312195,0.030441284,0.070129395,-0.007320404,-0.031082153,-0.041168213,-0.024505615,0.03817749,0.032806396,-0.00491333,0.03540039,0.023742676,-0.0066184998,0.09136963,-0.09625244,-0.006893158,-0.037506104,0.040985107,0.017333984,-0.016998291,-0.003736496,0.03387451,0.10040283,-0.0024929047,0,0.099487305,-0.007171631,-0.08959961,-0.010421753,0.017974854,-0.015571594,0.050872803,-0.03942871,-0.028045654,0.027008057,-0.013572693,0.015594482,0.094177246,-0.047302246,0.042266846,0.0037460327,0.02468872,0.00034046173,-0.028762817,0.0670166,0.023925781,-0.03869629,0.004634857,0.031982422,-0.037841797,0.03564453,0.029296875,0.055541992,-0.086242676,0.015777588,-0.084106445,-0.08081055,-0.06585693,0.058013916,-0.056152344,-0.042297363,0.015686035,0.009216309,-0.088256836,0.010215759,0.10479736,-0.06719971,0.030853271,0.06903076,0.053009033,-0.047729492,0.044799805,-0.06451416,-0.052947998,0.022735596,-0.03652954,0.013092041,-0.060302734,0.06640625,-0.032409668,0.072265625,-0.034362793,-0.051727295,0.07867432,0.004196167,0.06506348,0.026657104,0.0070533752,0.029510498,0.035339355,-0.035095215,-0.0947876,-0.062194824,0.0077781677,0.009384155,-0.008377075,-0.107666016,-0.020751953,0.038269043,0.019165039,-0.013442993,0.04269409,-0.052856445,0.02532959,-0.06390381,-0.10095215,-0.039489746,0.033416748,0.011741638,0.009613037,0.08428955,0.08520508,-0.0013628006,-0.053588867,0.037628174,0.016494751,0.057525635,0.027908325,-0.015342712,-0.051116943,-0,-0.080444336,-0.021057129,2.092123e-05,0.010307312,0.026657104,-0.15112305,-0.0715332,0.051818848,-0.01499939,0.019882202,0.07873535,-0.0032863617,0.026016235,-0.05911255,0.0056533813,0.08441162,-0.05279541,0.014533997,-0.048980713,-0.045959473,-0.017669678,0.030639648,0.03387451,0.0070762634,0.05041504,-0.011108398,-0.07885742,0.17736816,-0.025634766,-0.019546509,0.032165527,0.05593872,-0.018661499,-0.021881104,0.028839111,0.008995056,0.00040578842,-0.0340271,0.06329346,0.011695862,-0.07147217,-0.0066452026,-0.0289917,0.016021729,0.0847168,0.0473938,0.014602661,0.012779236,-0.034210205,-0.078308105,-0.0047950745,-0.07904053,0.030456543,0.03918457,0.03387451,0.025787354,0.010047913,-0.041107178,0.0015163422,0.13439941,-0.04812622,0.0023555756,-0.09631348,-0.020080566]'),
	(1, 34, 3, 1, 0, false, 'summary', '[0.042510986,0.105163574,0.055999756,0.037322998,0.026657104,0.072509766,0.09564209,-0.018234253,0.04345703,0.1295166,-0.025772095,-0.046813965,-0.06652832,-0.037017822,-0.019897461,0.076538086,0.024841309,-0.05731201,0.00037908554,0.11138916,0.015914917,-0.00881958,0.021377563,0.087768555,0.014320374,0.023590088,0.027572632,0.012908936,-0.06677246,-0.020248413,0.021484375,-0.004020691,-0.0178833,0.08312988,-0.0029392242,0.011795044,0.006290436,-0.046722412,-0.01109314,-0.015426636,0.055358887,0.0018405914,-0.032318115,-0.009979248,0.014541626,0.018112183,0.037109375,-0.015640259,0.053527832,0.05807495,0.01398468,-0.019134521,-0.009254456,-0.050354004,0.023880005,0.008628845,-0.049102783,-0.031280518,0.03463745,-0.043029785,0.01940918,-0.0033340454,-0.013755798,0.015457153,-0.03366089,-0.086364746,0.00983429,0.036499023,0.014328003,-0.047210693,0.026809692,-0.009117126,-0.01449585,0.033813477,0.0018892288,0.009521484,0.01423645,-0.0859375,-0.07476807,-0.0309906,-0.029205322,-0.061157227,-0.07080078,-0.008163452,0.03152466,0.058776855,0.006248474,-0.05331421,0.022033691,-0.025115967,-0.08862305,-0.041046143,0.009483337,-0.034484863,-0.015609741,-0.008270264,-0.020553589,-0.012161255,-0.013832092,0.07537842,0.018310547,0.17419434,-0.024520874,-0.016464233,-0.026550293,0.0012083054,0.0446167,-0.09454346,-0.059173584,0.007381439,-0.07165527,-0.07727051,0.08874512,-0.00062942505,0.055908203,0.041931152,-0.03414917,-0.034118652,0.092041016,0.04336548,-0.004142761,-0.013832092,-0.01322937,0.115356445,0.05810547,0.013252258,-0.030654907,-0,-0.030517578,0.00097227097,0.019317627,0.11352539,0.02053833,-0.0021190643,-0.064453125,-0.03829956,0.028366089,-0.039123535,-0.072509766,-0.11791992,0.021820068,-0.04360962,-0.04837036,0.06112671,0.05871582,0.0015249252,-0.0006504059,0.08770752,-0.0368042,-0.011299133,-0.07611084,0.06085205,-0.0011930466,-0.07495117,0.039886475,0.014259338,0.030258179,-0.003238678,-0.0357666,0.01612854,0.019989014,-0.031021118,-0.01737976,0.038848877,-0.019622803,0.0025138855,-0.06359863,0.02330017,-0.07684326,-0.0496521,-0.0016078949,0.056488037,-0.05130005,0.085998535,0.025817871,0.056274414,0.14147949,-0.056243896,-0.0041160583,-0.043426514,0.051879883,0.04232788,0.05545044,-0.012306213,-0.0015974045,-0.054595947,0.045959473,0.044921875,0.024856567,-0.050872803,-0.10583496,0.09240723,0.107299805,-0.020950317,0.014953613,-0.035949707,0.022354126,0.0340271,-0.011955261,0.005882263,0.06591797,0.04724121,-0.05923462,-0.006500244,-0.02330017,-0.048706055,0.032928467,0.06982422,-0.005908966,0.005039215,0.0036315918,0.023010254,0.033050537,-0.09301758,0.05014038,-0.0024662018,-0.043884277,-0.040252686,0.0803833,0.019760132,0.024902344,-0.11456299,-0.059692383,0,0.0146865845,0.008140564,-0.11871338,0.0569458,0.06512451,0.07159424,0.0043144226,0.023742676,0.02583313,-0.04776001,0.033355713,-0.09509277,0.11303711,0.00082826614,0.059051514,-0.033569336,0.07159424,-0.031280518,0.08673096,0.014060974,0.029556274,-0.00035500526,-0.012077332,-0.028030396,-0.01689148,0.004585266,-0.0048713684,0.101501465,-0.1315918,-0.020599365,-0.08319092,-0.00687027,-0.009902954,0.044403076,-0.0015134811,0.10284424,-0.088256836,-0.01914978,-0.00554657,0.010757446,-0.03164673,-0.047973633,-0.002380371,0.04373169,-0.02909851,-0.040008545,-0.01966858,0.06793213,0.05303955,-0.088012695,-0.048553467,-0.028793335,-0.077819824,-0.07220459,0.053375244,0.00970459,-0.0026397705,-0.0041656494,0.08026123,0.017227173,-0.048919678,-0.054901123,0.024612427,-0.005542755,-0.13708496,-0.03366089,0.04159546,-0.042053223,-0.023529053,0.109313965,-0.015007019,0.0009498596,-0.006263733,0.042022705,0.010856628,-0.05722046,0.08831787,0.021057129,0.09008789,-0.06451416,-0.07562256,0.0047683716,-0.016403198,0.06573486,0.053741455,0.029647827,-0.078430176,-0.05618286,-0.023101807,0.07409668,0.01876831,-0.037078857,0.06854248,-0.07330322,-0.09881592,-0,0.055755615,-0.02885437,0.013008118,-0.08911133,0.027038574,0.030853271,0.012779236,-0.022460938,-0.0859375,0.050689697,-0.056854248,0.050750732,0.038635254,0.04434204,0.04107666,0.0056877136,0.06542969,0.07208252,-0.07397461,-0.04876709,-0.05380249,0.05102539,-0.039215088,-0.06677246,-0.02658081,0.10858154,0.048675537,0.0059509277,0.07092285,0.047698975,0.0065231323,-0.013633728,-0.005218506,-0.03250122,-0.04437256,-0.023086548,-0.038635254,-0.03213501,-0.021606445,0.013031006,-0.016830444,0.08935547,0.017578125,-0.046447754,-0.006752014,-0.017303467,0.08905029,-0.08502197,-0.048217773,0.0043792725,0.026779175,0.01687622,-0.009689331,0.013092041,-0.032928467,-0.053375244,-0.021713257,-0.10650635,0.064453125,0.067993164,-0.031051636,-0.0060157776,-0.051239014,-0.030761719]');


SELECT pg_catalog.setval('public.embedding_models_id_seq', 1, true);


SELECT pg_catalog.setval('public.entries_id_seq', 36, true);


SELECT pg_catalog.setval('public.events_arrival_seq', 16, true);


SELECT pg_catalog.setval('public.injections_id_seq', 3, true);


SELECT pg_catalog.setval('public.jobs_id_seq', 36, true);


SELECT pg_catalog.setval('public.memory_history_id_seq', 5, true);


SELECT pg_catalog.setval('public.organisations_id_seq', 2, true);


SELECT pg_catalog.setval('public.scopes_id_seq', 4, true);


SELECT pg_catalog.setval('public.tokens_id_seq', 1, true);


SELECT pg_catalog.setval('public.users_id_seq', 3, true);


ALTER TABLE ONLY public.afterwit_version
    ADD CONSTRAINT afterwit_version_pkc PRIMARY KEY (version_num);


ALTER TABLE ONLY public.archival_memory
    ADD CONSTRAINT archival_memory_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.continuations
    ADD CONSTRAINT continuations_pkey PRIMARY KEY (org_id, user_id, session_id);


ALTER TABLE ONLY public.corpora
    ADD CONSTRAINT corpora_pkey PRIMARY KEY (org_id, scope_id, source);


ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (org_id, user_id, day, name);


ALTER TABLE ONLY public.dialogues
    ADD CONSTRAINT dialogues_org_id_id_key UNIQUE (org_id, id);


ALTER TABLE ONLY public.dialogues
    ADD CONSTRAINT dialogues_pkey PRIMARY KEY (org_id, user_id, session_id);


ALTER TABLE ONLY public.embedding_models
    ADD CONSTRAINT embedding_models_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.embedding_models
    ADD CONSTRAINT embedding_models_state_key UNIQUE (state);


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_org_id_wording_id_key UNIQUE (org_id, wording_id);


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.erasure_marks
    ADD CONSTRAINT erasure_marks_pkey PRIMARY KEY (org_id, user_id, digest);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (org_id, user_id, session_id, key);


ALTER TABLE ONLY public.file_claims
    ADD CONSTRAINT file_claims_pkey PRIMARY KEY (org_id, project, path, machine, worktree);


ALTER TABLE ONLY public.handoffs
    ADD CONSTRAINT handoffs_org_id_user_id_session_id_key UNIQUE (org_id, user_id, session_id);


ALTER TABLE ONLY public.handoffs
    ADD CONSTRAINT handoffs_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (org_id, digest);


ALTER TABLE ONLY public.injected_items
    ADD CONSTRAINT injected_items_pkey PRIMARY KEY (org_id, injection_id, wording_id);


ALTER TABLE ONLY public.injections
    ADD CONSTRAINT injections_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.lost_claims
    ADD CONSTRAINT lost_claims_pkey PRIMARY KEY (org_id, user_id, session_id, path);


ALTER TABLE ONLY public.memory_history
    ADD CONSTRAINT memory_history_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.note_lines
    ADD CONSTRAINT note_lines_pkey PRIMARY KEY (org_id, user_id, id);


ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_org_id_user_id_path_key_key UNIQUE (org_id, user_id, path_key);


ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.organisations
    ADD CONSTRAINT organisations_name_key UNIQUE (name);


ALTER TABLE ONLY public.organisations
    ADD CONSTRAINT organisations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (org_id, scope_id, source, term, block);


ALTER TABLE ONLY public.project_settings
    ADD CONSTRAINT project_settings_pkey PRIMARY KEY (org_id, project);


ALTER TABLE ONLY public.removed_notes
    ADD CONSTRAINT removed_notes_pkey PRIMARY KEY (org_id, user_id, id);


ALTER TABLE ONLY public.scope_versions
    ADD CONSTRAINT scope_versions_pkey PRIMARY KEY (org_id, scope_id);


ALTER TABLE ONLY public.scopes
    ADD CONSTRAINT scopes_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (org_id, user_id, id);


ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT sightings_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (org_id, digest);


ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (org_id, user_id, session_id);


ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_org_id_digest_key UNIQUE (org_id, digest);


ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_org_id_id_key UNIQUE (org_id, id);


ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (org_id, user_id, session_id, "position");


ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_org_id_name_key UNIQUE (org_id, name);


ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (org_id, id);


ALTER TABLE ONLY public.vectors
    ADD CONSTRAINT vectors_pkey PRIMARY KEY (org_id, entry_id, space_id, window_number);


CREATE INDEX claim_session ON public.file_claims USING btree (org_id, user_id, session_id);


CREATE INDEX continuation_previous ON public.continuations USING btree (org_id, user_id, previous_id);


CREATE INDEX entry_item ON public.entries USING btree (org_id, item_id);


CREATE INDEX entry_order ON public.entries USING btree (org_id, scope_id, source, session_id, "position");


CREATE INDEX entry_speaker ON public.entries USING btree (org_id, scope_id, "left"(speaker, 100)) WHERE (speaker <> ''::text);


CREATE INDEX entry_tags ON public.entries USING gin (tags) WHERE (tags <> '{}'::text[]);


CREATE INDEX entry_type ON public.entries USING btree (org_id, scope_id, type);


CREATE INDEX event_order ON public.events USING btree (org_id, user_id, session_id, at, arrival);


CREATE INDEX handoff_newest ON public.handoffs USING btree (org_id, user_id, project, created_at DESC);


CREATE UNIQUE INDEX history_memory ON public.memory_history USING btree (org_id, memory_id, at, action);


CREATE INDEX history_other ON public.memory_history USING btree (org_id, other_id) WHERE (other_id IS NOT NULL);


CREATE INDEX idempotency_dialogue ON public.idempotency_keys USING btree (org_id, dialogue_id) WHERE (dialogue_id IS NOT NULL);


CREATE INDEX idempotency_note ON public.idempotency_keys USING btree (org_id, note_id) WHERE (note_id IS NOT NULL);


CREATE INDEX injected_wording ON public.injected_items USING btree (org_id, wording_id);


CREATE UNIQUE INDEX injection_session ON public.injections USING btree (org_id, user_id, session_id, at, agent, occasion);


CREATE INDEX job_due ON public.jobs USING btree (run_at) WHERE (set_aside_at IS NULL);


CREATE INDEX job_subject ON public.jobs USING btree (org_id, user_id, subject, kind);


CREATE INDEX line_note ON public.note_lines USING btree (org_id, note_id);


CREATE INDEX line_wording ON public.note_lines USING btree (org_id, wording_id);


CREATE INDEX memory_category ON public.archival_memory USING btree (org_id, scope_id, category) WHERE (category <> ''::text);


CREATE UNIQUE INDEX memory_draft ON public.archival_memory USING btree (org_id, user_id, scope_id, draft_key) WHERE (draft_key IS NOT NULL);


CREATE INDEX memory_newest ON public.archival_memory USING btree (org_id, scope_id, created_at DESC, id DESC);


CREATE INDEX memory_session ON public.archival_memory USING btree (org_id, user_id, session_id) WHERE (session_id IS NOT NULL);


CREATE INDEX memory_short_term ON public.archival_memory USING btree (org_id, user_id) WHERE (retention = 'short'::text);


CREATE INDEX memory_signature ON public.archival_memory USING btree (org_id, scope_id, signature) WHERE (signature <> ''::text);


CREATE INDEX memory_stored ON public.archival_memory USING btree (org_id, scope_id, stored_at);


CREATE INDEX memory_successor ON public.archival_memory USING btree (org_id, superseded_by) WHERE (superseded_by IS NOT NULL);


CREATE INDEX memory_text ON public.archival_memory USING btree (org_id, scope_id, md5(content));


CREATE INDEX memory_useful ON public.archival_memory USING btree (org_id, scope_id, pinned DESC, importance DESC, created_at DESC) WHERE (status = 'live'::text);


CREATE INDEX note_searchable ON public.notes USING btree (org_id, user_id) WHERE searchable;


CREATE UNIQUE INDEX scopes_identity ON public.scopes USING btree (org_id, COALESCE(owner_id, (0)::bigint), COALESCE(project, ''::text));


CREATE INDEX session_open ON public.sessions USING btree (org_id, project) WHERE ((ended_at IS NULL) AND (host <> 'chat'::text));


CREATE INDEX session_project ON public.sessions USING btree (org_id, project, started_at DESC);


CREATE INDEX sighting_differing ON public.sightings USING btree (org_id, scope_id) WHERE (NOT agrees);


CREATE UNIQUE INDEX sighting_draft ON public.sightings USING btree (org_id, user_id, scope_id, draft_key) WHERE (draft_key IS NOT NULL);


CREATE INDEX sighting_memory ON public.sightings USING btree (org_id, memory_id);


CREATE INDEX sighting_session ON public.sightings USING btree (org_id, user_id, session_id) WHERE (session_id IS NOT NULL);


CREATE INDEX sighting_short_term ON public.sightings USING btree (org_id, user_id) WHERE (retention = 'short'::text);


CREATE INDEX sighting_signature ON public.sightings USING btree (org_id, scope_id, signature) WHERE (signature <> ''::text);


CREATE INDEX turn_age ON public.turns USING btree (created_at);


CREATE UNIQUE INDEX turn_event ON public.turns USING btree (org_id, user_id, event_key, session_id) WHERE (event_key IS NOT NULL);


CREATE INDEX vector_corpus ON public.vectors USING btree (org_id, scope_id, source, space_id, retired, entry_id);


CREATE INDEX vector_hnsw_1 ON public.vectors USING hnsw (((embedding)::public.halfvec(384)) public.halfvec_ip_ops) WHERE ((space_id = 1) AND (NOT retired));


CREATE TRIGGER renew_scope_version AFTER INSERT OR DELETE OR UPDATE OF scope_id, content, type, retention, importance, confidence, session_id, draft_key, expires_at, status, pinned, created_at ON public.archival_memory FOR EACH ROW EXECUTE FUNCTION public.renew_scope_version();


CREATE TRIGGER renew_scope_version AFTER INSERT OR DELETE OR UPDATE OF status, agrees, outdated ON public.sightings FOR EACH ROW EXECUTE FUNCTION public.renew_scope_version();


ALTER TABLE ONLY public.archival_memory
    ADD CONSTRAINT archival_memory_org_id_scope_id_fkey FOREIGN KEY (org_id, scope_id) REFERENCES public.scopes(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.archival_memory
    ADD CONSTRAINT archival_memory_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.continuations
    ADD CONSTRAINT continuations_org_id_user_id_previous_id_fkey FOREIGN KEY (org_id, user_id, previous_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.continuations
    ADD CONSTRAINT continuations_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.corpora
    ADD CONSTRAINT corpora_org_id_scope_id_fkey FOREIGN KEY (org_id, scope_id) REFERENCES public.scopes(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.dialogues
    ADD CONSTRAINT dialogues_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_org_id_scope_id_fkey FOREIGN KEY (org_id, scope_id) REFERENCES public.scopes(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.erasure_marks
    ADD CONSTRAINT erasure_marks_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.file_claims
    ADD CONSTRAINT file_claims_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.handoffs
    ADD CONSTRAINT handoffs_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.handoffs
    ADD CONSTRAINT handoffs_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_org_id_dialogue_id_fkey FOREIGN KEY (org_id, dialogue_id) REFERENCES public.dialogues(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_org_id_note_id_fkey FOREIGN KEY (org_id, note_id) REFERENCES public.notes(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.injected_items
    ADD CONSTRAINT injected_items_org_id_injection_id_fkey FOREIGN KEY (org_id, injection_id) REFERENCES public.injections(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.injections
    ADD CONSTRAINT injections_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.lost_claims
    ADD CONSTRAINT lost_claims_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.sessions(org_id, user_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.memory_history
    ADD CONSTRAINT memory_history_org_id_memory_id_fkey FOREIGN KEY (org_id, memory_id) REFERENCES public.archival_memory(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.memory_history
    ADD CONSTRAINT memory_history_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.note_lines
    ADD CONSTRAINT note_lines_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.notes
    ADD CONSTRAINT notes_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.postings
    ADD CONSTRAINT postings_org_id_scope_id_fkey FOREIGN KEY (org_id, scope_id) REFERENCES public.scopes(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.project_settings
    ADD CONSTRAINT project_settings_org_id_fkey FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.removed_notes
    ADD CONSTRAINT removed_notes_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.scope_versions
    ADD CONSTRAINT scope_versions_org_id_scope_id_fkey FOREIGN KEY (org_id, scope_id) REFERENCES public.scopes(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.scopes
    ADD CONSTRAINT scopes_org_id_fkey FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.scopes
    ADD CONSTRAINT scopes_org_id_owner_id_fkey FOREIGN KEY (org_id, owner_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT sightings_org_id_memory_id_fkey FOREIGN KEY (org_id, memory_id) REFERENCES public.archival_memory(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT sightings_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.dialogues(org_id, user_id, session_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_org_id_user_id_fkey FOREIGN KEY (org_id, user_id) REFERENCES public.users(org_id, id) ON DELETE CASCADE;


ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_org_id_user_id_session_id_fkey FOREIGN KEY (org_id, user_id, session_id) REFERENCES public.dialogues(org_id, user_id, session_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_org_id_fkey FOREIGN KEY (org_id) REFERENCES public.organisations(id) ON DELETE CASCADE;


ALTER TABLE ONLY public.vectors
    ADD CONSTRAINT vectors_org_id_entry_id_fkey FOREIGN KEY (org_id, entry_id) REFERENCES public.entries(org_id, id) ON DELETE CASCADE;


