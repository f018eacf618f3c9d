"""Chooses the screen for a route, keeping guests to their own game, and has the screen that explains a bad route."""

from functools import partial
from urllib.parse import urlsplit

from scorekeeper.core.refusal import Refusal
from scorekeeper.family.editor import editor_of
from scorekeeper.features.play.views.menu import ask_to_delete
from scorekeeper.features.play.views.screen import GameScreen
from scorekeeper.features.setup.lineup import Lineup
from scorekeeper.features.setup.offers import Offer
from scorekeeper.language.queries import read_query
from scorekeeper.ui.context import Screen, Ui
from scorekeeper.ui.widgets.controls import button, card, main_button, text
from scorekeeper.ui.widgets.frame import framed, title_bar


def screen_at(ui: Ui, route: str) -> Screen:
    """Builds the screen that a route shows, or raises a `Refusal`.

    All screens but the play screen are imported on first use, to keep start-up short.
    """
    try:
        address = urlsplit(route)
    except ValueError:
        raise Refusal("no-such-page") from None
    parts = [part for part in address.path.split("/") if part]
    if ui.ticket is not None:
        # Whatever a guest asks for, the game is the invitation's.
        game_id = ui.tables.game_of(ui.ticket)
        return _game_screen(ui, game_id, parts[2] if parts[:1] == ["game"] and len(parts) == 3 else "")
    if deleted := ui.memory.get("deleted"):
        from scorekeeper.features.history.views.screen import DeletedScreen

        return DeletedScreen(ui, deleted)
    match parts:
        case []:
            from scorekeeper.features.setup.views.home import HomeScreen

            return HomeScreen(ui)
        case ["history"]:
            from scorekeeper.features.history.views.screen import HistoryScreen

            return HistoryScreen(ui, read_query(address.query))
        case ["standings"]:
            from scorekeeper.features.statistics.views.standings import StandingsScreen

            return StandingsScreen(ui, read_query(address.query))
        case ["history", "add"]:
            from scorekeeper.features.history.views.past_game import PastGameScreen

            return PastGameScreen(ui)
        case ["players"]:
            from scorekeeper.features.players.views import PlayersScreen

            return PlayersScreen(ui)
        case ["players", number] if _is_id(number):
            from scorekeeper.features.players.views import PlayerScreen

            return PlayerScreen(ui, int(number))
        case ["players", number, name] if _is_id(number):
            from scorekeeper.features.statistics.views.player_results import StatisticsScreen

            return StatisticsScreen(ui, int(number), _offer(name, address.query))
        case ["players", one, "and", other] if _is_id(one) and _is_id(other):
            from scorekeeper.features.statistics.views.rivalry import RivalryScreen

            return RivalryScreen(ui, int(one), int(other), read_query(address.query))
        case ["dice"]:
            from scorekeeper.features.statistics.views.fairness import FairnessScreen

            return FairnessScreen(ui, read_query(address.query))
        case ["settings"]:
            from scorekeeper.features.settings.views import SettingsScreen

            return SettingsScreen(ui)
        case ["import"]:
            from scorekeeper.features.backup.views import BackupScreen
            from scorekeeper.features.importing.views.job import LastImport
            from scorekeeper.features.importing.views.screen import ImportScreen

            job = ui.kept(LastImport).job  # there is none after a restart
            return ImportScreen(ui, job) if job else BackupScreen(ui, for_rules=address.query == "for=rules")
        case ["backup"]:
            from scorekeeper.features.backup.views import BackupScreen

            return BackupScreen(ui, for_rules=address.query == "for=rules")
        case ["send"]:
            from scorekeeper.features.sending.views.send import SendScreen

            return SendScreen(ui)
        case ["receive"]:
            from scorekeeper.features.sending.views.receive import ReceiveScreen

            return ReceiveScreen(ui)
        case ["receive", "game"] | ["receive", "link", *_]:
            from scorekeeper.features.sending.views.linked_game import LinkedGameScreen

            return LinkedGameScreen(ui)
        case ["new"]:
            from scorekeeper.features.setup.views.game_cards import AllGamesScreen

            return AllGamesScreen(ui)
        case ["new", name]:
            from scorekeeper.features.setup.views.screen import SetupScreen

            return SetupScreen(ui, Lineup.last(ui.store, _offer(name, address.query)))
        case ["new", name, "rules"]:
            from scorekeeper.features.setup.views.rules_page import RulesScreen

            offer = _offer(name, address.query)
            return RulesScreen(ui, Lineup.last(ui.store, offer).rules, offer.route())
        case ["new", name, "sheet"] if editor := editor_of(Offer(name).ruleset):
            from scorekeeper.features.setup.views.sheet_editor import EditorScreen

            return EditorScreen(ui, editor, Lineup.last(ui.store, _offer(name, address.query)))
        case ["game", number, *view] if _is_id(number) and len(view) < 2:
            return _game_screen(ui, int(number), "".join(view))
    raise Refusal("no-such-page")


