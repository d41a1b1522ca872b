"""The page of `judge explain --html`, in a real browser."""

import shutil
from pathlib import Path

import pytest

from tests.support import BUGGY_CRANE, judge, problem, write

QUIET = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
)
CRANE_INPUT = "[[0]*5]*2 + [[0,1,0,0,0]]*3, [2]*4"
MARKUP = "</script><b id=made>$style &amp; <!--"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("there is no Chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET.split())


@pytest.fixture
def opened(browser):
    """Writes a page and opens it. It must ask for nothing but itself, and report no error."""
    requests, errors, pages = [], [], []

    def run(*arguments, **options):
        judge("explain", *arguments, "--html", "page.html")
        page = browser.new_page(offline=True, **options)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: errors.append(message.text))
        page.goto(Path("page.html").resolve().as_uri())
        pages.append(page)
        return page

    run.errors = errors
    yield run
    pages[0].close()
    assert len(requests) == 1 and errors == []


@pytest.fixture
def crane(opened):
    return lambda **options: opened(write("crane.py", BUGGY_CRANE), "--input", CRANE_INPUT, **options)


def line(page):
    return page.inner_text(".line.current .number")


def test_keys_buttons_and_slider_step(crane):
    page = crane()
    page.keyboard.press("ArrowLeft")
    assert line(page) == "2" and page.is_disabled("#back")
    page.click("#next")
    page.focus("#slider")
    page.keyboard.press("ArrowRight")
    assert line(page) == "4" and page.input_value("#slider") == "2"
    page.keyboard.press("End")
    assert line(page) == "17" and page.inner_text("#notes") == "returns 4"
    page.fill("#slider", "3")
    assert line(page) == "5" and page.inner_text("#variables .changed") == "move"
    page.click(".line:nth-child(15)")
    assert page.inner_text("#notes") == "board[2][1]: 1 -> 0"
    assert page.inner_text("#variables mark") == "0"


def test_the_finding_leads_to_the_line_and_its_picture(crane):
    page = crane()
    assert page.inner_text("#caption") == "At the start."
    page.click("#show-me")
    assert page.inner_text(".at-fault .number") == "15" and page.inner_text("mark.wrong") == "1"
    assert "The pair vanishes" in page.inner_text("#caption")
    assert page.locator(".stack .marked").count() == 2
    page.click("#later")
    assert page.inner_text("#caption").startswith("Move 3")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_follows_the_system_theme_until_switched(crane, scheme):
    page = crane(color_scheme=scheme, viewport={"width": 380, "height": 700})

    def is_dark():
        return int(page.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0]) < 100

    assert is_dark() == (scheme == "dark")
    page.click("#theme")
    assert is_dark() != (scheme == "dark")
    assert page.evaluate("document.documentElement.scrollWidth") <= 380


def test_the_policy_refuses_other_scripts(crane, opened):
    page = crane()
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in opened.errors.pop()


def test_source_values_prints_and_pictures_stay_text(opened):
    spec = f"""
        title: "{MARKUP}"
        statement: S
        params: {{s: str}}
        returns: str
        picture: draw.py
        examples: [{{args: {{s: "{MARKUP}"}}, expected: "{MARKUP}"}}]
    """
    draw = """
        from judge.pictures import frame, row, stack, tree
        def picture(s):
            yield frame(s, row(s, [s]), stack(s, [s]), tree(s, s, [(s, 1), (s, 2)], [2]), row(s, []))
    """
    problem(spec, draw=draw)
    source = f"def solution(s):\n    t = '{MARKUP}'\n    print(t)\n    raise ValueError(s)"
    page = opened(write("s.py", source), "-p", "p")
    assert page.inner_text("#printed") == ""
    page.keyboard.press("End")
    for part in (
        "h1",
        "#ending",
        "#code",
        "#notes",
        "#variables",
        "#printed",
        "#caption",
        "td",
        "svg",
        "#args",
    ):
        assert MARKUP in page.text_content(part)
    assert page.locator("#made").count() == 0
    assert page.locator("svg line").count() == 2 and page.text_content("svg .marked") == "2"


def test_a_cut_replay_says_so_and_ends_at_the_return(opened):
    source = "def solution(board, moves):\n    for i in range(9000):\n        t = i\n    return t"
    page = opened(write("crane.py", source), "--input", CRANE_INPUT)
    page.evaluate("show(steps.findIndex((step) => !step.line))")
    assert "steps are left out" in page.inner_text("#step-title")
    page.keyboard.press("End")
    assert page.inner_text("#notes") == "returns 8999"


def test_a_solution_with_no_lines_of_its_own(opened):
    page = opened(
        write("s.py", "from operator import concat as solution"), "-p", "crane", "--input", CRANE_INPUT
    )
    assert page.inner_text("#step-title") == "No line of the file ran." and page.is_hidden("#controls")
