import uuid
from typing import Any, Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cards.models import Build
from sessions.scenarios.script import Script


class ScenarioQuerySet(models.QuerySet["Scenario"]):
    def visible_to(self, user: Any) -> Self:
        return self.filter(models.Q(owner=user) | models.Q(shared=True))

    def with_names(self) -> Self:
        return self.select_related("owner", "build").defer("build__content")


class Scenario(models.Model):
    """A Lead's script, and the build that it is always dealt from."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="scenarios")
    build = models.ForeignKey(Build, models.PROTECT, related_name="+")
    content = models.JSONField()
    shared = models.BooleanField(default=False)
    saved_at = models.DateTimeField(auto_now=True)

    objects = ScenarioQuerySet.as_manager()

    class Meta:
        ordering = ["-saved_at"]
        verbose_name_plural = _("saved scenarios")

    def __str__(self) -> str:
        return str(self.content["title"])

    def get_absolute_url(self) -> str:
        return reverse("scenarios:detail", args=[self.pk])

    @property
    def script(self) -> Script:
        return Script.model_validate(self.content)

    @script.setter
    def script(self, script: Script) -> None:
        self.content = script.model_dump(mode="json")
