"""Inviting several people at once: by ticking them, by a name, or by part of one."""

from collections.abc import Iterable
from urllib.parse import urlencode

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from accounts.forms import NameField
from accounts.models import User
from accounts.views import signed_in_user
from games.core.models import Game, Status
from games.core.pages import personal_form, personal_page
from games.invitations import people
from games.invitations import services as invitations
from games.invitations.views import explained

MOST_FOUND = 20


class NameForm(forms.Form):
    name = NameField(required=False)


@personal_page
def pick(request: HttpRequest, game_id: int) -> HttpResponse:
    user, form = signed_in_user(request), NameForm(request.GET)
    game = get_object_or_404(Game, pk=game_id, seats__user=user)
    if game.status != Status.LOBBY or game.is_shared or user.is_guest:
        return redirect(game)
    part = form.cleaned_data["name"] if form.is_valid() else ""
    if part:
        found = people.partly_named(user, part, MOST_FOUND + 1, game)
    else:
        found = people.played_with(user, MOST_FOUND, game)
    ticked = people.picked(user, request.GET.getlist("people"))
    context = {
        "game": game,
        "form": form,
        "part": part,
        "ticked": ticked,
        "offered": ticked + [person for person in found[:MOST_FOUND] if person not in ticked],
        "has_found": bool(found),
        "has_more": len(found) > MOST_FOUND,
    }
    return render(request, "invitations/pick.html", context)


@personal_form
def invite(request: HttpRequest, game_id: int) -> HttpResponse:
    """A name that is nobody's is taken for part of one, and leads to those who match."""
    user, form = signed_in_user(request), NameForm(request.POST)
    get_object_or_404(Game, pk=game_id, seats__user=user)
    ticked = people.picked(user, request.POST.getlist("people"))
    name = form.cleaned_data["name"] if form.is_valid() else None
    if "picked" in request.POST:
        name = ""  # There the box is for searching.
    named = User.objects.named(name).first() if name else None
    if "find" in request.POST or (name != "" and not named):
        sought = {"name": request.POST.get("name", "")[:100], "people": [one.pk for one in ticked]}
        page = reverse("games:pick_invitees", args=[game_id])
        return redirect(f"{page}?{urlencode(sought, doseq=True)}")
    if named and named not in ticked:
        ticked.append(named)
    if not ticked:
        messages.warning(request, _("Tick somebody, or give a name."))
    invite_all(request, game_id, ticked)
    return redirect("games:lobby", game_id)


def invite_all(request: HttpRequest, game_id: int, invitees: Iterable[User]) -> None:
    """One who cannot be invited does not hold up the others. The next page says how it went."""
    invited = []
    for invitee in invitees:
        with explained(request):
            invitations.invite_person(game_id, signed_in_user(request), invitee)
            invited.append(str(invitee))
    if len(invited) > 1:
        names = get_text_list([*invited], _("and"))
        messages.success(request, _("%(names)s have been invited.") % {"names": names})
    elif invited:
        messages.success(request, _("%(name)s has been invited.") % {"name": invited[0]})
