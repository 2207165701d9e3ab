from importlib import import_module

from django.apps import AppConfig


class DebriefConfig(AppConfig):
    name = "sessions.debrief"

    def ready(self) -> None:
        import_module("sessions.debrief.live.commands")
        import_module("sessions.debrief.live.screen")
