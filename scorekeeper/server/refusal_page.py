"""The page for someone who is not let in. It loads no other file, since those would be refused too."""

from html import escape

from scorekeeper.language.words import Words

_STYLE = """
body { margin: 0; min-height: 100dvh; display: grid; place-items: center; background: #FAF6EE;
  font: 18px/1.45 system-ui, sans-serif; }
main { max-width: 360px; margin: 20px; padding: 24px; border-radius: 20px; background: #1B4D3C; color: #fff; }
h1 { margin: 0; font-size: 24px; }
a { display: block; padding: 14px; border-radius: 14px; background: #FAF6EE; color: #1B4D3C; font-weight: 700;
  text-align: center; text-decoration: none; }
@media (prefers-color-scheme: dark) { body { background: #121A16; } }
"""


def refusal_page(words: Words, message: str) -> str:
    name = escape(words("app.name"))
    return f"""<!DOCTYPE html>
<html lang="{words.language}" dir="{"rtl" if words.rtl else "ltr"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name}</title>
<style>{_STYLE}</style>
<main><h1>{name}</h1><p>{escape(words(message))}</p><a href="">{escape(words("server.try-again"))}</a></main>
</html>
"""
