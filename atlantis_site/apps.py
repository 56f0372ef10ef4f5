from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "atlantis_site"

    def ready(self) -> None:
        from atlantis_site.sockets import sign_ins  # noqa: F401 (connects its receivers)
