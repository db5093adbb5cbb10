import pytest

from roadstage.address import parse_address


@pytest.mark.parametrize("text, shown, login", [
    ("localhost", "mqtt://localhost:1883", (None, None)),
    ("mqtts://me:p@s/s#?@example.org", "mqtts://example.org:8883", ("me", "p@s/s#?")),
    ("ws://example.org/a@b", "ws://example.org:80/a@b", (None, None)),
    ("mqtt://me:100%25@example.org:7", "mqtt://example.org:7", ("me", "100%")),
])
def test_reads_an_address_as_the_manual_says(text, shown, login, monkeypatch):
    for name in ("USERNAME", "PASSWORD"):
        monkeypatch.delenv(f"ROADSTAGE_MQTT_{name}", raising=False)
    address = parse_address(text)
    assert (str(address), (address.username, address.password)) == (shown, login)


@pytest.mark.parametrize("text", ["http://me:secret@host", "mqtt://me:secret@host:port", "me:secret@"])
def test_a_refusal_does_not_repeat_the_password(text):
    with pytest.raises(ValueError, match="mqtt://HOST:PORT") as refusal:
        parse_address(text)
    assert "secret" not in str(refusal.value)
