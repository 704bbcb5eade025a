import json
import os
import shutil

import pytest

from kwatlab import KwatlabError
from kwatlab.site.folder import LISTING, files_in, publish, require_writable
from tests.support.dashboards import REPOSITORY


def fill(folder, **texts):
    for name, text in texts.items():
        path = folder / name.replace("__", "/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def contents(folder):
    return {name: (folder / name).read_text() for name in files_in(folder) if name != LISTING}


def test_a_second_build_replaces_the_first_and_leaves_other_files_alone(tmp_path):
    target = fill(tmp_path / "site", CNAME="mine", pages__mine="mine")
    publish(fill(tmp_path / "first", index="1", pages__old="1", gone__deep__file="1"), target)
    publish(fill(tmp_path / "second", index="2", pages__new="2"), target)
    assert contents(target) == {
        "CNAME": "mine",
        "pages/mine": "mine",
        "index": "2",
        "pages/new": "2",
    }
    assert not (target / "gone").exists()


@pytest.mark.parametrize("mine", ["index", "pages", "index__inner"])
def test_a_file_in_the_way_is_named_and_nothing_is_written(tmp_path, mine):
    target = fill(tmp_path / "site", **{mine: "mine"})
    before = contents(target)
    with pytest.raises(KwatlabError, match=f"{mine.split('_')[0]} is in the site's way"):
        publish(fill(tmp_path / "built", about="1", index="1", pages__one="1"), target)
    assert contents(target) == before
    assert not (target / LISTING).exists()


def test_a_copy_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch):
    built, target = fill(tmp_path / "built", a="1", b="1"), tmp_path / "site"

    def fill_the_disk(_):
        if (target / "a").exists():
            raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_the_disk)
        with pytest.raises(KwatlabError, match="No space left on device"):
            publish(built, target)
    publish(built, target)
    assert contents(target) == {"a": "1", "b": "1"}


def test_an_edited_listing_removes_nothing_outside_the_folder(tmp_path):
    outside = fill(tmp_path, outside="mine") / "outside"
    listing = {"format": "kwatlab-site", "version": 1, "files": ["../outside", str(outside)]}
    target = fill(tmp_path / "site", **{LISTING: json.dumps(listing)})
    publish(fill(tmp_path / "built", index="1"), target)
    assert outside.read_text() == "mine"


def test_a_folder_listed_in_version_1_is_built_over(tmp_path):
    target = fill(tmp_path / "site", **{"index.html": "1", "dashboards__dice.html": "1"})
    shutil.copy(REPOSITORY / "tests/samples/site-v1.json", target / LISTING)
    publish(fill(tmp_path / "built", **{"index.html": "2"}), target)
    assert contents(target) == {"index.html": "2"}


@pytest.mark.parametrize("text", ["", '{"format": "kwatlab-site", "version": 1, "files": 3}'])
def test_a_damaged_listing_is_named(tmp_path, text):
    target = fill(tmp_path / "site", **{LISTING: text})
    with pytest.raises(KwatlabError, match=f"{LISTING}.*empty folder"):
        publish(fill(tmp_path / "built", index="1"), target)


def test_a_folder_is_tried_for_writing_and_left_as_it_was(tmp_path):
    (tmp_path / "notes.txt").touch()
    require_writable(tmp_path / "new" / "site")
    with pytest.raises(KwatlabError, match="a folder that you can write to"):
        require_writable(tmp_path / "notes.txt" / "site")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
