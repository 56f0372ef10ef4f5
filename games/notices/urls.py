from django.urls import path

from games.notices import views, web_app

urlpatterns = [
    path("notices/", views.notice_settings, name="notice_settings"),
    path("notices/recent/", views.recent, name="recent_notices"),
    path("notices/quiet-hours/", views.quiet_hours, name="quiet_hours"),
    path("notices/browsers/", views.add_browser, name="add_browser"),
    path("notices/webhooks/", views.add_webhook, name="add_webhook"),
    path("notices/<id:destination_id>/", views.choose, name="choose_notices"),
    path("notices/<id:destination_id>/test/", views.trial, name="test_destination"),
    path("notices/<id:destination_id>/remove/", views.remove, name="remove_destination"),
    path("unsubscribe/<str:key>/", views.unsubscribe, name="unsubscribe"),
    path("manifest.webmanifest", web_app.manifest, name="manifest"),
    path("service-worker.js", web_app.service_worker, name="service_worker"),
]
