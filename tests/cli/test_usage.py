"""`longodds usage`, on data folders and on exports as they come back from a spreadsheet."""

import csv
import io
import json
import re
import shutil
import tracemalloc

import pytest

from game.cli.main import main
from game.storage.kiosk.usage_csv import CSV_LIMIT, usage_csv
from game.storage.usage import Use
from tests.storage.playing import SAMPLES

RELEASED, NAMED = (SAMPLES / f"usage-v{version}.csv" for version in (1, 2))
HEADINGS, *LINES = RELEASED.read_text().splitlines()
DAYS = [("2027-01-30", 15, 3452), ("2027-01-31", 7, 1290), ("2027-02-01", 3, 396)]


@pytest.fixture
def save(tmp_path):
    def save(name, lines, cabinet=None):
        rows = [HEADINGS, *lines]
        if cabinet:
            rows = [f"{HEADINGS},cabinet", *(f"{line},{cabinet}" for line in lines)]
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("\n".join(rows), "utf-8")
        return tmp_path / name

    return save


@pytest.fixture
def usage(capsys):
    def usage(*arguments, doubt=""):
        assert main(["usage", *map(str, arguments), "--json"]) == 0
        out, err = capsys.readouterr()
        assert doubt in err and bool(doubt) == bool(err)
        return json.loads(out)["rows"]

    return usage


def days(rows):
    return [(row["period"], row["visitors"], row["seconds"]) for row in rows]


def visitors(rows):
    names = dict.fromkeys(row["cabinet"] for row in rows)
    return {name: sum(row["visitors"] for row in rows if row["cabinet"] == name) for name in names}


def test_each_version_of_the_export_by_each_period(usage):
    assert days(usage(RELEASED)) == days(usage(NAMED)) == DAYS
    assert usage(RELEASED, "--by", "hour")[3]["period"] == "2027-02-01 09"
    assert usage(NAMED, "--by", "month")[0] == {
        **{"cabinet": "Café", "period": "2027-01"},
        **{"visitors": 22, "games": 32, "wins": 10, "seconds": 4742},
    }


