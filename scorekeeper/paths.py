"""Facts about this installation: its version, and where its own files and the user's games are."""

from pathlib import Path

VERSION = "2.0.0"
"""The app's version, which must be the top heading of docs/changelog.md. pyproject.toml reads it from here."""

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS: Path = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def default_database() -> Path:
    """Returns the path of the database in the user's data folder, without creating either."""
    # Imported late: only a computer has such a folder.
    import platformdirs

    return platformdirs.user_data_path("scorekeeper", appauthor=False) / "games.db"
