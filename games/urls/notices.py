from django.urls import path

from games.views import notices, web_app

urlpatterns = [
    path("notices/", notices.notice_settings, name="notice_settings"),
    path("notices/recent/", notices.recent, name="recent_notices"),
    path("notices/quiet-hours/", notices.quiet_hours, name="quiet_hours"),
    path("notices/browsers/", notices.add_browser, name="add_browser"),
    path("notices/webhooks/", notices.add_webhook, name="add_webhook"),
    path("notices/<id:destination_id>/", notices.choose, name="choose_notices"),
    path("notices/<id:destination_id>/test/", notices.trial, name="test_destination"),
    path("notices/<id:destination_id>/remove/", notices.remove, name="remove_destination"),
    path("unsubscribe/<str:key>/", notices.unsubscribe, name="unsubscribe"),
    path("manifest.webmanifest", web_app.manifest, name="manifest"),
    path("service-worker.js", web_app.service_worker, name="service_worker"),
]
