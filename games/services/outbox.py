from games.services.log import Log


def record(log: Log) -> None:
    pass
