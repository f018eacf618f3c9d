"""All code that uses Flet's private parts, and so must be checked when Flet is upgraded.

To upgrade, raise `flet` and `flet-web` together, check the following, and then run all the tests and the benchmarks.

- This package depends on the bytes of Flet's messages, and on private members of its controls, session, `DiffBuilder`
  and `FletApp`.
- In `assets/web/`, `touch.js` and `shell.js` wrap the websocket and match the bytes of clicks and keys, and
  `index.html` replaces Flet's page. `shell.js` also writes its own events (`tellPython`), and reloads the page after a
  lost connection, because Flet stops repainting once it has reconnected.
- The picture of `ui/camera.py` shows through a hole that `BlendMode.CLEAR` leaves in Flutter's canvas.
- In `assets/offline/`, `page.js` and `worker.js` replace Flet's Python worker, and `first_picture.js` reads Flutter's
  stored preferences.
- `build/website/` lists Flutter's and Pyodide's files, edits `main.dart.js`, trims Flet's `icons.json`, and reads
  `flet._LAZY`. The build stops if one no longer matches. Review `BUILT_IN` in its `icons.py`, the icons that Flutter's
  own controls draw.
"""
