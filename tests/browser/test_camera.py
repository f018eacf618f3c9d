from io import BytesIO

from PIL import Image

from tests.browser.fake_camera import FakeCamera
from tests.browser.phone import Phone

# Notes every track that the page opens, and refuses the first request as a user would.
WATCH_CAMERA = """{
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wish) => {
    if (!window.tracks) {
      window.tracks = [];
      throw new DOMException("", "NotAllowedError");
    }
    const stream = await open(wish);
    tracks.push(...stream.getTracks());
    return stream;
  };
}"""
LIVE_TRACKS = "tracks.filter(({ readyState }) => readyState === 'live').length"
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_picture_shows_through_the_app_and_the_camera_is_on_only_while_it_does(browser, server, tmp_path):
    camera = FakeCamera(tmp_path, (48, 64), frames_a_second=2)
    camera.show(Image.new("RGB", camera.size, "blue"))
    with camera.launch(browser) as filming, Phone(filming, server) as phone:

        def is_filming(is_on):
            return phone.until(lambda: phone.page.evaluate(LIVE_TRACKS) == is_on, f"The camera's state is not {is_on}")

        def shows_blue():
            dot = Image.open(BytesIO(phone.page.screenshot(clip={"x": 195, "y": 200, "width": 1, "height": 1})))
            red, _, blue = dot.convert("RGB").getpixel((0, 0))
            return red < 50 and blue > 200

        phone.context.add_init_script(WATCH_CAMERA)
        assert phone.open("/receive").sees("The camera isn")
        phone.press("Try again")
        assert is_filming(True) and phone.until(shows_blue, "The picture doesn't show")
        for hidden in (True, False):
            phone.page.evaluate(SET_HIDDEN, hidden)
            assert is_filming(not hidden)
        phone.go("/settings")
        assert is_filming(False)
        phone.go("/receive")
        assert is_filming(True)
        server.kill()
        assert is_filming(False)
