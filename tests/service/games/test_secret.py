from service.games.secret import secret

afresh = secret.__wrapped__  # as a new process would ask


def test_it_outlives_a_restart_and_differs_between_computers(monkeypatch, tmp_path):
    first = afresh()
    assert len(first) == 32 and afresh() == first
    monkeypatch.setenv("POG_DATA_DIR", str(tmp_path))
    assert afresh() != first


def test_replicas_can_be_given_one(monkeypatch):
    monkeypatch.setenv("POG_SECRET", "shared by all")
    assert afresh() == b"shared by all"


def test_a_folder_that_cannot_be_written_still_gives_one(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("POG_DATA_DIR", str(tmp_path / "file" / "data"))
    assert len(afresh()) == 32 and afresh() != afresh()