def game_at(route: str) -> tuple[int | None, str]:
    """Returns the game id and the view in a route such as `/game/12/tv`, or `(None, "")` for any other route."""
    match route.partition("?")[0].strip("/").split("/"):
        case ["game", number, *view] if _is_id(number):
            return int(number), "/".join(view)
    return None, ""


def _offer(name: str, query: str) -> Offer:
    return Offer(name, read_query(query).get("title", ""))


def _game_screen(ui: Ui, game_id: int, view: str) -> Screen:
    table = ui.tables.open(game_id)
    if view == "rules":
        from scorekeeper.features.setup.views.rules_page import RulesScreen

        return RulesScreen(ui, table.position.game.rules, f"/game/{game_id}")
    if table.position.game.state.totalled and view != "tv":
        from scorekeeper.features.play.views.totals import TotalsScreen

        return TotalsScreen(ui, table)
    if view == "review" and ui.ticket is None:
        from scorekeeper.features.review.views import ReviewScreen

        return ReviewScreen(ui, table)
    if view.startswith("at-") and _is_id(view[3:]) and ui.ticket is None and table.position.game.state.finished:
        return GameScreen(ui, table, "", moment=int(view[3:]))
    if view == "lesson" and ui.ticket and not table.position.game.state.finished:
        # An undo or a rematch has put the game in play. The route moves too, or the next result would be skipped.
        ui.navigation.correct(f"/game/{game_id}")
        ui.memory["route"] = ui.navigation.route
        return GameScreen(ui, table, "")
    if view == "lesson":
        from scorekeeper.features.classroom.views.lesson import LessonScreen

        return LessonScreen(ui, table)
    if view == "tv":
        from scorekeeper.features.classroom.views.big_screen import BigScreen

        return BigScreen(ui, table)
    return GameScreen(ui, table, view)


def _is_id(text: str) -> bool:
    return text.isdecimal() and len(text) < 18


class ProblemScreen(Screen):
    def __init__(self, ui: Ui, refusal: Refusal) -> None:
        body = [
            card(ui, text(ui.words.refusal(refusal))),
            main_button(ui, ui.words("problem.history"), partial(ui.navigation.replace, "/history")),
        ]
        if ui.ticket is not None:
            back = main_button(ui, ui.words("guest.back"), partial(ui.navigation.replace, "/"))
            body[1:] = [] if refusal.code in ("invitation-ended", "game-deleted") else [back]
        elif refusal.code == "no-replay":
            game_id = int(ui.navigation.route.partition("?")[0].strip("/").split("/")[1])
            body.append(button(ui, ui.words("menu.delete"), partial(ask_to_delete, ui, game_id)))
        self.root = framed(ui, title_bar(ui, ui.words("problem.title"), None if ui.ticket else "/"), body)
