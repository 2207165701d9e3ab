from django.urls import path

from sessions.lab import views

app_name = "lab"
urlpatterns = [
    path("", views.home, name="home"),
    path("run/", views.run, name="run"),
]
