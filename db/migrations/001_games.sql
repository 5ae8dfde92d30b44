-- Times are ISO 8601 in UTC. Setups, commands, events, states and posts are JSON that this package does not read.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- Games with the same scenario share one copy of it.
CREATE TABLE setups (
    digest TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    body TEXT NOT NULL
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    guild INTEGER NOT NULL,
    title TEXT NOT NULL,
    language TEXT NOT NULL,
    setup TEXT NOT NULL REFERENCES setups,
    -- The newest message of the orders channel that has been read.
    cursor INTEGER NOT NULL,
    paused TEXT,
    archived INTEGER NOT NULL
);

-- A game's channels, category and roles, by their Discord ids. Each serves one game.
CREATE TABLE places (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL REFERENCES games,
    purpose TEXT NOT NULL,
    team TEXT NOT NULL,
    made INTEGER NOT NULL
);
CREATE INDEX places_by_game ON places (game);

CREATE TABLE holders (
    game INTEGER NOT NULL REFERENCES games,
    seat TEXT NOT NULL,
    rank TEXT NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (game, seat, user)
);

CREATE TABLE journal (
    game INTEGER NOT NULL REFERENCES games,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    -- The round in which it was made.
    round INTEGER NOT NULL,
    setup TEXT NOT NULL REFERENCES setups,
    at TEXT NOT NULL,
    user INTEGER,
    name TEXT NOT NULL,
    seat TEXT NOT NULL,
    source TEXT NOT NULL,
    text TEXT NOT NULL,
    audience TEXT NOT NULL,
    format INTEGER NOT NULL,
    command TEXT NOT NULL,
    rolls TEXT NOT NULL,
    events TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game, number),
    UNIQUE (game, source)
);
CREATE TRIGGER journal_is_not_rewritten BEFORE UPDATE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal only grows'); END;
CREATE TRIGGER journal_is_not_cut BEFORE DELETE ON journal
BEGIN SELECT RAISE(ABORT, 'the journal only grows'); END;

-- Every message and interaction that has had its answer, whether or not it reached the journal.
CREATE TABLE answered (
    game INTEGER NOT NULL REFERENCES games,
    source TEXT NOT NULL,
    PRIMARY KEY (game, source)
) WITHOUT ROWID;

-- Round 0 is the key of secret draws.
CREATE TABLE dice_keys (
    game INTEGER NOT NULL REFERENCES games,
    round INTEGER NOT NULL,
    key BLOB NOT NULL,
    revealed INTEGER NOT NULL,
    PRIMARY KEY (game, key)
);

-- Rolls that a rollback undid. Their labels keep their keys.
CREATE TABLE kept_rolls (
    game INTEGER NOT NULL REFERENCES games,
    label TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (game, label)
);

-- The posts that stay current, each with a digest of what it last said.
CREATE TABLE slots (
    game INTEGER NOT NULL REFERENCES games,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (game, name)
);

CREATE TABLE photos (
    game INTEGER NOT NULL REFERENCES games,
    digest TEXT NOT NULL,
    jpeg BLOB NOT NULL,
    PRIMARY KEY (game, digest)
);

CREATE TABLE deadlines (
    game INTEGER NOT NULL REFERENCES games,
    prompt TEXT NOT NULL,
    handle TEXT NOT NULL,
    opened TEXT NOT NULL,
    due TEXT NOT NULL,
    grace TEXT,
    remind TEXT,
    PRIMARY KEY (game, prompt)
);

-- Readings that wait for a press of Confirm.
CREATE TABLE questions (
    game INTEGER NOT NULL REFERENCES games,
    id TEXT NOT NULL,
    source TEXT NOT NULL,
    seat TEXT NOT NULL,
    text TEXT NOT NULL,
    private INTEGER NOT NULL,
    format INTEGER NOT NULL,
    commands TEXT NOT NULL,
    foresights TEXT NOT NULL,
    prompts TEXT NOT NULL,
    PRIMARY KEY (game, id)
);

-- A post's body is cleared once it is delivered or given up.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games,
    channel INTEGER NOT NULL,
    at TEXT NOT NULL,
    slot TEXT,
    body TEXT,
    -- The seat whose order it refuses or asks about.
    seat TEXT,
    message INTEGER
);
CREATE INDEX outbox_answers ON outbox (game, message) WHERE seat IS NOT NULL;
CREATE INDEX outbox_waiting ON outbox (channel, id) WHERE body IS NOT NULL;
CREATE INDEX outbox_slots ON outbox (game, slot) WHERE slot IS NOT NULL;

-- One is done once its target has answered `errand:ID`.
CREATE TABLE errands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games,
    target INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX errands_by_target ON errands (target);

-- What users keep between games, such as rosters.
CREATE TABLE shelf (
    user INTEGER NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user, kind, name)
);
