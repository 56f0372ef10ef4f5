"""A request that was under way when its own account was deleted, as from another device."""

from django.contrib.auth import logout
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from games.core.locking import AccountGone
from games.core.pages import go


class DepartureMiddleware(MiddlewareMixin):
    """It gets what any later request would: the way to sign in."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        could_be_why = isinstance(error, AccountGone | DatabaseError | ObjectDoesNotExist)
        if not could_be_why or isinstance(error, OperationalError) or request.user.is_anonymous:
            return None
        if User.objects.filter(pk=request.user.pk, deletion_due=None).exists():
            return None
        logout(request)
        return go(request, reverse("account_login"))
