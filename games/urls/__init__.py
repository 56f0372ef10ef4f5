import games.urls.converters  # noqa: F401 (registers <id:…>, which the others use)
from games.urls import (
    advice,
    chat,
    clocks,
    history,
    invitations,
    lessons,
    lobby,
    notices,
    orders,
    profiles,
    quick_start,
    reports,
    rules,
    table,
)

app_name = "games"

urlpatterns = [
    *advice.urlpatterns,
    *chat.urlpatterns,
    *clocks.urlpatterns,
    *history.urlpatterns,
    *invitations.urlpatterns,
    *lessons.urlpatterns,
    *lobby.urlpatterns,
    *notices.urlpatterns,
    *orders.urlpatterns,
    *profiles.urlpatterns,
    *quick_start.urlpatterns,
    *reports.urlpatterns,
    *rules.urlpatterns,
    *table.urlpatterns,
]
