import signal
import threading

import pytest

# A shell starts a job in the background with this signal ignored, and Python would leave it so.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _in_empty_folder_and_leaving_no_thread(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    for thread in threading.enumerate():
        if thread.name == "snakeg":
            thread.join(120)
            assert not thread.is_alive()
