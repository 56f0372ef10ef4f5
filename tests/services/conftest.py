from tests.clocks import traveller

__all__ = ["traveller"]
