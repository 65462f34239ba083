import subprocess
import sys

BUSY_AT_EXIT = """
import itertools, sys, threading, time
from host.session.languages import encoder_for
from host.storage.settings import Settings

encoder, busy = encoder_for(Settings(), print, fetch=True), threading.Event()
assert encoder.ready

def encode_for_ever():
    for number in itertools.count():
        encoder.encode(f"sentence number {number}")
        busy.set()

class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

sys.modules["slow_exit"] = SlowExit()
threading.Thread(target=encode_for_ever, daemon=True).start()
busy.wait()
time.sleep(0.05)
"""


def test_leaving_while_another_thread_uses_the_encoder_does_not_abort():
    done = subprocess.run([sys.executable, "-c", BUSY_AT_EXIT], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
