"""Small things that the app remembers, as JSON under a name."""

import json
from typing import Any

from scorekeeper.store.database.connection import Store


def setting(store: Store, name: str, default: Any = None) -> Any:
    rows = store.rows("SELECT value FROM settings WHERE name = ?", [name])
    return json.loads(rows[0]["value"]) if rows else default


def remember(store: Store, name: str, value: object) -> None:
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value, ensure_ascii=False)])
