CREATE TABLE notes (
    org_id bigint NOT NULL,
    id uuid NOT NULL,
    user_id bigint NOT NULL,
    path text NOT NULL,
    path_key text NOT NULL,  -- without letter case, which some file systems ignore
    project text CHECK (project <> ''),  -- NULL: all of the user's projects
    title text NOT NULL,
    summary text NOT NULL,
    tags text[] NOT NULL,
    text text NOT NULL,
    searchable boolean NOT NULL,  -- it has chunks in the index
    by_hand boolean NOT NULL,
    session_id text,  -- whose history it is
    -- Rises with the clock, so that a folder can tell a restored backup from a change.
    version bigint NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (org_id, id),
    UNIQUE (org_id, user_id, path_key),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CREATE INDEX note_searchable ON notes (org_id, user_id) WHERE searchable;

-- A folder deletes a file only for a row here, never because a store is new or empty.
CREATE TABLE removed_notes (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    id uuid NOT NULL,
    erased boolean NOT NULL,
    PRIMARY KEY (org_id, user_id, id),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);

-- A row outlives its line and its note, so that what a person took out is not written again.
CREATE TABLE note_lines (
    org_id bigint NOT NULL,
    user_id bigint NOT NULL,
    id uuid NOT NULL,
    note_id uuid NOT NULL,
    text text NOT NULL,
    project text,
    session_id text,
    wording_id uuid,  -- the memory that says the same
    attribute text NOT NULL,
    shown boolean NOT NULL,
    said_at timestamptz NOT NULL,
    PRIMARY KEY (org_id, user_id, id),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
CREATE INDEX line_note ON note_lines (org_id, note_id);
CREATE INDEX line_wording ON note_lines (org_id, wording_id);
