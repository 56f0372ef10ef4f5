"""Each user's allowances, however many tokens they have."""

from django.conf import settings

from accounts.allowances import Allowance
from accounts.models import User


def spend(user: User, allowance: str = "request") -> None:
    Allowance(f"api_{allowance}", *settings.API_RATE_LIMITS[allowance]).spend(user.pk)
