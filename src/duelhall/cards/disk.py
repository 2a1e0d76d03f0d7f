"""Telling a damaged SQLite file from a disk that refuses."""

import sqlite3

_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk is full, or failing",
    "SQLITE_READONLY": "it or its folder is read-only",
    "SQLITE_CANTOPEN": "its folder is read-only, or the disk is full",
    "SQLITE_BUSY": "another program is holding it",
    "SQLITE_LOCKED": "another program is holding it",
    "SQLITE_PROTOCOL": "another program is holding it",
    "SQLITE_PERM": "it or its folder is read-only",
    "SQLITE_NOMEM": "memory has run out",
}


def refusal(error: sqlite3.Error) -> str | None:
    """Why a file could not be used, in plain words. None if the file itself is damaged."""
    name = getattr(error, "sqlite_errorname", "")
    return next((cause for start, cause in _CAUSES.items() if name.startswith(start)), None)
