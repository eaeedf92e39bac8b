"""Runs the jobs of a GitHub workflow on this machine, as they stand in its YAML file.

A `run:` step is run as it is. For the few actions that our workflows use, there is a stand-in.
"""

import os
import re
import shutil
import subprocess
import tempfile
from itertools import product
from pathlib import Path

import yaml
from support import ROOT, needs

# What this process has because it is a test, and a job would not have.
NOT_INHERITED = ("PYTEST", "PYTHON", "MAKE", "MFLAGS", "BEAMBOOK", "VIRTUAL_ENV", "OMP_")


class JobFailed(Exception):
    pass


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    command = [needs("git"), *identity, "-c", "commit.gpgsign=false", *map(str, arguments)]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def python_folder(version):
    """The folder of the programs of that version of Python, which is fetched once."""
    home = ROOT / ".tools" / f"python-{version}"
    if not (home / "bin" / "python").exists():
        create = [needs("micromamba"), "create", "--quiet", "--yes", "--prefix", home]
        subprocess.run([*create, "--channel", "conda-forge", f"python={version}"], check=True)
    return home / "bin"


class Workflow:
    def __init__(self, repository, pages=None):
        """`pages` stands for GitHub Pages: it has a `base_url`, and serves its `folder`."""
        self.repository = Path(repository).resolve()
        self.pages = pages
        text = (self.repository / ".github/workflows/pages.yml").read_text("utf-8")
        self.jobs = yaml.safe_load(text)["jobs"]

    def matrix(self, name):
        """The values for each run of that job."""
        axes = self.jobs[name].get("strategy", {}).get("matrix", {})
        return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]

    def run(self, name):
        """The jobs that it needs, and then each run of the job itself."""
        needed = self.jobs[name].get("needs", [])
        for other in [needed] if isinstance(needed, str) else needed:
            self.run(other)
        for values in self.matrix(name):
            self.run_one(name, values)

    def run_one(self, name, values):
        assert self.jobs[name]["runs-on"] == "ubuntu-latest"
        with tempfile.TemporaryDirectory() as scratch:
            job = Job(self, Path(scratch), values)
            for step in self.jobs[name]["steps"]:
                job.take(step, seconds=60 * self.jobs[name]["timeout-minutes"])


class Job:
    def __init__(self, workflow, scratch, matrix):
        self.workflow = workflow
        self.workspace = scratch / "workspace"
        self.artifact = scratch / "artifact"
        self.context = {f"matrix.{name}": value for name, value in matrix.items()}
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)
        }
        if not shutil.which("sudo"):  # then this runs as root, and needs none
            (scratch / "sudo").write_text('#!/bin/sh\nexec "$@"\n')
            (scratch / "sudo").chmod(0o755)
            self.put_on_path(scratch)

    def put_on_path(self, folder):
        self.environment["PATH"] = f"{folder}{os.pathsep}{self.environment['PATH']}"

    def filled(self, value):
        return re.sub(r"\$\{\{ *(\S+) *\}\}", lambda found: self.context[found[1]], str(value))

    def take(self, step, seconds):
        assert step.keys() <= {"name", "id", "run", "env", "uses", "with"}, step
        if "run" in step:
            self.shell(step, seconds)
        else:
            inputs = {name: self.filled(value) for name, value in step.get("with", {}).items()}
            self.action(step["uses"].partition("@")[0], step.get("id"), inputs)

    def shell(self, step, seconds):
        own = {name: self.filled(value) for name, value in step.get("env", {}).items()}
        done = subprocess.run(
            ["bash", "-e", "-c", self.filled(step["run"])],
            cwd=self.workspace,
            env=self.environment | own,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=seconds,
        )
        if done.returncode:
            raise JobFailed(f"{step['run']}\n{done.stdout[-6000:]}\n{done.stderr[-3000:]}")

    def action(self, name, step_id, inputs):
        pages = self.workflow.pages
        match name:
            case "actions/checkout":
                git(".", "clone", "--depth=1", self.workflow.repository.as_uri(), self.workspace)
            case "actions/setup-python":
                self.put_on_path(python_folder(inputs["python-version"]))
            case "actions/configure-pages":
                self.context[f"steps.{step_id}.outputs.base_url"] = pages.base_url
            case "actions/upload-pages-artifact":
                hidden = shutil.ignore_patterns(".*")  # the real action leaves these out too
                shutil.copytree(self.workspace / inputs["path"], self.artifact, ignore=hidden)
            case "actions/deploy-pages":
                shutil.copytree(self.artifact, pages.folder)
            case _:
                raise NotImplementedError(f"There is no stand-in for the action {name}.")
