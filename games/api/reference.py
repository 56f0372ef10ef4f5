"""The OpenAPI schema as a plain page. Swagger UI would not meet WCAG, and needs a script."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from ninja import NinjaAPI
from ninja.openapi.docs import DocsBase

Json = dict[str, Any]


class Field(NamedTuple):
    name: str
    type: str
    description: str


class ReferencePage(DocsBase):
    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        schema = api.get_openapi_schema(path_params=kwargs)
        context = {
            "schema_url": self.get_openapi_url(api, kwargs),
            "operations": [
                {"method": method.upper(), "path": path, **operation, "fields": _parts(operation)}
                for path, operations in schema["paths"].items()
                for method, operation in operations.items()
            ],
            "types": {
                name: (shape.get("description", ""), _properties(shape), _type(shape))
                for name, shape in sorted(schema["components"]["schemas"].items())
            },
        }
        return render(request, "api/reference.html", context)


def _parts(operation: Json) -> list[Field]:
    """Its parameters, its body, and its answers by status."""
    described = [(each["name"], each) for each in operation.get("parameters", ())]
    if body := operation.get("requestBody"):
        described.append(("body", body))
    described += [(str(status), answer) for status, answer in operation["responses"].items()]
    return [
        Field(name, _type(_schema_of(part)), part.get("description", ""))
        for name, part in described
    ]


def _schema_of(part: Json) -> Json:
    holder: Json = part["content"]["application/json"] if "content" in part else part
    return dict(holder["schema"])


def _properties(shape: Json) -> list[Field]:
    properties = shape.get("properties", {}).items()
    return [Field(name, _type(each), each.get("description", "")) for name, each in properties]


def _type(shape: Json) -> SafeString:
    if reference := shape.get("$ref"):
        return format_html('<a href="#type-{0}">{0}</a>', reference.rpartition("/")[2])
    if choices := shape.get("anyOf") or shape.get("oneOf") or shape.get("allOf"):
        return SafeString(" | ".join(map(_type, choices)))
    if "enum" in shape:
        return escape(" | ".join(f'"{value}"' for value in shape["enum"]))
    if shape.get("items"):
        return format_html("[{}]", _type(shape["items"]))
    if isinstance(values := shape.get("additionalProperties"), dict):
        return format_html("{{key: {}}}", _type(values))
    if "minimum" in shape and "maximum" in shape:
        return escape("{type}, {minimum} to {maximum}".format_map(shape))
    if "maxLength" in shape:
        return escape("{type} of up to {maxLength} characters".format_map(shape))
    return escape(shape.get("type", "any"))
