from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "sessions"
    label = "game_sessions"  # Django's own app has the label "sessions"
