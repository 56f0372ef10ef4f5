from games.urls import lobby, quick_start, rules, table

app_name = "games"

urlpatterns = [
    *lobby.urlpatterns,
    *quick_start.urlpatterns,
    *rules.urlpatterns,
    *table.urlpatterns,
]
