import csv

from support.crops import figure

from tf_yolo_reid.report import identities

ALL_LOADED = "return [...document.images].map(image => image.naturalWidth > 0 && image.src.startsWith('data:'))"


def test_the_report_shows_each_crop_and_names_stay_text(cli, browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, camera = ["=1+1.png", "<img src=x onerror=alert(1)>.png"], '=HYPERLINK("x")</figure><b>'
    with (tmp_path / "list.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["path", "camera"], *([name, camera] for name in names)])
    for number, name in enumerate(names):
        figure(number).save(name)
    cli("identify", "list.csv", "--out", "run")
    browser.get((tmp_path / "run/report.html").as_uri())
    assert browser.title == "2 identities in 2 crops"
    assert browser.execute_script(ALL_LOADED) == [True, True]
    assert browser.find_element("tag name", "figcaption").get_attribute("textContent") == camera
    with (tmp_path / "run/identities.csv").open() as file:
        row = next(csv.DictReader(file))
    assert (row["path"], row["camera"]) == ("./=1+1.png", f"'{camera}")


def test_a_large_report_stays_bounded_and_says_so(cli, browser, tmp_path, monkeypatch):
    monkeypatch.setattr(identities, "MAX_THUMBNAILS", 4)
    cli("demo", "--out", tmp_path)
    browser.get((tmp_path / "report.html").as_uri())
    assert browser.execute_script(ALL_LOADED) == [True] * 4
    assert "The largest 4 are shown" in browser.find_element("tag name", "p").text


def test_the_evaluation_page_has_the_curve_and_the_strips(cli, browser, people, tmp_path):
    cli("eval", "--data", people, "--out", tmp_path)
    browser.get((tmp_path / "report.html").as_uri())
    assert [heading.text for heading in browser.find_elements("tag name", "h2")] == ["Best queries", "Worst queries"]
    assert browser.execute_script(ALL_LOADED) == [True] * (1 + 24 * 11)
    best = browser.find_element("class name", "strip").find_elements("tag name", "figure")
    assert [item.get_attribute("class") for item in best[:5]] == ["query", "right", "right", "right", "wrong"]
