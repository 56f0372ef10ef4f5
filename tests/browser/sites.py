"""The server that browser tests use. Its other half is site_process.py."""

from multiprocessing import Pipe

from atlantis_site.installation import data_dir
from tests.servers import PATIENCE, Server


class SeededServer(Server):
    """It deals the same games on every run, and its bots do not pause."""

    def __init__(self, directory, **options):
        super().__init__(directory, **{"ATLANTIS_BOT_PACE": "0"} | options)

    def furnish(self):
        super().furnish()
        # The secret of a game against bots follows from the key.
        (self.data_dir / data_dir.KEY_FILE).write_text("the key of every seeded server")

    def launch(self):
        self.connection, its_end = Pipe()
        with its_end:
            return self.spawn(
                ["-m", "tests.browser.site_process"],
                env=self.environment | {"TESTS_CONNECTION": str(its_end.fileno())},
                pass_fds=[its_end.fileno()],
            )

    def shell(self, code):
        """Inside the running server, which spares each piece of code Django's start-up."""
        self.connection.send(code)
        assert self.connection.poll(PATIENCE), "The server does not answer"
        printed, failure = self.connection.recv()
        assert not failure, failure
        return printed.strip()


class SharedServer:
    """Lends one server to test after test, and empties it in between."""

    def __init__(self, tmp_path_factory):
        self.tmp_path_factory = tmp_path_factory
        self.server = None

    def lend(self):
        if not self.server:
            self.server = SeededServer(self.tmp_path_factory.mktemp("site"))
            self.settings = dict(self.server.environment)
            self.server.start()
        return self.server

    def take_back(self):
        """A server that was left stopped, changed or failing is not lent again."""
        server, self.server = self.server, None
        try:
            if server.process.poll() is None and server.environment == self.settings:
                server.shell("start_afresh()")
                self.server = server if "Traceback" not in server.output else None
        finally:
            if not self.server:
                server.kill()
        assert "Traceback" not in server.output, server.output

    def close(self):
        if self.server:
            self.server.kill()
