from typing import Any

from allauth.account import admin as allauth_admin  # noqa: F401 (registers EmailAddress)
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.db import transaction
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts import mail, passwords, ranks, resets, services, turns
from accounts.admin_forms import AddUserForm, ChangeUserForm, SetPasswordForm
from accounts.models import SignUpLink, SignUpPolicy, User
from accounts.views import signed_in_user

# An address is edited on its user's page, which keeps allauth's copy in step.
admin.site.unregister(EmailAddress)

RANK_FIELDS = ["is_staff", "is_superuser", "groups", "user_permissions"]
NEW_PASSWORD = "atlantis.new_password"


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    add_form, form, change_password_form = AddUserForm, ChangeUserForm, SetPasswordForm
    list_display = ["username", "email", "date_joined", "last_login", "is_active", "is_staff"]
    list_filter = ["is_active", "is_staff", "is_guest"]
    search_fields = ["username"]
    search_help_text = _("Part of a name or of a mail address.")
    ordering = ["name_key"]
    readonly_fields = [
        "date_joined",
        "last_login",
        "is_bot",
        "standing",
        "suspensions",
        "suspension_reason",
    ]
    actions = ["make_reset_links"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the filters that the list offers."""
        return lookup.removesuffix("__exact") in self.list_filter

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        if term := search_term.strip():
            queryset &= User.objects.partly_named(term) | User.objects.filter(email__icontains=term)
        return queryset, False

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        # A read-only page would print the password's whole hash.
        password = ["password"] if self.has_change_permission(request, obj) else []
        standing = ["standing", *(["suspension_reason"] if obj.suspension_reason else [])]
        return [
            (
                None,
                {"fields": ["username", *password, "email", "date_joined", "last_login", "is_bot"]},
            ),
            (_("Permissions"), {"fields": [*standing, "suspensions", *RANK_FIELDS]}),
        ]

    @admin.display(description=_("standing"))
    def standing(self, user: User) -> str:
        """Changed on a page that asks for a reason, and audits it."""
        state, deed, label = (
            (_("May sign in."), "suspend", _("Suspend…"))
            if user.is_active
            else (_("Suspended."), "reinstate", _("Reinstate…"))
        )
        page = reverse(f"admin:games_auditentry_{deed}", args=[user.pk])
        return format_html('{} <a href="{}">{}</a>', state, page, label)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # Or anyone who may edit users could promote an accomplice.
        return [*self.readonly_fields, *([] if request.user.is_superuser else RANK_FIELDS)]

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and (
            obj is None or request.user.is_superuser or ranks.outranks(signed_in_user(request), obj)
        )

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and (
            obj is None or ranks.outranks(signed_in_user(request), obj)
        )

    def add_view(self, request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponse:
        if request.method == "POST" and self.has_add_permission(request):
            request.META[NEW_PASSWORD] = passwords.hashed(request.POST.get("password1", ""))
        return super().add_view(request, *arguments, **options)

    def changeform_view(self, request: HttpRequest, *arguments: Any, **options: Any) -> Any:
        if request.method != "POST":
            return super().changeform_view(request, *arguments, **options)
        with transaction.atomic():
            # Before the user is read, or two superusers could each step down for the other.
            turns.take(turns.Turn.DELETING)
            return super().changeform_view(request, *arguments, **options)

    def save_model(
        self, request: HttpRequest, obj: User, form: ModelForm[User], change: bool
    ) -> None:
        if not change and form.cleaned_data["set_usable_password"]:
            obj.password = request.META[NEW_PASSWORD]
        elif not change:
            obj.set_unusable_password()
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            services.change_address(obj, obj.email.lower())

    def save_related(
        self, request: HttpRequest, form: ModelForm[User], formsets: Any, change: bool
    ) -> None:
        """A group's permissions are of use only in the admin, so joining one lets a person in."""
        user = form.instance
        before = set(user.groups.all())
        super().save_related(request, form, formsets, change)
        if not user.is_staff and set(user.groups.all()) - before:
            user.is_staff = True
            user.save(update_fields=["is_staff"])

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Django would list every private note and plan that goes with them."""
        may_not = {str(user) for user in objs if not self.has_delete_permission(request, user)}
        return [str(user) for user in objs], {str(_("users")): len(objs)}, may_not, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        # After the admin's own transaction, for it takes one for each of their games.
        transaction.on_commit(lambda: services.delete(obj, by_admin=True))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            self.delete_model(request, user)

    @admin.action(description=_("Make a password reset link"), permissions=["change"])
    def make_reset_links(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            if not ranks.outranks(signed_in_user(request), user):
                messages.error(request, _("You do not outrank %(name)s.") % {"name": user})
                continue
            if not resets.can_reset(user):
                refusal = _("%(name)s is suspended or a guest, so cannot sign in.")
                messages.error(request, refusal % {"name": user})
                continue
            self.log_change(request, user, "Made a password reset link.")
            site = mail.site_address(request)
            link = site + resets.path_for(user)
            news = _("Give this to %(name)s alone. It works once, within %(hours)d hours: %(link)s")
            messages.success(request, news % {"name": user, "hours": resets.HOURS, "link": link})
            if not site:
                advice = _("ATLANTIS_URL is not set: put this site’s address in front of that.")
                messages.warning(request, advice)


@admin.register(SignUpPolicy)
class SignUpPolicyAdmin(admin.ModelAdmin[SignUpPolicy]):
    radio_fields = {"admission": admin.VERTICAL}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: SignUpPolicy | None = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is nothing to list, so this leads to the one policy."""
        if not self.has_view_or_change_permission(request):
            return super().changelist_view(request, extra_context)
        policy, _is_new = SignUpPolicy.objects.get_or_create(pk=1)
        return redirect("admin:accounts_signuppolicy_change", policy.pk)


@admin.register(SignUpLink)
class SignUpLinkAdmin(admin.ModelAdmin[SignUpLink]):
    list_display = ["note", "link", "uses_left", "expires"]
    view_on_site = False

    @admin.display(description=_("link to send"))
    def link(self, obj: SignUpLink) -> str:
        return format_html('<a href="{0}">{1}{0}</a>', obj.get_absolute_url(), settings.SITE_URL)
