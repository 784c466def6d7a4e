"""The inspector's guards. test/long has its page in a real browser."""

import threading

import httpx
import pytest

from dybbt_ros.inspector.journal import MOST_TURNS, Journal
from dybbt_ros.inspector.web import InspectorServer


@pytest.fixture
def page():
    said = []
    with InspectorServer(0, Journal(), lambda text: said.append(text) or True, lambda: b"") as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = "http://{}:{}".format(*server.server_address)
        with httpx.Client(base_url=url, trust_env=False) as client:
            yield client, url, said
        server.shutdown()


def test_its_own_page_can_talk(page):
    client, url, said = page
    assert url.startswith("http://127.0.0.1:")
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]
    assert (client.post("/say", content="Zoë", headers={"Origin": url}).status_code, said) == (204, ["Zoë"])
    assert (client.post("/say", content="x" * 5000, headers={"Origin": url}).status_code, len(said)) == (413, 1)


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://other.example", "Host": "other.example"},
    ],
)
def test_no_other_page_can(page, headers):
    client, _, said = page
    assert (client.post("/say", content="yes", headers=headers).status_code, said) == (403, [])


@pytest.mark.parametrize("headers", [{"Host": "other.example"}, {"Sec-Fetch-Site": "cross-site"}])
def test_no_other_page_can_read(page, headers):
    assert [page[0].get(path, headers=headers).status_code for path in ("/turns", "/camera")] == [403, 403]


def test_the_journal_is_bounded_and_gives_a_late_part_again():
    journal = Journal()
    for turn in range(2 * MOST_TURNS):
        journal.note("c", turn, "decision", {})
    news = journal.since(0, 0)
    journal.note("c", MOST_TURNS, "beliefs", [])
    assert (len(news["turns"]), [turn["key"] for turn in journal.since(news["version"], 0)["turns"]]) == (
        200,
        ["c-200"],
    )
