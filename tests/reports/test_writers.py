"""Each export is read back with another library than the one that wrote it, where there is one."""

import csv
import io
import json
from datetime import datetime

import docx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from sessions.reports import document as doc
from sessions.reports.templatetags.report_text import spans
from sessions.reports.writers.drawing import as_png
from sessions.reports.writers.navigator import write_layer
from sessions.reports.writers.pdf import write_pdf
from sessions.reports.writers.sheets import write_csv, write_xlsx
from sessions.reports.writers.word import write_word
from tests.reports.samples import CHART, PLACES, document_saying

AWKWARD = {
    "accents": "Zoë Łukasiewicz-Nguyễn, Ελένη, Дмитрий",
    "arrows": "detect → contain ⇒ recover ↔ ✓ ≥ −2",
    "CJK": "备份失败 障害対応です 보안 훈련 應變計畫",
    "quotes": "\"Stop\", she said; 'now' “please”, <b>&amp;</b> {x} %s",
    "newlines": "first line\nsecond, line",
    "formula": '=HYPERLINK("x",1+1)',
}
awkward = pytest.mark.parametrize("words", AWKWARD.values(), ids=AWKWARD)


def pdf_text(content):
    return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)


def word_text(content):
    word = docx.Document(io.BytesIO(content))
    cells = [cell for table in word.tables for row in table.rows for cell in row.cells]
    return "\n".join(part.text for part in [*word.paragraphs, *cells])


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def sheet_of(content):
    return openpyxl.load_workbook(io.BytesIO(content)).active


@awkward
def test_words_survive_the_pdf(words):
    text = pdf_text(write_pdf(document_saying(words, title=words)))
    assert "".join(text.split()).count("".join(words.split())) == PLACES + 1
    assert "[U+" not in text


@awkward
def test_words_survive_word(words):
    assert word_text(write_word(document_saying(words, title=words))).count(words) == PLACES + 1


@awkward
def test_words_survive_the_workbook_as_text(words):
    cell = sheet_of(write_xlsx(document_saying(words)))["B2"]
    assert (cell.value, cell.data_type) == (words, "s")


@awkward
def test_words_survive_csv_in_one_cell(words):
    [row] = csv_rows(write_csv(document_saying(words)))
    assert row["Action"].removeprefix("'") == words
    assert (row["Due"], row["Status"]) == ("2027-03-01", "Open")


@awkward
def test_words_survive_the_layer(words):
    layer = json.loads(write_layer(document_saying("", title=words)))
    assert layer["name"] == words.replace("\n", " ")


@pytest.mark.parametrize("words", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1"])
def test_csv_holds_no_formula(words):
    [row] = csv_rows(write_csv(document_saying(words, title=words)))
    assert {row[column][0] for column in ("Action", "Finding", "Owner", "Exercise")} == {"'"}


def test_a_due_date_is_a_date_in_the_workbook():
    assert sheet_of(write_xlsx(document_saying("x")))["E2"].value == datetime.fromisoformat(
        "2027-03-01"
    )


def test_control_characters_are_shown_as_codes():
    document = document_saying("bell\x07nul\x00", title="esc\x1b", marking="\x08")
    shown = "bell[U+0007]nul[U+0000]"
    assert shown in pdf_text(write_pdf(document))
    assert shown in word_text(write_word(document))
    assert shown == sheet_of(write_xlsx(document))["B2"].value
    assert shown == csv_rows(write_csv(document))[0]["Action"]
    assert shown in spans(doc.typed("bell\x07nul\x00"))


def test_the_pdf_shows_and_explains_what_its_fonts_lack():
    text = " ".join(pdf_text(write_pdf(document_saying("well done 🎉"))).split())
    assert "well done [U+1F389]" in text
    assert "printed as its Unicode number: [U+1F389]" in text


def test_the_pdf_sets_hebrew_from_the_right():
    page = PdfReader(io.BytesIO(write_pdf(document_saying("אב גד")))).pages[1]
    to_unicode = page["/Resources"]["/Font"].values()
    codes = next(
        data
        for font in to_unicode
        if b"05D0" in (data := font.get_object()["/ToUnicode"].get_data())
    )
    # A font's characters are numbered in the order in which they were first drawn.
    assert sorted([b"05D0", b"05D1", b"05D2", b"05D3"], key=codes.index) == [
        b"05D3",
        b"05D2",
        b"05D1",
        b"05D0",
    ]


def test_shaping_one_script_does_not_garble_another():
    assert "备份失败" in "".join(pdf_text(write_pdf(document_saying("x备份失败です שלום"))).split())


def test_text_longer_than_a_page_is_kept_whole():
    words = "\n".join(f"line{number}x" for number in range(150))
    text = pdf_text(write_pdf(document_saying(words)))
    assert all(text.count(line) == PLACES for line in words.split())


def test_every_pdf_page_has_the_marking_and_links_lead_somewhere():
    reader = PdfReader(io.BytesIO(write_pdf(document_saying("x", marking="TLP:AMBER"))))
    assert all("TLP:AMBER" in page.extract_text() for page in reader.pages)
    assert [entry.title for entry in reader.outline] == ["Summary"]
    links = [note.get_object() for page in reader.pages for note in page.get("/Annots", [])]
    assert len(links) == 2
    assert all("/Dest" in link for link in links)
    assert "Ceiling ≥ 10" in reader.pages[1].extract_text()


def test_word_has_the_marking_the_chart_and_working_links():
    word = docx.Document(io.BytesIO(write_word(document_saying("x", marking="TLP:AMBER"))))
    assert word.sections[0].header.paragraphs[0].text == "TLP:AMBER"
    assert word.element.xpath("//wp:docPr/@descr") == ["Impact by round. It rose → 4."]
    assert word.element.xpath("//w:hyperlink/@w:anchor") == ["summary", "log_1_7"]
    assert word.element.xpath("//w:bookmarkStart/@w:name") == ["summary", "log_1_7"]


def test_a_chart_is_painted_where_its_shapes_are():
    picture = Image.open(io.BytesIO(as_png(CHART)))
    red, green, _blue = picture.getpixel((200, 60))
    assert red > 3 * green
    assert picture.getpixel((600, 60)) == (255, 255, 255)  # inside a circle with no fill


def test_the_layer_follows_format_4_5():
    layer = json.loads(write_layer(document_saying("x")))
    assert layer["versions"] == {"attack": "19", "navigator": "5.1.0", "layer": "4.5"}
    assert layer["domain"] == "enterprise-attack"
    assert layer["techniques"] == [
        {"techniqueID": "T1566", "score": 2, "comment": "Game 1\nGame 2"}
    ]
    assert "AML.T0051 LLM Prompt Injection (Revealed)" in [m["value"] for m in layer["metadata"]]


def test_markup_stays_text_on_the_page():
    assert spans(doc.text("<i>\n", doc.typed("<b>"))) == (
        '&lt;i&gt;<br><bdi class="typed tone-plain">&lt;b&gt;</bdi>'
    )


def test_a_document_is_stored_and_loaded_whole():
    document = document_saying(" ".join(AWKWARD.values()))
    assert doc.load(json.loads(json.dumps(doc.dump(document)))) == document


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.text(st.characters(exclude_categories=()), max_size=120))
def test_no_text_breaks_a_writer(words):
    document = document_saying(words, title=words, marking=words[:60])
    assert write_pdf(document).startswith(b"%PDF")
    assert "After-action report".upper() in word_text(write_word(document))
    assert sheet_of(write_xlsx(document)).max_row == 2
    assert len(csv_rows(write_csv(document))) == 1
    assert json.loads(write_layer(document))["domain"]