def test_the_table_ends_with_the_total(capsys):
    assert main(["usage", str(NAMED)]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split() == ["Total", "25", "35", "11", "86"]


def test_data_folders_of_an_earlier_release_are_named_after_themselves(usage, tmp_path):
    folder = shutil.copytree(SAMPLES / "folder-v1" / "kiosk", tmp_path / "foyer")
    before = (folder / "longodds.db").read_bytes()
    assert [*visitors(usage(folder, folder / "longodds.db"))] == ["foyer"]
    assert (folder / "longodds.db").read_bytes() == before


@pytest.mark.parametrize("cabinet", [None, "Hall"])
@pytest.mark.parametrize("order", [1, -1])
def test_an_hour_that_was_exported_unfinished_counts_once_and_whole(usage, save, cabinet, order):
    early = save("early.csv", [LINES[0], "2027-01-30,14,2,3,0,100"], cabinet)
    files = [early, save("late.csv", LINES, cabinet)][::order]
    assert days(rows := usage(*files)) == DAYS and [*visitors(rows)] == [cabinet or files[0].stem]


def test_released_exports_that_differ_are_different_cabinets_whatever_their_names(usage, save):
    other = ["2027-01-30,10,1,1,0,60", *LINES[1:]]
    files = save("a/u.csv", LINES), save("b/u.csv", other), save("c.csv", ["2028-01-01,9,4,4,4,4"])
    assert visitors(usage(*files)) == {"c": 4, "u": 25, "u (2)": 23}


def test_an_export_of_the_first_hour_and_one_that_bridges_two_others_count_once(usage, save):
    first_hour, late = save("a.csv", ["2027-01-30,10,1,1,0,5"]), save("b.csv", LINES[2:])
    assert visitors(usage(first_hour, late, save("c.csv", LINES))) == {"a": 25}


def test_a_cabinet_is_followed_through_an_upgrade_and_its_naming(usage, save):
    unnamed = save("b.csv", LINES[:4], "cabinet-0a1b2c3d")
    assert visitors(usage(save("a.csv", LINES[:2]), unnamed, NAMED)) == {"Café": 25}


def test_a_passer_by_at_two_cabinets_does_not_make_them_one(usage, save):
    one = save("a.csv", ["2027-01-30,9,1,0,0,0", "2027-01-30,20,4,5,1,600"], "Foyer")
    other = save("b.csv", ["2027-01-30,9,1,0,0,0", "2027-01-30,12,2,2,0,90"], "cabinet-0a1b2c3d")
    assert visitors(usage(one, other, doubt="both are counted")) == {
        "Foyer": 5,
        "cabinet-0a1b2c3d": 3,
    }


def test_a_name_that_a_spreadsheet_filled_down_is_refused(tmp_path, capsys):
    rows = (f"2027-01-30,9,1,0,0,0,Foyer {number}" for number in range(600))
    (path := tmp_path / "a.csv").write_text("\n".join([f"{HEADINGS},cabinet", *rows]))
    assert main(["usage", str(path)]) == 1 and "500 cabinets" in capsys.readouterr().err


def test_namesakes_and_a_renamed_cabinet_are_pointed_out(usage, save):
    namesake = save("a.csv", ["2027-01-30,10,9,0,0,0", LINES[1]], "Café")
    assert visitors(usage(namesake, NAMED, doubt="give each its own name")) == {"Café": 31}
    renamed = save("b.csv", LINES, "Bar")
    assert visitors(usage(renamed, NAMED, doubt="renamed")) == {"Bar": 25, "Café": 25}


def test_a_stick_is_a_source_and_the_sum_by_hour_reads_back(usage, save, tmp_path, capsys):
    save("longodds-usage-a-2027-02-01.csv", LINES[:1], "A")
    save("longodds-usage-b-2027-02-01.csv", LINES[1:], "B")
    assert main(["usage", str(tmp_path), "--by", "hour", "--csv"]) == 0
    (tmp_path / "all.csv").write_text(capsys.readouterr().out)
    assert visitors(usage(tmp_path / "all.csv", tmp_path)) == {"A": 3, "B": 22}


def dated(pattern):
    return lambda text: re.sub(r"20(\d\d)-0(\d)-(\d\d)", pattern, text)


@pytest.mark.parametrize(
    "resaved",
    [
        dated(r"\2/\3/20\1"),
        dated(r"\3/0\2/\1"),
        dated(r"20\1/\2/\3 0:00"),
        lambda text: dated(r"\3.0\2.20\1")(text).replace(",", ";").replace("2842", "2.842,00"),
        lambda text: text.replace("2027-01-30", "46417").replace("2027-01-31", "31-Jan-27"),
        lambda text: text.replace("2842", '"2,842"').replace("610", "610.0"),
        lambda text: "sep=;\nUsage;;\n" + text.replace(",", ";").title() + ";;;\nTotal;;25\n",
        lambda text: "".join(f'"{line}"\n' for line in text.splitlines()),
        lambda text: text.replace(",", "\t") * 2,
    ],
)
@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_spreadsheet_may_save_it_again(usage, tmp_path, resaved, encoding):
    (file := tmp_path / "u.csv").write_text(resaved(NAMED.read_text("utf-8")), encoding)
    assert usage(file) == usage(NAMED)


def test_the_date_in_the_files_name_settles_whether_days_come_first(usage, save):
    file = save("longodds-usage-2027-02-03.csv", ["03/02/2027,9,1,1,1,1"])
    assert days(usage(file)) == [("2027-02-03", 1, 1)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("01/02/2027,9,1,1,1,1", "either the day or the month may come first"),
        ("2027-02-30,9,1,1,1,1", "line 2: date must be like 2027-01-31"),
        ("27/01/05,9,1,1,1,1", "line 2: date must be like 2027-01-31"),
        ("2027-02-01,24,1,1,1,1", "line 2: hour must be from 0 to 23"),
        ("2027-02,,1,1,1,1", "line 2: it has no hour"),
        ("2027-02-01,9,-1,1,1,1", "line 2: visitors must be a whole number"),
        ("2027-02-01,9,1,1", "line 2: wins must be a whole number"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(save, capsys, line, cause):
    assert main(["usage", str(NAMED), str(save("bad.csv", [line]))]) == 1
    out, err = capsys.readouterr()
    assert f"bad.csv: {cause}" in err.replace("in dates such as '01/02/2027', ", "") and not out


@pytest.mark.parametrize(
    "name", ["=1+1", "+49", "-x", "@a", "007", "Mar 2", "true", "'Tis", 'a;=1, "b"', "a;'b", "東館"]
)
def test_a_name_stays_text_in_a_spreadsheet_and_comes_back_whole(usage, tmp_path, name):
    text = usage_csv({name: {"2027-01-30 10": Use(1)}})
    for delimiter in ",;":
        cells = [*csv.reader(io.StringIO(text), delimiter=delimiter)][1]
        assert not any(cell.startswith(tuple("=+-@")) or cell in ("007", "Mar 2") for cell in cells)
    (tmp_path / "u.csv").write_text(text, "utf-8")
    assert visitors(usage(tmp_path / "u.csv")) == {name: 1}


def test_a_file_past_the_limit_is_refused_without_being_read(tmp_path, capsys):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(20 * CSV_LIMIT)
    tracemalloc.start()
    code = main(["usage", file.name])
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert code == 1 and "the limit is 8 MB" in capsys.readouterr().err and most < 2 * CSV_LIMIT
