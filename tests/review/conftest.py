from tests.advice.conftest import consulting_in_this_process  # noqa: F401
