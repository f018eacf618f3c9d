"""Say the scores in a real page, with a stand-in for the browser's speech."""

from tests.browser.phone import Phone
from tests.browser.steps import pig_turn, start_pig

SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const speech = Object.assign(new EventTarget(), {
  voices: [],
  getVoices: () => speech.voices,
  speak: ({ text, voice }) => spoken.push([text, voice.name]),
  cancel: () => spoken.push("cancel"),
});
Object.defineProperty(window, "speechSynthesis", { value: speech });
window.addVoice = (name, lang, localService) => {
  speech.voices.push({ name, lang, localService, default: !localService });
  speech.dispatchEvent(new Event("voiceschanged"));
};
"""


def test_only_a_local_voice_of_the_language_speaks_however_late_it_loads(browser, server):
    with Phone(browser, server) as phone:
        phone.context.add_init_script(f"{{{SPEECH}}}")
        phone.open("/settings")
        phone.page.evaluate("addVoice('remote', 'en-US', false), addVoice('german', 'de-DE', true)")
        phone.look()
        assert "Say the scores" not in phone.text()
        phone.page.evaluate("addVoice('local', 'en_GB', true)")
        assert phone.sees("Say the scores")
        phone.tap("On")
        phone.until(lambda: phone.page.evaluate("localStorage['flutter.scorekeeper.speaks']") == "true", "not saved")
        phone.go("/")
        start_pig(phone)
        pig_turn(phone, "5")
        phone.press("Undo")
        # The empty text, spoken within a tap, is what lets iOS speak later.
        wanted = [["", "local"], "cancel", ["Anna: +5. Boris’s turn", "local"], "cancel"]
        assert phone.until(lambda: phone.page.evaluate("spoken") == wanted, "not spoken")
