import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.views.defaults import server_error
from pytest_django.asserts import assertContains

pytestmark = pytest.mark.django_db


def test_pages_may_load_nothing_from_elsewhere_and_may_not_be_framed(client):
    headers = client.get("/accounts/login/").headers
    assert set(headers["Content-Security-Policy"].split("; ")) == {
        "default-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "object-src 'none'",
    }
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"


def test_a_missing_page_says_so(client):
    assertContains(client.get("/no/such/page/"), "no such page", status_code=404)


def test_an_unknown_host_is_refused_with_advice(client):
    page = client.get("/accounts/login/", headers={"Host": "elsewhere.example"})
    assertContains(page, "ATLANTIS_ALLOWED_HOSTS", status_code=400)


def test_a_form_without_its_token_is_refused():
    page = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assertContains(page, "form has expired", status_code=403)


def test_a_large_upload_is_refused(client):
    upload = SimpleUploadedFile("large", b"x" * 256 * 1024)
    assertContains(client.post("/accounts/login/", {"f": upload}), "256 KB", status_code=413)


def test_the_page_for_a_fault_needs_no_database(rf, django_assert_num_queries):
    with django_assert_num_queries(0):
        assertContains(server_error(rf.get("/")), "The fault is ours", status_code=500)
