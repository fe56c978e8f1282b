import gzip
import zipfile

import pytest

from cityprint.errors import InputError
from cityprint.sources.archives import unpack

ZEROS = bytes(10**7)


def test_a_gzip_bomb_is_refused(tmp_path):
    (tmp_path / "bomb.csv.gz").write_bytes(gzip.compress(ZEROS) * 100)
    with pytest.raises(InputError, match=r"bomb.csv.gz unpacks to over 250 MB"):
        unpack(tmp_path / "bomb.csv.gz", tmp_path)


def test_a_zip_bomb_is_refused_before_anything_is_written(tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(26):
            archive.writestr(f"{number}.csv", ZEROS)
    with pytest.raises(InputError, match="unpacks to over 250 MB"):
        unpack(tmp_path / "bomb.zip", tmp_path)
    assert not list(tmp_path.rglob("*.csv"))


def test_members_cannot_leave_the_scratch_folder(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("../../outside.csv", "id\n1\n")
    (file,) = unpack(tmp_path / "a.zip", scratch)
    assert file.resolve().is_relative_to(scratch)
