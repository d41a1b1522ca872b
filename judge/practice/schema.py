"""The history database's tables.

MIGRATIONS[n] takes a database from version n to n + 1, and a new one starts at 0. Released steps never
change: add a step, and keep a database of the old version under tests/practice/fixtures/.

Times are Unix seconds, days are local dates as YYYY-MM-DD, and paths are the file system's bytes.
"""

APPLICATION_ID = 0x4A554447  # "JUDG"

_VERSION_1 = (
    # One clock: a single attempt, or an exam of several.
    """CREATE TABLE sittings (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        started_at REAL NOT NULL,
        ended_at REAL,
        allowed_s REAL NOT NULL,
        spent_s REAL NOT NULL,
        since REAL,
        pauses INTEGER NOT NULL DEFAULT 0,
        seed TEXT
    )""",
    """CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        sitting INTEGER NOT NULL REFERENCES sittings,
        problem TEXT NOT NULL,
        spec BLOB NOT NULL,
        file BLOB NOT NULL,
        starter TEXT NOT NULL,
        help TEXT NOT NULL DEFAULT '',
        solved_s REAL,
        outcome TEXT
    )""",
    "CREATE INDEX attempts_by_sitting ON attempts (sitting)",
    "CREATE INDEX attempts_by_problem ON attempts (problem)",
    "CREATE TABLE sources (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, body BLOB NOT NULL)",
    """CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        at REAL NOT NULL,
        problem TEXT NOT NULL,
        verdict TEXT NOT NULL,
        score REAL NOT NULL,
        file BLOB NOT NULL,
        source INTEGER NOT NULL REFERENCES sources,
        examples INTEGER NOT NULL,
        attempt INTEGER REFERENCES attempts,
        elapsed_s REAL,
        late INTEGER NOT NULL,
        assisted INTEGER NOT NULL
    )""",
    "CREATE INDEX runs_by_problem ON runs (problem)",
    "CREATE INDEX runs_by_attempt ON runs (attempt) WHERE attempt IS NOT NULL",
    # Running totals, so that no screen has to read every run.
    """CREATE TABLE progress (
        problem TEXT PRIMARY KEY,
        runs INTEGER NOT NULL DEFAULT 0,
        first_try INTEGER,
        solved INTEGER NOT NULL DEFAULT 0,
        outcome TEXT,
        hints INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID""",
    "CREATE TABLE days (day TEXT PRIMARY KEY, runs INTEGER NOT NULL) WITHOUT ROWID",
    # The review schedule, worked out as far as each card's attempt.
    """CREATE TABLE cards (
        problem TEXT PRIMARY KEY,
        attempt INTEGER NOT NULL REFERENCES attempts,
        stability REAL NOT NULL,
        difficulty REAL NOT NULL,
        reviewed TEXT NOT NULL,
        due TEXT NOT NULL
    ) WITHOUT ROWID""",
    f"PRAGMA application_id = {APPLICATION_ID}",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1,)
