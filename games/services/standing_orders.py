from games.services.log import Log


def carry_out(log: Log) -> None:
    pass
