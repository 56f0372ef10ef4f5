import secrets
from collections.abc import Collection
from datetime import datetime, timedelta, tzinfo
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names, time_zones

MAX_REASON_LENGTH = 300

_NUL = "\0"
"""No name has it, and PostgreSQL refuses even to look for it."""


class UserManager(BaseUserManager["User"]):
    def named(self, name: str) -> models.QuerySet["User"]:
        """The user, if any, whose name is this one however it is typed."""
        return self.none() if _NUL in name else self.filter(name_key=names.key(name))

    def partly_named(self, part: str) -> models.QuerySet["User"]:
        """Whatever its case and accents."""
        wanted = names.search_key(part)
        is_possible = wanted and _NUL not in wanted
        return self.filter(search_key__contains=wanted) if is_possible else self.none()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()

    async def aget_by_natural_key(self, username: str | None) -> "User":
        return await self.named(username or "").aget()

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(
        _("name"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=[names.validate],
        error_messages={"unique": names.TAKEN},
    )
    # Derived on save. Databases disagree about case beyond ASCII, so they compare this instead.
    name_key = models.TextField(unique=True, editable=False)
    search_key = models.TextField(default="", editable=False)
    name_taken = models.DateTimeField(null=True, editable=False, db_index=True)
    email = models.EmailField(_("mail address"), blank=True)
    is_active = models.BooleanField(_("may sign in"), default=True)
    is_staff = models.BooleanField(_("may use the admin"), default=False)
    date_joined = models.DateTimeField(_("joined"), default=timezone.now)
    is_guest = models.BooleanField(_("guest"), default=False, editable=False)
    is_bot = models.BooleanField(_("bot account"), default=False, editable=False)
    bot_since = models.DateTimeField(null=True, editable=False)
    is_hiding = models.BooleanField(default=False, editable=False)
    # When the worker next looks at whether this guest has been idle for too long.
    guest_expires = models.DateTimeField(null=True, editable=False, db_index=True)
    # Set from the moment that the account is closed, while it leaves its games.
    deletion_due = models.DateTimeField(null=True, editable=False, db_index=True)
    is_deleted_by_admin = models.BooleanField(default=False, editable=False)
    time_zone = models.CharField(_("time zone"), max_length=64, default=time_zones.DEFAULT)
    suspensions = models.PositiveIntegerField(_("times suspended"), default=0, editable=False)
    # Written for them to read. Empty for a suspension from before admins were told so.
    suspension_reason = models.CharField(
        _("reason given to them"), max_length=MAX_REASON_LENGTH, default="", editable=False
    )
    # Set while a suspended account is being taken out of its lobbies.
    withdrawal_due = models.DateTimeField(null=True, editable=False, db_index=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "email"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        indexes = [
            models.Index(
                fields=["search_key", "id"],
                condition=models.Q(is_active=True, is_guest=False),
                name="member_by_name",
            )
        ]

    def __str__(self) -> str:
        return self.display_name

    def save(self, **options: Any) -> None:
        self.username = names.tidy(self.username)
        self.name_key = names.key(self.username)
        self.search_key = names.search_key(self.username)
        fields = options.get("update_fields")
        if "username" in (fields or ()):
            derived = {"name_key", "search_key", "name_taken"}
            options["update_fields"] = {*options["update_fields"], *derived}
        if not self.pk:
            self.name_taken = timezone.now()
        elif fields is None or "username" in fields:
            for before in User.objects.filter(pk=self.pk).exclude(username=self.username):
                self.former_names.get_or_create(name=before.username)
                self.name_taken = timezone.now()
        super().save(**options)

    @property
    def display_name(self) -> str:
        """What others are shown. The label is part of it, so that plain text has it too."""
        return names.of_bot(self.username) if self.is_bot else self.username

    @property
    def zone(self) -> tzinfo:
        return time_zones.named(self.time_zone)

    @property
    def is_suspended(self) -> bool:
        return not self.is_active and self.deletion_due is None

    def get_session_auth_hash(self) -> str:
        # Sessions that a suspension ended stay ended when it is lifted.
        return f"{super().get_session_auth_hash()}:{self.suspensions}"

    def session_hash_before_suspension(self) -> str:
        return f"{super().get_session_auth_hash()}:{max(self.suspensions - 1, 0)}"

    def clean(self) -> None:
        super().clean()
        if not self.is_guest and names.is_for_guests(self.username):
            raise ValidationError({"username": names.FOR_GUESTS})

    def validate_unique(self, exclude: Collection[str] | None = None) -> None:
        super().validate_unique(exclude={"name_key", *(exclude or ())})
        namesakes = User.objects.named(self.username).exclude(pk=self.pk)
        if "username" not in (exclude or ()) and namesakes.exists():
            raise ValidationError({"username": ValidationError(names.TAKEN, code="unique")})


class FormerName(models.Model):
    """Shown to nobody. It is kept so that deleting the account can take it off tables too."""

    user = models.ForeignKey(User, models.CASCADE, related_name="former_names", db_index=False)
    name = models.CharField(max_length=names.MAX_LENGTH)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["user", "name"], name="one_former_name")]

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    """Lets a program use the API as its user. Revoking one deletes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(_("name"), max_length=40)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(_("made"), default=timezone.now)
    last_used = models.DateTimeField(_("last used"), null=True, blank=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class Admission(models.TextChoices):
    OPEN = "open", _("open to anyone")
    INVITED = "invited", _("by invitation")
    CLOSED = "closed", _("closed")


class SignUpPolicy(models.Model):
    """There is one at most. Without it, sign-up is open."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    admission = models.CharField(
        _("sign-up is"),
        max_length=10,
        choices=Admission,
        default=Admission.OPEN,
        help_text=_(
            "An invitation is the invite link of an open lobby, or a sign-up link. "
            "Play now makes guests only while sign-up is open to anyone, "
            "and an invite link unless sign-up is closed."
        ),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("sign-up policy")

    def __str__(self) -> str:
        return self.get_admission_display()


def new_link_token() -> str:
    return secrets.token_urlsafe(16)


def in_a_week() -> datetime:
    return timezone.now() + timedelta(weeks=1)


class SignUpLink(models.Model):
    """Lets people in while sign-up is by invitation."""

    note = models.CharField(_("for whom"), max_length=60)
    token = models.CharField(max_length=32, unique=True, default=new_link_token, editable=False)
    uses_left = models.PositiveSmallIntegerField(_("uses left"), default=1)
    expires = models.DateTimeField(_("expires"), default=in_a_week)

    class Meta:
        verbose_name = _("sign-up link")
        verbose_name_plural = _("sign-up links")

    def __str__(self) -> str:
        return self.note

    def get_absolute_url(self) -> str:
        return reverse("account_signup_by_link", args=[self.token])
