import re
import subprocess
import sys
from http.client import HTTPConnection
from pathlib import Path

from support import refusal, write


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
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", wait_for("Built"))[1])
            assert "first" in get("/t/")[1]
            write("t.csv", "context,token,p\n,first,-1\n")
            wait_for("Still serving")
            status, said = get("/t/")
            assert (status, "t.csv, line 2" in said) == (500, True)
            write("t.csv", "context,token,p\n,the second,1\n")
            wait_for("Built")
            assert "second" in get("/t/data.html")[1]
            assert [get(each)[0] for each in ("/t", "/style.css", "/../t.csv")] == [302, 200, 404]
            assert get("/", Host="example.org")[0] == 403
            assert "cannot be used" in refusal("serve", "t.csv", "--port", port)
        finally:
            server.kill()
    assert [path.name for path in Path().iterdir()] == ["t.csv"]
