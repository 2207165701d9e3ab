from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """A Lead. `is_staff` marks an admin."""
