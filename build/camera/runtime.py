"""Downloads TensorFlow.js, on which the dice reader runs. Needs npm. Run: python build/camera/runtime.py"""

import subprocess
import tarfile
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "assets/web/camera/reader/runtime"
VERSION = "4.22.0"
FILES = {
    f"@tensorflow/tfjs-core@{VERSION}": ["dist/tf-core.es2017.min.js"],
    f"@tensorflow/tfjs-backend-wasm@{VERSION}": [
        "dist/tf-backend-wasm.es2017.min.js",
        "dist/tfjs-backend-wasm-simd.wasm",
        "dist/tfjs-backend-wasm.wasm",  # for browsers without SIMD, such as Safari before 16.4
    ],
    # Those two name the Apache licence but lack its text. This library, which the first one bundles, has it.
    "long@4.0.0": ["LICENSE"],
}


def copy_from_npm(package: str, members: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            archive.extractall(folder, [archive.getmember(f"package/{member}") for member in members], filter="data")
        for member in members:
            (FOLDER / Path(member).name).write_bytes(Path(folder, "package", member).read_bytes())


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for package, members in FILES.items():
        copy_from_npm(package, members)
