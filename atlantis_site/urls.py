from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy as _

from atlantis_site import views
from games.admin.shortcut import no_shortcut
from games.views.language import switch_language

admin.site.site_header = admin.site.site_title = _("Atlantis administration")

urlpatterns = [
    # Admins sign in on the site's own page, which has rate limits.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("admin/r/<path:rest>", no_shortcut),
    path("admin/", admin.site.urls),
    path("accounts/", include("accounts.urls")),
    path("language/", switch_language, name="set_language"),
    path("healthz", views.healthz, name="healthz"),
    path("metrics", views.metrics),
    path("favicon.ico", views.favicon),
    path("", include("games.api.urls")),
    path("", include("games.urls")),
]
