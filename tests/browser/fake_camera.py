"""A camera for Chromium, which films whatever pictures a test shows it.

camera = FakeCamera(tmp_path)
phone = OfflinePhone(browser, host, profile, flags=camera.flags)  # or, served: Phone(camera.launch(browser), server)
camera.show(picture)
"""

import os
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Browser

from tests.browser.chromium import CHROMIUM_FLAGS, find_chromium

IS_ON = "() => Boolean(document.querySelector('#camera video')?.srcObject?.active)"
IS_HELD = "() => Boolean(document.querySelector('#camera.held'))"


class FakeCamera:
    """A video file, which Chromium plays in a loop and reads anew for each frame, so the scene can change."""

    def __init__(self, folder: Path, size: tuple[int, int] = (480, 640), frames_a_second: int = 10) -> None:
        self.size, self._file = size, folder / "camera.y4m"
        self._header = f"YUV4MPEG2 W{size[0]} H{size[1]} F{frames_a_second}:1 Ip A1:1 C420jpeg\n".encode()
        self._file.write_bytes(self._header)
        self.flags = (
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",  # allows the camera; add `=deny` to refuse it
            f"--use-file-for-fake-video-capture={self._file}",
        )
        self.show(Image.new("RGB", size, "grey"))

    def launch(self, browser: Browser) -> Browser:
        """Starts another Chromium, which has this camera. Use it in a `with`."""
        return browser.browser_type.launch(executable_path=find_chromium(), args=[*CHROMIUM_FLAGS, *self.flags])

    def show(self, *pictures: Image.Image) -> None:
        """Films these from now on, a frame each, over and over. One of another shape is cropped to the camera's."""
        frames = b"".join(self._frame(picture) for picture in pictures)
        with self._file.open("r+b") as file:
            # The length changes in one step, since Chromium crashes on half a frame.
            os.truncate(file.fileno(), len(self._header) + len(frames))
            file.write(self._header + frames)

    def _frame(self, picture: Image.Image) -> bytes:
        light, *colours = ImageOps.fit(picture.convert("RGB"), self.size).convert("YCbCr").split()
        # Video uses a narrower range of values than Pillow does.
        planes = [light.point(lambda value: 16 + value * 219 // 255)]
        planes += [colour.reduce(2).point(lambda value: 16 + value * 224 // 255) for colour in colours]
        return b"FRAME\n" + b"".join(plane.tobytes() for plane in planes)
