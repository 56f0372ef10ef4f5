import re

from games.engine.events import Event
from tests.tables import start_game


def test_the_schema_describes_every_reply_event_and_field_of_a_view(ada, bo):
    response = ada.get("/openapi.json")
    schemas = response.json()["components"]["schemas"]
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', response.text)) <= set(schemas)
    for operations in response.json()["paths"].values():
        for operation in operations.values():
            assert operation["responses"]["200"]["content"]["application/json"]["schema"]["$ref"]

    kinds = schemas["Entry"]["properties"]["events"]["items"]["discriminator"]["mapping"]
    assert set(kinds) == {kind.__name__ for kind in Event.__subclasses__()}
    view = ada.get(f"/games/{start_game(users=[ada.user, bo.user]).pk}/view").json()["view"]
    assert set(view) == set(schemas["SeatView"]["properties"])
    assert schemas["SeatView"]["properties"]["legal"]["items"] == {"type": "string"}


def test_the_reference_page_has_every_operation_and_no_dead_link(ada):
    page, schema = ada.get("/docs").text, ada.get("/openapi.json").json()
    assert all(f"<code>{path}</code>" in page for path in schema["paths"])
    assert "<code>any</code>" not in page
    linked = set(re.findall('href="#(type-[^"]+)"', page))
    assert {"type-SeatView", "type-Lost"} <= linked <= set(re.findall(' id="([^"]+)"', page))


def test_the_schema_states_each_range_and_the_refusals_that_any_operation_can_give(ada):
    schema = ada.get("/openapi.json").json()
    numbers = []
    for operations in schema["paths"].values():
        for operation in operations.values():
            assert {"400", "401", "413", "422", "429", "500"} <= set(operation["responses"])
            numbers += [parameter["schema"] for parameter in operation["parameters"]]
    for body in ("NewGame", "Submission", "Resignation"):
        numbers += schema["components"]["schemas"][body]["properties"].values()
    for shape in (each for field in numbers for each in field.get("anyOf", [field])):
        assert shape.get("type") != "integer" or {"minimum", "maximum"} <= set(shape)
