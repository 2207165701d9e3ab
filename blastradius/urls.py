from django.urls import include, path

from blastradius import views

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("about/", views.about, name="about"),
    path("accounts/", include("blastradius.accounts.urls")),
    path("accounts/", include("allauth.urls")),
    path("decks/", include("blastradius.decks.urls")),
    path("cards/", include("cards.urls")),
    path("maps/", include("cards.maps.urls")),
    path("clients/", include("sessions.clients.urls")),
    path("debrief/", include("sessions.debrief.urls")),
    path("jobs/", include("sessions.jobs.urls")),
    path("lab/", include("sessions.lab.urls")),
    path("reports/", include("sessions.reports.urls")),
    path("scenarios/", include("sessions.scenarios.urls")),
    path("", include("sessions.urls")),
]
