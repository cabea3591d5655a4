"""Hand-ins, from a student's Session to the teacher's table."""

import csv
import textwrap
from datetime import UTC, datetime, timedelta, timezone
from email.message import EmailMessage
from pathlib import Path

import pytest

from mazeviz.session.records.hand_in import begun_lessons, hand_in_text
from mazeviz.words import set_language
from tests.user import User

FIXTURES = Path(__file__).parents[1] / "fixtures"
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
QUESTION = '[[page]]\nmaze = "S..\\n..G"\ntask = {kind = "question", ask = "How far?", answer = "moves"}\n'


@pytest.fixture
def student(tmp_path):
    (file := tmp_path / "week.toml").write_text(f'title = "Week 1"\n{QUESTION * 2}')

    def student(*presses):
        user = User()
        user.session.host.lessons = [str(file)]
        user.choose("lessons", f"lesson:{file}")
        user.press(*presses)
        return user

    return student


@pytest.fixture
def hand_in(student):
    def hand_in(name, *presses, when=NOON):
        return hand_in_text(name, when, begun_lessons(student(*presses).session.host.storage))

    return hand_in


@pytest.fixture
def collect(run, tmp_path):
    def collect(files):
        (folder := tmp_path / "handed in").mkdir(exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        status, out, errors = run("collect", folder, "-o", table := tmp_path / "class.csv")
        assert status == 0, errors
        assert table.read_bytes().startswith(b"\xef\xbb\xbf")  # Excel needs it
        with table.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.reader(file))[1:], out, errors

    return collect


def test_a_student_is_named_once_and_hands_in_all_lessons_with_the_date(student, collect):
    user = student("answer:3", "next")
    user.session.host.lessons.append("wave")
    user.choose("lessons", "lesson:wave")
    user.press("next")
    user.choose("lessons", "hand_in")
    user.do(*user.view.request.command, {"student": " 王小明 "})
    text = user.view.request.text
    user.choose("lessons", "hand_in")
    assert [field.text for field in user.view.request.fields] == ["王小明"]
    ((name, date, finished, wave, _, week, wrong),), _, _ = collect({"a.txt": text})
    assert (name, finished, wave[:5], week, wrong) == ("王小明", "0", "0 of ", "1 of 2 tasks", "0")
    assert abs(datetime.fromisoformat(date) - datetime.now()) < timedelta(minutes=2)


def test_the_commonest_wrong_answers_are_printed_in_the_teachers_language(hand_in, collect):
    set_language("zh")
    files = {
        "a.txt": hand_in("A", "answer:None", "answer:3", "next", "answer:3", "finish_lesson"),
        "b.txt": hand_in("B", "answer:None", "answer:4"),
        "c.txt": hand_in("C", "answer:3", "next", "answer:4"),
    }
    set_language("en")
    rows, out, _ = collect(files)
    assert [(row[0], row[2], row[4]) for row in rows] == [("A", "1", "1"), ("B", "0", "2"), ("C", "0", "1")]
    lines = [line.strip() for line in out.splitlines()]
    at = next(at for at, line in enumerate(lines) if "Page 1" in line)
    assert [line[:6] for line in lines[at : at + 4]] == ["2 of 3", "2 × no", "1 × 4", "1 of 2"]
    assert "record of practice" in lines[-1]


def test_the_newest_counts_however_the_name_is_typed(hand_in, collect):
    later = (NOON + timedelta(hours=1)).astimezone(timezone(timedelta(hours=-8)))  # its clock shows less
    newer = hand_in("li  Wei", "answer:3", "next", "answer:3", "finish_lesson", when=later)
    rows, _, _ = collect({"1.txt": newer, "2.txt": hand_in("Ｌi wei", "answer:3")})
    assert [row[2] for row in rows] == ["1"]


def test_a_lesson_from_another_device_is_kept_and_needs_no_press_of_finish(hand_in, collect):
    phone = hand_in("A", "answer:3", "next", "answer:3")
    rows, _, _ = collect({"phone.txt": phone, "laptop.txt": hand_in_text("A", NOON + timedelta(days=1), [])})
    assert rows == [["A", "2027-03-02 12:00", "1", "finished", "0"]]


def as_a_mail(text, is_attached):
    mail = EmailMessage()
    mail.set_content("Here it is." if is_attached else text, cte="quoted-printable")
    if is_attached:
        mail.add_attachment(text.encode(), "application", "octet-stream", filename="work.txt")
    return mail.as_bytes()


def test_what_a_mail_program_does_changes_nothing(hand_in, collect):
    changes = {
        "plain.txt": str,
        "quoted.txt": lambda text: textwrap.indent(textwrap.indent(text, "> "), ">"),
        "wrapped.txt": lambda text: textwrap.indent(textwrap.fill(text, 37), "> "),
        "initials.txt": lambda text: textwrap.indent(text, "LW> "),
        "one_line.txt": lambda text: text.replace("\n", " "),
        "notepad.txt": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        "mail.eml": lambda text: as_a_mail(text, is_attached=False),
        "attached.eml": lambda text: as_a_mail(text, is_attached=True),
    }
    rows, _, errors = collect({name: change(hand_in(name, "answer:4")) for name, change in changes.items()})
    assert (errors, [row[0] for row in rows]) == ("", sorted(changes))
    assert len({tuple(row[1:]) for row in rows}) == 1


def test_what_cannot_be_read_is_named_and_the_rest_still_counts(hand_in, collect):
    whole, cut = hand_in("Whole", "answer:3"), hand_in("Cut short", "answer:3")
    files = {"all.txt": f"{cut[:-40]}\nThanks!\n{whole}", "photo.png": b"\x89PNG\0\xff", ".DS_Store": b"\0"}
    rows, _, errors = collect(files | {"later.txt": whole.replace("mazeviz1", "mazeviz2")})
    assert [row[0] for row in rows] == ["Whole"]
    damaged, newer, photo = errors.splitlines()
    assert ("Cut short" in damaged, "later.txt" in newer, "photo.png" in photo) == (True, True, True)


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "@x", "＝1+1", "0042", "3-4", "202701010000123"])
def test_a_name_stays_text_in_a_spreadsheet(hand_in, collect, name):
    assert collect({"a.txt": hand_in(name)})[0][0][0] == f"'{name}"


def test_hand_in_format_1_opens(collect):
    rows, _, _ = collect({"a.txt": (FIXTURES / "hand_in1.txt").read_bytes()})
    assert rows == [["2027001", "2027-03-01 12:00", "0", "1 of 2 tasks", "1"]]
