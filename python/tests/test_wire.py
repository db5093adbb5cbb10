import os
import signal
import socket
import threading

import pytest

from roadstage.sumo.wire import Refused, exchange, read_result


@pytest.mark.skipif(os.name != "posix", reason="needs pthread_kill")
def test_a_ctrl_c_leaves_none_of_our_answer_for_the_script():
    ours, sumo = socket.socketpair()
    was_heard = threading.Event()

    def on_signal(*_):
        was_heard.set()
        raise KeyboardInterrupt

    def answer_in_two_parts():
        sumo.recv(100)
        sumo.sendall(b"\0\0\0\x08ab")
        while not was_heard.wait(0.2):
            signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)
        sumo.sendall(b"cd" + b"the script's")

    before = signal.signal(signal.SIGUSR1, on_signal)
    with ours, sumo:
        threading.Thread(target=answer_in_two_parts).start()
        with pytest.raises(KeyboardInterrupt):
            exchange(ours, b"question")
        assert ours.recv(100) == b"the script's"
    signal.signal(signal.SIGUSR1, before)


def test_a_refusal_has_sumos_words():
    with pytest.raises(Refused, match="no"):
        read_result(b"\x09\xa4\xff\0\0\0\x02no", 0)
