import gzip
import os

from solitaire.staticfiles import Storage


def test_a_file_is_compressed_again_only_if_it_changed_or_its_copy_was_cut_short(tmp_path):
    storage, sheet, copy = Storage(tmp_path), tmp_path / "a.css", tmp_path / "a.css.gz"

    def compresses():
        return bool(list(storage.compress_files(["a.css"])))

    def write(path, content, *, at):
        path.write_bytes(content)
        os.utime(path, (at, at))

    write(sheet, b"a { color: red }" * 99, at=1000)
    assert [compresses(), compresses()] == [True, False]
    write(sheet, b"a { color: tan }" * 99, at=2000)
    assert compresses()
    write(copy, copy.read_bytes()[:10], at=3000)
    assert compresses()
    assert gzip.decompress(copy.read_bytes()) == sheet.read_bytes()
