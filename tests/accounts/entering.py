from tests.accounts.factories import PASSWORD


def sign_up(client, name, page="/accounts/signup/", **fields):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields}
    return client.post(page, form)


def sign_in(client, name, password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": name, "password": password}, **extra)
