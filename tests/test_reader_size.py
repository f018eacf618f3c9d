import gzip

from scorekeeper.paths import ASSETS


def test_the_dice_reader_is_a_small_download():
    files = [file for file in (ASSETS / "web/camera/reader").rglob("*") if file.is_file()]
    assert {"worker.js", "weights.bin", "tfjs-backend-wasm-simd.wasm"} <= {file.name for file in files}
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 1.5e6
