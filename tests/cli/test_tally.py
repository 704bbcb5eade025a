import json

from tests.support.commands import run_kwatlab


def test_counts_each_face_and_notes_the_title(tmp_path):
    file = tmp_path / "rolls.csv"
    file.write_text("Class 7\nacting;counting\noyo;half\nx;\noyo;1\n", encoding="utf-16")
    result = run_kwatlab("tally", file, "--json")
    assert json.loads(result.stdout) == {
        "rolls": 3,
        "acting": {"oyo": 2, "rahi": 0, "řąha": 0, "poryą": 0, "xahąx": 1, "zerą": 0},
        "counting": {"mwi": 1, "řą": 0, "łi": 0, "łam": 1, "nanarą": 0, "pełinat": 0},
    }
    assert "title: row 1" in result.stderr
    # A Windows shell reads a pipe in its own code page.
    assert result.stdout.isascii()


def test_reads_standard_input_and_names_a_missing_file():
    table = run_kwatlab("tally", "-", input="face,count\noyo,3\nrahi,1").stdout
    assert "oyo 3 75.0% 16.7%" in " ".join(table.split())
    missing = run_kwatlab("tally", "nowhere.csv")
    assert (missing.returncode, missing.stdout) == (1, "")
    assert "Cannot read nowhere.csv" in missing.stderr


def test_names_the_option_for_each_reading_and_says_which_was_used():
    text = "1,2,3,4,5,6\n4,2,5,3,1,5"
    asked = run_kwatlab("tally", "-", "--dice", "1d6", "--json", input=text)
    assert (asked.returncode, asked.stdout) == (1, "")
    assert "--reading across  for 20 rolls" in asked.stderr
    assert "--reading list  for 12 rolls" in asked.stderr
    picked = run_kwatlab("tally", "-", "--dice", "1d6", "--json", "--reading", "across", input=text)
    assert json.loads(picked.stdout)["rolls"] == 20
    assert "Read as a tally, with the faces 1 to 6 across the top." in picked.stderr
