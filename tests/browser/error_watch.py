"""Runs inside the tests' server, and makes each page note its own errors in `sessionStorage`.

WebKit's driver can neither read the console nor run a script before a page's own.
"""

from contextlib import ExitStack
from unittest import mock

from django.http import HttpResponse
from django.template.base import TextNode
from django.template.loader import get_template
from django.urls import get_resolver, path

SCRIPT = """{
  const note = (text) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), text]);
  };
  addEventListener("error", ({ message, filename, lineno, target }) => {
    note(message ? `${message} (${filename}:${lineno})` : `Not loaded: ${target.outerHTML}`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => note(String(reason)));
  addEventListener("securitypolicyviolation", (breach) => note(breach.violatedDirective));
  console.error = (...words) => note(words.join(" "));
}"""
ANCHOR = '<meta charset="utf-8">'

_patches = ExitStack()


def start():
    route = path("watch.js", lambda request: HttpResponse(SCRIPT, content_type="text/javascript"))
    routes = get_resolver().url_patterns
    routes.insert(0, route)
    _patches.callback(routes.remove, route)
    texts = get_template("base.html").template.nodelist.get_nodes_by_type(TextNode)
    [head] = [text for text in texts if ANCHOR in text.s]
    watched = head.s.replace(ANCHOR, ANCHOR + '<script src="/watch.js"></script>')
    _patches.enter_context(mock.patch.object(head, "s", watched))


stop = _patches.close
