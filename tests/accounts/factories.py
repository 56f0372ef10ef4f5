import factory

from accounts.models import User

PASSWORD = "swim for the isle"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"player{number}")
    password = factory.django.Password(PASSWORD)
