from django.db import models
from pydantic import TypeAdapter

from cards.models import Build
from sessions.lab.findings import Findings
from sessions.lab.study import METHOD

FINDINGS = TypeAdapter(Findings)


class StudyManager(models.Manager["Study"]):
    def current(self, build: Build) -> "Study | None":
        return self.filter(build=build, method=METHOD).first()

    def keep(self, build: Build, findings: Findings) -> None:
        figures = FINDINGS.dump_python(findings, mode="json")
        self.update_or_create(build=build, defaults={"method": METHOD, "figures": figures})


class Study(models.Model):
    """A build's findings. They can always be worked out again, so they go with the build."""

    build = models.OneToOneField(Build, models.CASCADE, related_name="+")
    method = models.PositiveSmallIntegerField()
    figures = models.JSONField()
    made_at = models.DateTimeField(auto_now=True)

    objects = StudyManager()

    class Meta:
        verbose_name_plural = "studies"

    def __str__(self) -> str:
        return f"Balance of {self.build}"

    @property
    def findings(self) -> Findings:
        return FINDINGS.validate_python(self.figures)
