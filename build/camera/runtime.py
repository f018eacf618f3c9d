"""Downloads the camera's libraries: TensorFlow.js for the dice reader, and the QR decoder.

Needs npm. Run: python build/camera/runtime.py
"""

import subprocess
import tarfile
import tempfile
from pathlib import Path

CAMERA = Path(__file__).resolve().parents[2] / "assets/web/camera"
TENSORFLOW = "4.22.0"
APACHE_LICENCE = {"long@4.0.0": ["LICENSE"]}
"""Neither library's packages have its text. This package, which TensorFlow.js bundles, does."""
FILES = {
    "reader/runtime": {
        f"@tensorflow/tfjs-core@{TENSORFLOW}": ["dist/tf-core.es2017.min.js"],
        f"@tensorflow/tfjs-backend-wasm@{TENSORFLOW}": [
            "dist/tf-backend-wasm.es2017.min.js",
            "dist/tfjs-backend-wasm-simd.wasm",
            "dist/tfjs-backend-wasm.wasm",  # for browsers without SIMD, such as Safari before 16.4
        ],
        **APACHE_LICENCE,
    },
    "decoder/zxing": {"zxing-wasm@3.1.9": ["dist/iife/reader/index.js", "dist/reader/zxing_reader.wasm", "LICENSE"]},
    "decoder/zxing-cpp": APACHE_LICENCE,
}
"""For each folder, the npm packages that fill it, and the files taken from each."""


def copy_from_npm(package: str, members: list[str], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["npm", "pack", "--silent", package], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch, [archive.getmember(f"package/{member}") for member in members], filter="data")
        for member in members:
            (folder / Path(member).name).write_bytes(Path(scratch, "package", member).read_bytes())


if __name__ == "__main__":
    for name, packages in FILES.items():
        for package, members in packages.items():
            copy_from_npm(package, members, CAMERA / name)
