"""The inspector, in a real browser."""

import os
import shutil
import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from helpers import DEMO, DYBBT
from ros_helpers import Children, probing
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.long
QUIET = ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-sync")
MARKUP = "<img src=x onerror=\"document.title='taken'\"><b>hello</b>"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.fail("This needs chromium and chromedriver on PATH: apt install chromium chromium-driver.")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in (*QUIET, "disable-component-update", "window-size=1280,1010", *["no-sandbox"] * (os.geteuid() == 0)):
        options.add_argument(f"--{flag}")
    options.add_argument(f"--user-data-dir={tmp_path_factory.mktemp('profile')}")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


@pytest.fixture(scope="module")
def robot(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    settings = (f"inspector_port={port}", "tau=1e6", "audio_source=topic", "speaker=false", "verifier_deadline_s=60")
    with Children(tmp_path_factory.mktemp("up")) as children, probing() as probe:
        children.run(*DYBBT, "up", "hotel", "--inspector", *(f"--set={setting}" for setting in settings))
        probe.wait_until_active("manager", "inspector", "vision")
        probe.show(DEMO / "table.png")
        yield probe, f"http://127.0.0.1:{port}"


def text(browser, name):
    return browser.find_element(By.ID, name).text


def say(browser, words, expected):
    browser.find_element(By.ID, "words").send_keys(words + "\n")
    WebDriverWait(browser, 60).until(lambda _: expected in text(browser, "turns"))


def test_it_shows_each_turns_reasons(browser, robot, tmp_path):
    browser.get(robot[1])
    say(browser, "What colour is the ball?", "It is red.")
    say(browser, "Please bring a towel to the gym.", "I will bring the towel")
    say(browser, "Yes. ", "on its way")
    say(browser, "I use a wheelchair.", "I see.")
    say(browser, "Take me to the spa.", "avoid stairs")
    WebDriverWait(browser, 60).until(lambda _: "(inferred)" in text(browser, "beliefs"))
    WebDriverWait(browser, 60).until(lambda _: browser.find_element(By.ID, "camera").get_property("naturalWidth"))
    browser.save_screenshot(os.environ.get("INSPECTOR_SCREENSHOT") or tmp_path / "inspector.png")
    shown = {
        "activations": "task guide",
        "cognitive": "System 2 ran: this state is unfamiliar",
        "plans": "proactive",
        "examinations": "step_free = yes",
        "stages": "verifier",
        "health": "manager",
    }
    assert [name for name, words in shown.items() if words not in text(browser, name)] == []
    browser.find_elements(By.CLASS_NAME, "turn")[0].click()
    assert "pomdp" in text(browser, "decision")
    fetched = browser.execute_script("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert [name for name in fetched if not name.startswith(robot[1])] == []


def test_what_a_user_says_stays_text(browser, robot):
    browser.get(robot[1])
    say(browser, MARKUP, MARKUP)
    assert (browser.title, browser.find_elements(By.CSS_SELECTOR, "#turns img, #turns b")) == ("dybbt inspector", [])


def test_another_page_can_neither_talk_nor_listen(browser, robot, tmp_path):
    probe, url = robot
    (tmp_path / "index.html").write_text("<title>another page</title>")
    attempt = """
        const [url, done] = arguments;
        fetch(url + "/say", {method: "POST", mode: "no-cors", body: "from another page"}).catch(() => {})
            .then(() => fetch(url + "/turns")).then((reply) => reply.text()).then(done, () => done("refused"));
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        browser.get(f"http://127.0.0.1:{other.server_port}")
        assert browser.execute_async_script(attempt, url) == "refused"
        other.shutdown()
    probe.type("goodbye")
    heard = []
    while heard[-1:] != ["goodbye"]:
        heard.append(probe.reply().heard)
    assert "from another page" not in heard
