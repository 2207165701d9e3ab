import pytest

from cards.markup import first_sentence, to_html


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("One.(Citation: A (b) c)(Citation: D) Two.", "One. Two."),
        ("Run <code>a_*b* <c> &amp; `d`</code>", "Run <code>a_*b* &lt;c&gt; &amp; `d`</code>"),
        ("As <username>, <b>now</b>", "As &lt;username&gt;, <b>now</b>"),
        (
            "[A](/techniques/T9)",
            '<a href="https://atlas.mitre.org/techniques/T9" rel="noopener noreferrer">A</a>',
        ),
    ],
)
def test_the_publishers_markup_is_rendered(markdown, html):
    assert to_html(markdown).strip() == f"<p>{html}</p>"


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        "<b onclick=alert(1)>x</b>",
        "[x](javascript:alert(1))",
        "[x](data:image/png;base64,AAAA)",
        "![x](https://example.org/pixel.png)",
        "<code></code><img src=x></code>",
    ],
)
def test_nothing_runs_or_loads(markdown):
    html = to_html(markdown)
    assert not [
        part for part in ("<script", "<img", "<b on", '"javascript', '"data') if part in html
    ]


def test_a_first_sentence_is_plain_and_short():
    assert (
        first_sentence("Use [R&D](https://example.org), e.g. Labs. More.") == "Use R&D, e.g. Labs."
    )
    assert len(first_sentence("word " * 500)) <= 220
