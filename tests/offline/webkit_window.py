#!/usr/bin/python3
"""The browser that WebKitWebDriver starts: one window, with its storage and downloads in the folder given.

WebKitGTK's own MiniBrowser stores nothing while it is driven. This runs in the system's Python, which has `gi`.
"""

import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402


def open_window(context):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    view.connect("close", Gtk.main_quit)
    window = Gtk.Window(default_width=390, default_height=844)
    window.add(view)
    window.show_all()
    return view


def accept_driver(context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")  # the name that Selenium asks for
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: open_window(context))


def save_into(folder, download, name):
    download.set_destination((folder / name).as_uri())
    return True


def main(profile):
    # With no graphics card, the loading screen's animation would take most of the start.
    Gtk.Settings.get_default().props.gtk_enable_animations = False
    storage = WebKit2.WebsiteDataManager(
        base_data_directory=str(profile / "data"), base_cache_directory=str(profile / "cache")
    )
    storage.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, None)
    context = WebKit2.WebContext.new_with_website_data_manager(storage)
    context.set_preferred_languages(["en-US"])  # A machine with no locale would say "C", which stops Flutter.
    context.set_automation_allowed(True)
    context.connect("automation-started", accept_driver)
    context.connect(
        "download-started",
        lambda _, download: download.connect("decide-destination", lambda *to: save_into(profile / "downloads", *to)),
    )
    Gtk.main()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
