"""Creates the tables of format 1. A released format is never edited."""

APPLICATION_ID = 0x424A5452

_COUNT_DECISION = """
    INSERT INTO day_tally
    SELECT new.day, new.source, 1, good, NOT new.hinted, good AND NOT new.hinted,
           (NOT new.hinted) * min(new.millis, 30000)
    FROM (SELECT new.verdict IN ('right', 'better') AS good) WHERE true
    ON CONFLICT (day, source) DO UPDATE SET
        decisions = decisions + 1, correct = correct + excluded.correct,
        unhinted = unhinted + excluded.unhinted,
        unhinted_correct = unhinted_correct + excluded.unhinted_correct,
        millis = millis + excluded.millis;
    INSERT INTO cell_tally
    SELECT new.cell, new.answer, 1, good, NOT good, new.loss
    FROM (SELECT new.verdict IN ('right', 'better') AS good) WHERE NOT new.hinted
    ON CONFLICT (cell, answer) DO UPDATE SET
        seen = seen + 1, correct = correct + excluded.correct,
        recent_misses = recent_misses
            + max(0.25, 1.0 / (seen + 1)) * (excluded.recent_misses - recent_misses),
        recent_loss = recent_loss
            + max(0.25, 1.0 / (seen + 1)) * (excluded.recent_loss - recent_loss);
    UPDATE overall SET streak = (new.verdict IN ('right', 'better')) * (streak + 1)
    WHERE NOT new.hinted;
    UPDATE overall SET best_streak = max(best_streak, streak), paid = paid + new.paid;
"""

FORMAT_1 = f"""
PRAGMA application_id = {APPLICATION_ID};
CREATE TABLE game (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL);
CREATE TABLE rules (id INTEGER PRIMARY KEY, settings TEXT NOT NULL, edge_percent REAL);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, at REAL NOT NULL, rules_id INTEGER NOT NULL, purse INTEGER NOT NULL,
    bets TEXT NOT NULL, cards TEXT NOT NULL, actions TEXT NOT NULL,
    wagered INTEGER NOT NULL, net INTEGER NOT NULL
);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, at REAL NOT NULL, day INTEGER NOT NULL, source TEXT NOT NULL,
    round_id INTEGER, step INTEGER, rules_id INTEGER NOT NULL,
    question TEXT NOT NULL, cards TEXT NOT NULL, up TEXT NOT NULL, legal TEXT NOT NULL,
    bet INTEGER NOT NULL, hands INTEGER NOT NULL,
    chosen TEXT NOT NULL, hinted INTEGER NOT NULL, millis INTEGER NOT NULL, standard TEXT NOT NULL,
    played TEXT, paid REAL NOT NULL DEFAULT 0,
    cell TEXT, answer TEXT, best TEXT, verdict TEXT, loss REAL
);
CREATE INDEX decisions_by_round ON decisions (round_id) WHERE round_id IS NOT NULL;
CREATE INDEX ungraded ON decisions (id) WHERE verdict IS NULL;
CREATE INDEX errors ON decisions (round_id) WHERE loss > 0 AND round_id IS NOT NULL;
CREATE TABLE recalls (
    cell TEXT, answer TEXT, stability REAL NOT NULL, difficulty REAL NOT NULL,
    day INTEGER NOT NULL, lapses INTEGER NOT NULL, PRIMARY KEY (cell, answer)
) WITHOUT ROWID;
CREATE TABLE milestones (name TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;

CREATE TABLE day_tally (
    day INTEGER, source TEXT, decisions INTEGER, correct INTEGER,
    unhinted INTEGER, unhinted_correct INTEGER, millis INTEGER, PRIMARY KEY (day, source)
) WITHOUT ROWID;
CREATE TABLE cell_tally (
    cell TEXT, answer TEXT, seen INTEGER, correct INTEGER, recent_misses REAL, recent_loss REAL,
    PRIMARY KEY (cell, answer)
) WITHOUT ROWID;
CREATE TABLE round_tally (
    purse INTEGER, block INTEGER, rules_id INTEGER, rounds INTEGER, wagered INTEGER, net INTEGER,
    PRIMARY KEY (purse, block, rules_id)
) WITHOUT ROWID;
CREATE TABLE overall (streak INTEGER, best_streak INTEGER, paid REAL);
INSERT INTO overall VALUES (0, 0, 0);

CREATE TRIGGER count_round AFTER INSERT ON rounds BEGIN
    INSERT INTO round_tally
    VALUES (new.purse, new.id / 64, new.rules_id, 1, new.wagered, new.net)
    ON CONFLICT (purse, block, rules_id) DO UPDATE SET
        rounds = rounds + 1, wagered = wagered + new.wagered, net = net + new.net;
END;
CREATE TRIGGER count_graded AFTER INSERT ON decisions WHEN new.verdict IS NOT NULL
BEGIN {_COUNT_DECISION} END;
CREATE TRIGGER count_graded_late AFTER UPDATE OF verdict ON decisions WHEN old.verdict IS NULL
BEGIN {_COUNT_DECISION} END;
CREATE TRIGGER count_insisted AFTER UPDATE OF paid ON decisions WHEN old.verdict IS NOT NULL
BEGIN UPDATE overall SET paid = paid + new.paid - old.paid; END;
"""
