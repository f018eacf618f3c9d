import shutil
import tarfile

from tests.browser.steps import choose_file
from tests.features.importing.helpers import WORKBOOK

STORED = "async () => Boolean(await caches.match('tables/excel.pack', { ignoreSearch: true }))"


def test_a_workbook_needs_the_network_once(start_browser, host, site, tmp_path):
    with tarfile.open(site / "app.pack") as pack:
        assert not [name for name in pack.getnames() if name.startswith("openpyxl")]
    host.site = shutil.copytree(site, tmp_path / "web", ignore=shutil.ignore_patterns("excel.pack"))
    phone = start_browser().launch().go("/backup")
    choose_file(phone, "scores.xlsx", WORKBOOK)
    assert phone.sees("Connect to the internet once")

    host.site = site
    choose_file(phone.reload(), "scores.xlsx", WORKBOOK)
    assert phone.sees("1 game will be added")
    assert phone.page.evaluate(STORED)
    host.stop()
    phone.reload()
    choose_file(phone, "scores.xlsx", WORKBOOK)
    assert phone.sees("1 game will be added")
    phone.press("Add to the history")
    assert phone.sees("1 game was added")
    phone.press("Open History")
    assert phone.sees("Mum 201")
