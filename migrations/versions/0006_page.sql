-- A one-time ticket from `afterwit open`, and then the browser's cookie. Only digests are kept.
CREATE TABLE sign_ins (
    org_id bigint NOT NULL,
    digest bytea NOT NULL,
    user_id bigint NOT NULL,
    read_only boolean NOT NULL,
    token_digest bytea NOT NULL,  -- a sign-in ends with the token that asked for it
    redeemed boolean NOT NULL DEFAULT false,
    expires_at timestamptz NOT NULL,
    PRIMARY KEY (org_id, digest),
    FOREIGN KEY (org_id, user_id) REFERENCES users ON DELETE CASCADE
);
