from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from atlantis_site.monitoring import views as monitoring
from atlantis_site.web import views
from games.desk.pages import no_shortcut

admin.site.site_header = admin.site.site_title = _("Atlantis administration")

handler404 = "atlantis_site.web.not_found.not_found"

urlpatterns = [
    # Admins sign in on the site's own page, which has rate limits.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("admin/r/<path:rest>", no_shortcut),
    path("admin/", admin.site.urls),
    path("accounts/", include("accounts.urls")),
    path("language/", views.switch_language, name="set_language"),
    path("healthz", monitoring.healthz, name="healthz"),
    path("metrics", monitoring.metrics),
    path("favicon.ico", views.favicon),
    path("", include("games.api.urls")),
    path("", include("games.urls")),
]
