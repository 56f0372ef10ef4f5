from django.http import HttpRequest


def seed_and_commitment(request: HttpRequest) -> tuple[str, str]:
    """A browser's share in a draw, and the commitment that its page showed. Both may be empty."""
    return request.POST.get("seed", ""), request.POST.get("commitment", "")
