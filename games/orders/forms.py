"""What a player may send about their own orders."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.core.fields import MultilineField
from games.engine.errors import BadNotation
from games.engine.notation import parse
from games.engine.pieces import COLOUR_OF, COLOURS, Explorer, number_of
from games.engine.state import View
from games.engine.survey import explorers_of
from games.orders.models import MAX_NOTES, MAX_TAG, Defence
from games.orders.plans import Wish
from games.wording.explorers import explorer_name

MAX_WISHES = 30


def read_wishes(data: QueryDict) -> list[Wish]:
    """Raises `ValueError` for anything that the plan's page cannot have sent."""
    rows = zip(data.getlist("piece"), data.getlist("target"), strict=True)
    try:
        actions = [parse(f"{piece} {target}") for piece, target in rows]
    except BadNotation as error:
        raise ValueError from error
    wishes = [action for action in actions if isinstance(action, Wish)]
    if len(wishes) != len(actions) or len(wishes) > MAX_WISHES:
        raise ValueError
    return wishes


class DefenceForm(forms.Form):
    defence = forms.ChoiceField(
        label=_("Play a tile that repels an attack"), choices=Defence, widget=forms.RadioSelect
    )
    defended = forms.MultipleChoiceField(
        label=_("Explorers to defend"), required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, view: View, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        assert view.viewer
        # One that has left play since the form was drawn is no reason to refuse it.
        shown = explorers_of(view, view.viewer)
        _offer(self.fields["defended"], _everyone(view) if self.is_bound else shown)


class NotesForm(forms.Form):
    notes = MultilineField(
        label=_("Notes on this game"),
        max_length=MAX_NOTES,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )


class TagForm(forms.Form):
    explorer = forms.ChoiceField(label=_("Explorer"))
    tag = forms.CharField(label=_("Tag"), max_length=MAX_TAG, required=False)

    def __init__(self, view: View, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _offer(self.fields["explorer"], _everyone(view) if self.is_bound else view.explorers)


def _everyone(view: View) -> list[Explorer]:
    return [*view.explorers, *view.safe, *view.lost]


def _offer(field: forms.Field, explorers: Iterable[Explorer]) -> None:
    assert isinstance(field, forms.ChoiceField)
    in_order = sorted(explorers, key=lambda name: (COLOURS.index(COLOUR_OF[name]), number_of(name)))
    field.choices = [(name, explorer_name(name)) for name in in_order]
