from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.views import signed_in_user
from games.blocks import services as blocks
from games.core.pages import personal_form
from games.core.refusals import Refused


@personal_form
def block(request: HttpRequest, user_id: int) -> HttpResponse:
    other = get_object_or_404(User, pk=user_id)
    try:
        blocks.block(signed_in_user(request), other)
    except Refused as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("You have blocked %(name)s.") % {"name": other})
    return redirect("games:reports")


@personal_form
def unblock(request: HttpRequest, user_id: int) -> HttpResponse:
    other = get_object_or_404(User, pk=user_id)
    blocks.unblock(signed_in_user(request), other)
    messages.success(request, _("You have unblocked %(name)s.") % {"name": other})
    return redirect("games:reports")
