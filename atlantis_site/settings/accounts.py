"""The settings for signing up, signing in and leaving."""

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
# Games last for weeks.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_SESSION_REMEMBER = True
# Guests are signed in too, and need these pages: our views send everyone else on.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
# Nobody has to verify an address to sign in. accounts/mail.py does the verifying.
ACCOUNT_EMAIL_VERIFICATION = "none"
# Were addresses unique, anyone could claim or probe for another's.
ACCOUNT_UNIQUE_EMAIL = False
# Every limit is an `Allowance`, beside the code that spends it.
ACCOUNT_RATE_LIMITS = False
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

# What accounts needs of games, which it may not import.
ACCOUNT_DELETER = "games.privacy.departure.delete_account"
ACCOUNT_INVITE_CHECK = "games.invitations.services.is_live_invite_link"
