"""Following the Dockerfile without Docker, in a folder that stands in for the image's root.

This Python stands in for the base image. An instruction that is not known here fails the build.
"""

import json
import os
import re
import shlex
import shutil
import venv
from pathlib import Path
from string import Template

from dockerfile_parse import DockerfileParser
from pathspec import GitIgnoreSpec

from tests.support.processes.installs import PIP, run
from tests.support.processes.servers import ROOT, clean_environment

ABSOLUTE_PATH = re.compile(r"(?<![^\s=:\"'>])/(?=\w)")


def copy_context(folder):
    """Copy what Docker would be sent. Unlike git's, its patterns all match from the top."""
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    patterns = [re.sub(r"^!?", r"\g<0>/", line) for line in lines if line and line[0] != "#"]
    ignored = GitIgnoreSpec.from_lines(patterns)

    def left_out(parent, names):
        return [name for name in names if ignored.match_file(Path(parent, name).relative_to(ROOT))]

    return shutil.copytree(ROOT, folder, ignore=left_out)


class Image:
    def __init__(self, folder):
        self.root = folder / "root"
        self.context = copy_context(folder / "context")
        #: The last stage's instructions that only describe it, by name.
        self.declared = {}
        self.variables, self.workdir = {}, self.root
        self._stage = None
        steps = {
            "FROM": self._from,
            "ENV": self._env,
            "WORKDIR": self._workdir,
            "COPY": self._copy,
            "RUN": self._run,
        }
        for line in DockerfileParser(str(ROOT)).structure:
            match line["instruction"]:
                case "ARG" | "COMMENT":
                    pass
                case "CMD" | "ENTRYPOINT" | "EXPOSE" | "HEALTHCHECK" | "USER" | "VOLUME" as name:
                    self.declared[name] = line["value"]
                case name:
                    steps[name](line["value"])

    @property
    def start_command(self):
        return [*json.loads(self.declared["ENTRYPOINT"]), *json.loads(self.declared["CMD"])]

    def health_command(self, port):
        """The health check, with `port` in place of the one that the image exposes."""
        command = self.declared["HEALTHCHECK"].partition("CMD ")[2]
        command, found = re.subn(rf"\b{self.declared['EXPOSE']}\b", str(port), command)
        assert found, "the health check does not ask at the exposed port"
        return json.loads(command)

    def inside(self, text):
        """Move every absolute path in `text` under the stand-in root."""
        return ABSOLUTE_PATH.sub(f"{self.root}/", text)

    def _from(self, value):
        """Set the last stage aside, so that this one has only what it copies from there."""
        if self._stage:
            self.root.rename(self.root.with_name(f"stage-{self._stage}"))
        self._stage = value.split()[-1]
        base = self.root / "usr" / "local"
        venv.create(base, symlinks=True)
        pip = base / "bin" / "pip"
        pip.write_text(f'#!/bin/sh\nexec {shlex.join([*PIP, "--python", str(base)])} "$@"\n')
        pip.chmod(0o755)
        self.declared, self.workdir = {}, self.root
        self.variables = {"PATH": f"{base / 'bin'}:{os.defpath}"}

    def _env(self, value):
        for name, _, text in (pair.partition("=") for pair in shlex.split(value)):
            self.variables[name] = Template(self.inside(text)).substitute(self.variables)

    def _workdir(self, value):
        self.workdir /= self.inside(value)
        self.workdir.mkdir(parents=True, exist_ok=True)

    def _copy(self, value):
        *names, target = value.split()
        origin, target = self.context, self.workdir / self.inside(target)
        if names[0].startswith("--from="):
            origin = self.root.with_name(names.pop(0).replace("--from=", "stage-"))
        for source in (origin / name.lstrip("/") for name in names):
            if source.is_dir():
                shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
            else:
                shutil.copy(source, target)

    def _run(self, value):
        if value.startswith("useradd "):  # It would add a user to this machine.
            return
        assert re.match(r"(pip|uv) ", value), f"{value!r} might change more than its folder"
        environment = clean_environment(VIRTUAL_ENV="", PYTHONPATH="", **self.variables)
        run("sh", "-c", self.inside(value), cwd=self.workdir, env=environment)
