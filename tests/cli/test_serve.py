import re
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

import pytest
from beambook import Mistake
from beambook.cli import serve_command
from beambook.course.course import load_course
from beambook.pages.on_demand import SiteOnDemand
from support import beambook, contents, refusal, table_file, write


def test_it_rebuilds_on_a_change_and_shows_a_mistake_without_stopping():
    write("t.csv", "context,token,p\n,first,1\n")
    command = [sys.executable, "-m", "beambook", "serve", "t.csv", "--port=0", "--widths=1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:

        def wait_for(words):
            return next(line for line in server.stderr if words in line)

        def get(path, **headers):
            connection = HTTPConnection("127.0.0.1", port, timeout=30)
            connection.request("GET", path, headers=headers)
            reply = connection.getresponse()
            return reply.status, reply.read().decode()

        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", wait_for("Serving"))[1])
            assert "first" in get("/t/")[1]
            write("t.csv", "context,token,p\n,first,-1\n")
            wait_for("Still serving")
            status, said = get("/t/")
            assert (status, "t.csv, line 2" in said) == (500, True)
            write("t.csv", "context,token,p\n,the second,1\n")
            assert "second" in get("/t/data.html")[1]
            assert [get(each)[0] for each in ("/t", "/style.css", "/../t.csv")] == [302, 200, 404]
            wait_for("checked its links")
            assert get("/", Host="example.org")[0] == 403
            assert "cannot be used" in refusal("serve", "t.csv", "--port", port)
        finally:
            server.kill()
    assert [path.name for path in Path().iterdir()] == ["t.csv"]


URL = "http://127.0.0.1:8000/"


def on_demand(front_page):
    table_file({"": {"a": 0.6, "b": 0.4}}, "data/t.json")
    write("content/index.md", f"---\ntitle: Home\n---\n{front_page}\n")
    write("content/files/notes.txt", "mine")
    runs = "runs:\n  k1: {width: 1}\nsamples:\n  s: {seed: 1}"
    write(
        "content/lessons/m.md",
        f"---\ntitle: M\ntable: t.json\n{runs}\n---\n{{{{ work_chart() }}}}\n",
    )
    return lambda: SiteOnDemand(load_course(Path()), URL)


def test_each_file_that_is_asked_for_first_is_what_a_build_writes():
    fresh_site = on_demand("Hello.")
    beambook("build", "--base-url", URL)
    built = {name: data for name, data in contents("site").items() if not name.startswith(".")}
    assert {"m/work.svg", "m/s/step-1.html", "links.html", "files/notes.txt"} < built.keys()
    assert [name for name, data in built.items() if fresh_site().file(name) != data] == []


def test_only_what_is_asked_for_is_rendered():
    site = on_demand("Hello.")()
    assert b"Hello." in site.file("index.html")
    assert site.file("favicon.ico") is None
    assert list(site.output.files) == ["index.html"]


def test_a_broken_link_is_found_when_the_rest_is_rendered():
    site = on_demand("[Go](m/k9/index.html)")()
    assert b"Go" in site.file("index.html")
    with pytest.raises(Mistake, match=r"line 4.*is not a file of this site"):
        while not site.is_finished:
            site.do_a_little()


def test_a_broken_link_stays_in_view_until_it_is_mended(monkeypatch):
    monkeypatch.setattr(serve_command, "QUIET", -1)
    on_demand("[Go](nowhere.html)")
    live = serve_command.LiveSite(lambda: load_course(Path()), [Path("content")], "it", URL)
    while live.work_while_idle():
        pass
    on_demand("Another sentence. [Go](nowhere.html)")
    with pytest.raises(Mistake, match="nowhere"):
        live.file_at("index.html")
    on_demand("Mended.")
    assert b"Mended." in live.file_at("index.html")
