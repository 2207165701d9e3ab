from django.urls import path

from blastradius.accounts import views

app_name = "accounts"
urlpatterns = [
    path("people/", views.people, name="people"),
    path("profile/", views.profile, name="profile"),
]
